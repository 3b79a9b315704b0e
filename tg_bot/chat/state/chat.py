"""What a chat has chosen, across all its topics."""

from dataclasses import dataclass, field

from tg_bot.tables.options import Options


@dataclass(frozen=True)
class Chat:
    id: int
    options: Options = field(default_factory=Options)
    language: str = ""
    moved_from: int = 0
