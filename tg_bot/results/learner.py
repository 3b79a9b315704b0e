"""What a person has played and learnt."""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo
from statistics import fmean
from typing import Self

from tg_bot.results.career import Career
from tg_bot.results.deal import DecidedDeal, Entrant
from tg_bot.results.drill import Drill
from tg_bot.storage.documents import Documents
from tutor.advice.themes import Theme
from tutor.review import SeatReview
from tutor.teaching.puzzles import START_RATING, Puzzle, rated
from tutor.teaching.tutorial import STEPS, Tutorial

MAX_TO_REVIEW, MAX_DRILLS = 30, 20
# What is left of a theme's weakness after a puzzle on it is solved.
AFTER_SOLVING = 0.7


@dataclass(frozen=True)
class Learner:
    user: int
    tutorial: Tutorial = field(default_factory=Tutorial)
    lessons: tuple[str, ...] = ()
    rating: float = START_RATING
    puzzles: tuple[str, ...] = ()
    hinted: tuple[str, ...] = ()  # the puzzles on which they had help before any try
    weaknesses: dict[str, float] = field(default_factory=dict)
    career: Career = field(default_factory=Career)
    to_review: dict[str, int] = field(default_factory=dict)  # deals' numbers, by their ids
    losses: dict[int, float] = field(default_factory=dict)  # per move, by the deal's number
    mistakes: dict[str, int] = field(default_factory=dict)  # by theme
    solved: int = 0  # puzzles, at the first try
    rating_change: float = 0  # from the latest puzzle
    drills: tuple[Drill, ...] = ()
    active_at: float = 0  # when they last played or practised
    days_running: int = 0

    def after_deal(self, deal: DecidedDeal, own: Entrant, zone: tzinfo) -> Self:
        if deal.id in self.career.deals.latest:
            return self
        learner = replace(self, career=(career := self.career.after_deal(deal, own)))
        if career.finished == self.career.finished:
            return learner
        to_review = [*self.to_review.items(), (deal.id, career.finished)][-MAX_TO_REVIEW:]
        learner = replace(learner, to_review=dict(to_review))
        return learner.active(datetime.fromtimestamp(deal.at, zone))

    def after_review(self, deal: DecidedDeal, review: SeatReview, now: float) -> Self:
        """A deal's mistakes count once, however often it is looked at. Moves that had help say
        nothing of their own play, so they are left out of their points lost per move."""
        if (number := self.to_review.get(deal.id)) is None:
            return self
        mistakes = (move.comparison for move in review.moves if not move.passes)
        themes = [mistake.theme for mistake in mistakes if mistake.theme]
        own = [move.loss for move in review.moves if move.turn not in deal.helped]
        drills = (
            Drill.of(deal, number, move, now) for move in review.costliest if not move.on_flip
        )
        learner = replace(
            self,
            drills=(*self.drills, *drills)[-MAX_DRILLS:],
            to_review={each: n for each, n in self.to_review.items() if each != deal.id},
            losses=self.losses | ({number: round(fmean(own), 2)} if own else {}),
            mistakes=dict(Counter(self.mistakes) + Counter(theme.value for theme in themes)),
        )
        for theme in themes:
            learner = learner._after_theme(theme, missed=True)
        return learner

    @property
    def is_new(self) -> bool:
        return not (self.career.deals.count or self.tutorial.over)

    def active(self, today: datetime) -> Self:
        """They have played or practised today."""
        running = self.streak(today) + (self._days_since_active(today) > 0)
        return replace(self, active_at=today.timestamp(), days_running=running)

    def streak(self, today: datetime) -> int:
        """Days in a row, if the last of them was today or yesterday."""
        return self.days_running if self._days_since_active(today) <= 1 else 0

    def _days_since_active(self, today: datetime) -> int:
        return (today.date() - datetime.fromtimestamp(self.active_at, today.tzinfo).date()).days

    def after_drill(self, drill_id: str, now: float, *, right: bool) -> Self:
        """Only the first try after it falls due counts."""
        after = (
            drill.after_try(now, right=right)
            if drill.id == drill_id and drill.due <= now
            else drill
            for drill in self.drills
        )
        return replace(self, drills=tuple(filter(None, after)))

    def drill(self, drill_id: str) -> Drill | None:
        return next((drill for drill in self.drills if drill.id == drill_id), None)

    def due_drills(self, now: float) -> list[Drill]:
        return sorted((each for each in self.drills if each.due <= now), key=lambda each: each.due)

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

    def after_hint(self, puzzle: Puzzle) -> Self:
        """Help before the first try leaves a puzzle unrated."""
        if puzzle.id in self.puzzles:
            return self
        return replace(self.after_puzzle(puzzle, solved=None), hinted=(*self.hinted, puzzle.id))

    def _after_theme(self, theme: Theme, *, missed: bool) -> Self:
        weakness = self.weaknesses.get(theme, 0)
        weakness = weakness + 1 if missed else round(weakness * AFTER_SOLVING, 2)
        return replace(self, weaknesses=self.weaknesses | {theme.value: weakness})


class Learners(Documents[int, Learner], kind="learner"):
    @staticmethod
    def check(document: Learner) -> None:
        if document.tutorial.passed not in range(len(STEPS) + 1) or not document.tutorial.deal:
            raise ValueError("the tutorial cannot be resumed")
