"""A costly move of a person's own, kept so that they can try it again."""

from dataclasses import dataclass, replace
from typing import Self

from engine import HouseRules, Rules, View
from tg_bot.hosting.clock import HOUR
from tg_bot.results.deal import DecidedDeal
from tg_bot.results.replay import replay
from tutor.review import Graded

# The wait before each try. A little short of whole days, to suit someone who comes daily.
DRILL_WAITS = (HOUR / 6, 20 * HOUR, 92 * HOUR)


@dataclass(frozen=True)
class Drill:
    """`moves` lead up to the move `played`. `passed` counts right answers in a row."""

    id: str
    players: int
    house: HouseRules
    deck: str
    moves: tuple[str, ...]
    played: str
    due: float
    passed: int = 0

    @classmethod
    def of(cls, deal: DecidedDeal, number: int, mistake: Graded, now: float) -> Self:
        moves, played = deal.moves[: 2 * mistake.turn], str(mistake.played)
        position = len(deal.seats), deal.options.house, deal.deck, moves
        return cls(f"{number}-{len(moves)}", *position, played, now + DRILL_WAITS[0])

    @property
    def view(self) -> View:
        deal = replay(Rules(self.players, self.house), self.deck, self.moves)
        return deal.view(deal.board.seat)

    def after_try(self, now: float, *, right: bool) -> Self | None:
        """A wrong answer starts it again. None once it has been learnt."""
        passed = self.passed + 1 if right else 0
        if passed == len(DRILL_WAITS):
            return None
        return replace(self, passed=passed, due=now + DRILL_WAITS[passed])
