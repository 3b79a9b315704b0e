"""How a chat likes to play. A table keeps the options that it was opened with."""

from dataclasses import dataclass, field

from engine import HouseRules


@dataclass(frozen=True)
class Options:
    house: HouseRules = field(default_factory=HouseRules)
    hints: bool = True
    turn_seconds: int = 90  # 0 is no limit
