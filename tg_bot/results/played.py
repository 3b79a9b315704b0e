"""A deal that a person played, and a costly move of theirs kept as a drill."""

from dataclasses import dataclass, replace
from typing import Self

from engine import Deal, HouseRules, Rules, View, write_cards
from tg_bot.errors import Refusal
from tg_bot.hosting.clock import HOUR
from tg_bot.results.replay import replay
from tutor.review import Graded, SeatReview
from tutor.wording.language import N_

# The wait before each try. A little short of whole days, to suit someone who comes daily.
DRILL_WAITS = (HOUR / 6, 20 * HOUR, 92 * HOUR)


@dataclass(frozen=True)
class Played:
    """A finished deal, without anyone's name. `number` counts the person's deals."""

    id: str
    players: int
    seat: int
    house: HouseRules
    deck: str
    moves: tuple[str, ...]
    stood_in: tuple[int, ...] = ()
    number: int = 0
    reviewed: bool = False

    @classmethod
    def of(cls, deal_id: str, deal: Deal, seat: int, stood_in: tuple[int, ...] = ()) -> Self:
        rules, moves = deal.rules, tuple(str(moved.move) for moved in deal.board.moves)
        return cls(
            deal_id, rules.players, seat, rules.house, write_cards(deal.deck), moves, stood_in
        )

    @property
    def deal(self) -> Deal:
        """Replayed only when asked for, so this is where damage to it shows."""
        try:
            return replay(Rules(self.players, self.house), self.deck, self.moves)
        except ValueError:
            raise Refusal(N_("That deal's record is damaged, so I cannot review it.")) from None

    def own_part(self, review: SeatReview) -> SeatReview:
        """`review` without the turns that a computer played in this person's place."""
        turns = range(self.seat, len(self.moves) // 2, self.players)
        losses = zip(turns, review.losses, strict=True)
        return replace(
            review,
            moves=tuple(move for move in review.moves if move.turn not in self.stood_in),
            losses=tuple(0 if turn in self.stood_in else loss for turn, loss in losses),
        )


@dataclass(frozen=True)
class Drill:
    """`before` is the deal up to the move `played`. `passed` counts right answers in a row."""

    before: Played
    played: str
    due: float
    passed: int = 0

    @classmethod
    def of(cls, deal: Played, mistake: Graded, now: float) -> Self:
        before = replace(deal, moves=deal.moves[: 2 * mistake.turn], stood_in=())
        return cls(before, str(mistake.played), now + DRILL_WAITS[0])

    @property
    def id(self) -> str:
        return f"{self.before.number}-{len(self.before.moves)}"

    @property
    def view(self) -> View:
        return self.before.deal.view(self.before.seat)

    def after_try(self, now: float, *, right: bool) -> Self | None:
        """A wrong answer starts it again. None once it has been learnt."""
        passed = self.passed + 1 if right else 0
        if passed == len(DRILL_WAITS):
            return None
        return replace(self, passed=passed, due=now + DRILL_WAITS[passed])
