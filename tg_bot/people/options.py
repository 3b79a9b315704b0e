"""How people like to play. A table keeps the options that its match began with."""

from dataclasses import dataclass, field

from engine import HouseRules
from engine.match import Format
from tg_bot.hosting.clock import DAY

SLOW_TURN = DAY


@dataclass(frozen=True)
class Options:
    house: HouseRules = field(default_factory=HouseRules)
    by_hand: bool = False  # players choose what a card takes, instead of the richest
    match: Format = "deal"
    goal: int = 0
    hints: bool = True
    picture: bool = True
    turn_seconds: int = 90  # 0 is no limit

    @property
    def most_seats(self) -> int:
        return max(self.house.player_counts)

    @property
    def slow(self) -> bool:
        """Players are not expected to be watching, so each turn must call them."""
        return self.turn_seconds >= SLOW_TURN
