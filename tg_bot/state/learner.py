"""What a person has played and learnt."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from engine import Deal, HouseRules
from tg_bot.errors import Refusal
from tg_bot.state.table import Table, replay
from tutor.advice.themes import Theme, theme_of
from tutor.review import SeatReview
from tutor.teaching.puzzles import START_RATING, Puzzle, rated
from tutor.teaching.tutorial import Tutorial
from tutor.wording.language import _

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

    @property
    def deal(self) -> Deal:
        return replay(self.players, self.house, self.deck, self.moves)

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
    format: Literal[1] = 1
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

    def check(self) -> Deal:
        """Raises `ValueError` unless the tutorial can be resumed."""
        return self.tutorial.deal

    def find_deal(self, deal_id: str = "") -> Played:
        """The deal with this id or, with none, the latest."""
        for played in reversed(self.deals):
            if deal_id in ("", played.id):
                return played
        if deal_id:
            raise Refusal(_("You can review only your own recent deals."))
        raise Refusal(_("Finish a deal first. Send /new to play one."))

    def after_deal(self, table: Table) -> Self:
        if any(played.id == table.id for played in self.deals):
            return self
        seat, deal, number = table.seat_of(self.user), table.deal, self.deal_count + 1
        played = Played(
            table.id,
            len(table.seats),
            seat,
            table.house,
            table.deck,
            table.moves,
            table.stood_in,
            number,
        )
        return replace(
            self,
            deals=(*self.deals, played)[-MAX_DEALS:],
            deal_count=number,
            above_par=self.above_par + deal.board.scores[seat] - deal.rules.target,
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
