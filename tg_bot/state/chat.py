"""What a chat keeps, across all its topics."""

from dataclasses import dataclass, field
from typing import Literal

from tg_bot.state.options import Options


@dataclass(frozen=True)
class Chat:
    id: int
    format: Literal[1] = 1
    options: Options = field(default_factory=Options)
