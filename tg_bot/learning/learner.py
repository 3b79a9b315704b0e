"""What a person has played and learnt."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Self

from engine import Deal, HouseRules, Move, Rules, parse_cards, write_cards
from tg_bot.errors import Refusal
from tutor.advice.themes import Theme, theme_of
from tutor.review import SeatReview
from tutor.teaching.puzzles import START_RATING, Puzzle, rated
from tutor.teaching.tutorial import STEPS, Tutorial
from tutor.wording.language import N_

MAX_DEALS, MAX_PUZZLES, MAX_LOSSES = 30, 1000, 200
# What is left of a theme's weakness after a puzzle on it is solved.
MENDED = 0.7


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
            start = Deal.start(Rules(self.players, self.house), parse_cards(self.deck))
            return reduce(Deal.play, map(Move.parse, self.moves), start)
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
class Learner:
    user: int
    tutorial: Tutorial = field(default_factory=Tutorial)
    lessons: tuple[str, ...] = ()
    rating: float = START_RATING
    puzzles: tuple[str, ...] = ()
    weaknesses: dict[str, float] = field(default_factory=dict)
    deals: tuple[Played, ...] = ()
    deal_count: int = 0
    above_par: float = 0  # in all those deals together
    losses: dict[int, float] = field(default_factory=dict)  # per move, by the deal's number
    mistakes: dict[str, int] = field(default_factory=dict)  # by theme

    def repaired(self) -> Self:
        """A tutorial that cannot be resumed starts again, and all else is kept."""
        with suppress(ValueError):
            if self.tutorial.passed in range(len(STEPS) + 1) and self.tutorial.deal:
                return self
        return replace(self, tutorial=Tutorial())

    def find_deal(self, deal_id: str = "") -> Played:
        """The deal with this id or, with none, the latest."""
        for played in reversed(self.deals):
            if deal_id in ("", played.id):
                return played
        if deal_id:
            raise Refusal(N_("You can review only your own recent deals."))
        raise Refusal(N_("Finish a deal first. Send /new to play one."))

    def after_deal(self, played: Played) -> Self:
        if any(each.id == played.id for each in self.deals):
            return self
        deal, number = played.deal, self.deal_count + 1
        return replace(
            self,
            deals=(*self.deals, replace(played, number=number))[-MAX_DEALS:],
            deal_count=number,
            above_par=self.above_par + deal.board.scores[played.seat] - deal.rules.target,
        )

    def after_review(self, deal_id: str, review: SeatReview) -> Self:
        """A deal's mistakes count once, however often it is looked at."""
        played = self.find_deal(deal_id)
        if played.reviewed:
            return self
        reasons = (move.comparison.reason for move in review.moves if not move.passes)
        themes = [theme for reason in reasons if (theme := theme_of(reason))]
        losses = self.losses | (
            {played.number: round(review.loss_per_move, 2)} if review.moves else {}
        )
        learner = replace(
            self,
            deals=tuple(replace(p, reviewed=True) if p == played else p for p in self.deals),
            losses=dict(sorted(losses.items())[-MAX_LOSSES:]),
            mistakes=dict(Counter(self.mistakes) + Counter(theme.value for theme in themes)),
        )
        for theme in themes:
            learner = learner._after_theme(theme, missed=True)
        return learner

    def after_lesson(self, lesson: str) -> Self:
        return self if lesson in self.lessons else replace(self, lessons=(*self.lessons, lesson))

    def after_puzzle(self, puzzle: Puzzle, *, solved: bool) -> Self:
        """Only a first try counts."""
        if puzzle.id in self.puzzles:
            return self
        return replace(
            self._after_theme(puzzle.theme, missed=not solved),
            rating=rated(self.rating, puzzle, solved),
            puzzles=(*self.puzzles, puzzle.id)[-MAX_PUZZLES:],
        )

    def _after_theme(self, theme: Theme, *, missed: bool) -> Self:
        weakness = self.weaknesses.get(theme, 0)
        weakness = weakness + 1 if missed else round(weakness * MENDED, 2)
        return replace(self, weaknesses=self.weaknesses | {theme.value: weakness})
