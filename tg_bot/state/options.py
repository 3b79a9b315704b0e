"""How a chat likes to play. A table keeps the options that its match began with."""

from dataclasses import dataclass, field, replace

from engine import HouseRules
from engine.match import Format


@dataclass(frozen=True)
class Options:
    house: HouseRules = field(default_factory=HouseRules)
    # Taiwan's way, which no one value of `black_aces` gives for every size of table.
    spade_with_two: bool = False
    by_hand: bool = False
    match: Format = "deal"
    goal: int = 0
    hints: bool = True
    picture: bool = True
    turn_seconds: int = 90  # 0 is no limit

    def house_for(self, players: int) -> HouseRules:
        if self.spade_with_two and players == 2:
            return replace(self.house, black_aces="spade")
        return self.house
