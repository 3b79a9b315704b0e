"""What a person has played and learnt."""

import zlib
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Self

from tg_bot.errors import Refusal
from tg_bot.hosting.clock import DAY
from tg_bot.results.played import Drill, Played
from tg_bot.storage.documents import Documents
from tutor.advice.themes import Theme, theme_of
from tutor.review import SeatReview
from tutor.teaching.puzzles import START_RATING, Puzzle, rated
from tutor.teaching.tutorial import LEARNER, SCRIPT, STEPS, Tutorial
from tutor.wording.language import N_

MAX_DEALS, MAX_DRILLS = 30, 20
# What is left of a theme's weakness after a puzzle on it is solved.
AFTER_SOLVING = 0.7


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
    solved: int = 0  # puzzles, at the first try
    rating_change: float = 0  # from the latest puzzle
    drills: tuple[Drill, ...] = ()
    beaten: tuple[str, ...] = ()  # computers' levels
    last_day: int = 0  # on which they played or practised, in UTC
    days_running: int = 0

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

    def after_review(self, deal_id: str, review: SeatReview, now: float) -> Self:
        """A deal's mistakes count once, however often it is looked at."""
        played = self.find_deal(deal_id)
        if played.reviewed:
            return self
        reasons = (move.comparison.reason for move in review.moves if not move.passes)
        themes = [theme for reason in reasons if (theme := theme_of(reason))]
        losses = self.losses | (
            {played.number: round(review.loss_per_move, 2)} if review.moves else {}
        )
        drills = (Drill.of(played, move, now) for move in review.costliest if not move.on_flip)
        learner = replace(
            self,
            drills=(*self.drills, *drills)[-MAX_DRILLS:],
            deals=tuple(replace(p, reviewed=True) if p == played else p for p in self.deals),
            losses=losses,
            mistakes=dict(Counter(self.mistakes) + Counter(theme.value for theme in themes)),
        )
        for theme in themes:
            learner = learner._after_theme(theme, missed=True)
        return learner

    def after_tutorial(self, tutorial: Tutorial) -> Self:
        """Once finished, it is a deal like any other, less the moves that were scripted."""
        learner = replace(self, tutorial=tutorial)
        if not tutorial.over:
            return learner
        deal_id = f"t{zlib.crc32(' '.join(tutorial.own_moves).encode()):x}"
        scripted = tuple(range(len(SCRIPT)))
        return learner.after_deal(Played.of(deal_id, tutorial.deal, LEARNER, scripted))

    def after_beating(self, level: str) -> Self:
        return self if level in self.beaten else replace(self, beaten=(*self.beaten, level))

    def after_drill(self, drill_id: str, now: float, *, right: bool) -> Self:
        """Only the first try after it falls due counts."""
        after = (
            drill.after_try(now, right=right)
            if drill.id == drill_id and drill.due <= now
            else drill
            for drill in self.drills
        )
        return replace(self, drills=tuple(filter(None, after)))

    def due_drills(self, now: float) -> list[Drill]:
        return sorted((each for each in self.drills if each.due <= now), key=lambda each: each.due)

    def active(self, now: float) -> Self:
        """They have played or practised today."""
        today = int(now // DAY)
        if today <= self.last_day:
            return self
        return replace(self, last_day=today, days_running=self.streak(now) + 1)

    def streak(self, now: float) -> int:
        """Days in a row, if the last of them was today or yesterday."""
        return self.days_running if now // DAY <= self.last_day + 1 else 0

    @property
    def weakest_theme(self) -> Theme | None:
        weak = [theme for theme in Theme if self.weaknesses.get(theme)]
        return max(weak, key=self.weaknesses.__getitem__, default=None)

    def after_lesson(self, lesson: str) -> Self:
        return self if lesson in self.lessons else replace(self, lessons=(*self.lessons, lesson))

    def after_puzzle(self, puzzle: Puzzle, *, solved: bool | None) -> Self:
        """Only a first try counts. None is for an answer that was read with no try."""
        if puzzle.id in self.puzzles:
            return self
        seen = replace(self, puzzles=(*self.puzzles, puzzle.id), rating_change=0)
        if solved is None:
            return seen
        rating = rated(self.rating, puzzle, solved)
        return replace(
            seen._after_theme(puzzle.theme, missed=not solved),
            rating=rating,
            rating_change=rating - self.rating,
            solved=self.solved + solved,
        )

    def _after_theme(self, theme: Theme, *, missed: bool) -> Self:
        weakness = self.weaknesses.get(theme, 0)
        weakness = weakness + 1 if missed else round(weakness * AFTER_SOLVING, 2)
        return replace(self, weaknesses=self.weaknesses | {theme.value: weakness})


class Learners(Documents[int, Learner], kind="learner"):
    @staticmethod
    def check(document: Learner) -> None:
        if document.tutorial.passed not in range(len(STEPS) + 1) or not document.tutorial.deal:
            raise ValueError("the tutorial cannot be resumed")
