"""Doing the guided game, lessons, puzzles and drills. Each step is safe to repeat."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from engine import Cards, Move, View
from tg_bot.errors import Refusal
from tg_bot.hosting.clock import SteadyClock
from tg_bot.people import People, Person
from tg_bot.results.drill import Drill
from tg_bot.results.focus import Focus, Focuses
from tg_bot.results.guided import guided_deal
from tg_bot.results.history import History
from tg_bot.results.learner import Learner, Learners
from tg_bot.results.reviews import Retry, Reviews
from tg_bot.searches import SearchPool
from tutor.advice.recommendation import Advice
from tutor.teaching import puzzles
from tutor.teaching.lessons import Choice, Lesson
from tutor.teaching.puzzles import Puzzle
from tutor.teaching.puzzles.collection import shipped, with_hand
from tutor.teaching.tutorial import LEARNER, Tutorial
from tutor.wording.language import N_

PUZZLE_GONE = N_("That puzzle is gone. Send /puzzle for another.")


@dataclass(frozen=True)
class Exercises:
    """A `choice` is a position in the list of what is on offer."""

    learners: Learners
    focuses: Focuses
    people: People
    history: History
    reviews: Reviews
    searches: SearchPool
    clock: SteadyClock

    async def restart_tutorial(self, user: int) -> None:
        await self.learners.change(user, partial(replace, tutorial=Tutorial()))

    async def tap_in_tutorial(self, person: Person, name: str, position: int, choice: int) -> None:
        """Raises `WrongTap`. A tap made at an earlier `position` changes nothing."""
        today = self.clock.local(person.zone)

        def advance(learner: Learner) -> Learner:
            tutorial = learner.tutorial
            if tutorial.position != position:
                return learner
            move = dict(enumerate(tutorial.choices)).get(choice)
            after = tutorial.play(move) if move else tutorial.go_on()
            return replace(learner, tutorial=after).active(today)

        before = await self.learners.get(person.user)
        tutorial = (await self.learners.change(person.user, advance)).tutorial
        if tutorial.over and not (before.tutorial.over and before.career.guided):
            person = await self.people.enrolled(person.user, name)
            await self.history.file(guided_deal(tutorial, person.id, today.timestamp()))

    async def tutorial_advice(self, tutorial: Tutorial) -> Advice | None:
        """Only the turns after the script have any."""
        if tutorial.step or tutorial.over:
            return None
        return await self.searches.advice(tutorial.deal.view(LEARNER))

    async def try_lesson(
        self, person: Person, lesson: Lesson, task: int, choice: int
    ) -> Choice | None:
        chosen = dict(enumerate(lesson.tasks[task].choices)).get(choice)
        if chosen and chosen.right and task == len(lesson.tasks) - 1:
            await self._practise(person, lambda each: each.after_lesson(lesson.id))
        return chosen

    async def try_puzzle(self, person: Person, puzzle: Puzzle, *, solved: bool | None) -> Learner:
        """None is for an answer that was read with no try."""
        return await self._practise(person, lambda each: each.after_puzzle(puzzle, solved=solved))

    async def try_drill(self, person: Person, drill: Drill, choice: int, *, give_up: bool) -> Retry:
        played, now = Move.parse(drill.played), self.clock()
        retry = await self.reviews.retry(drill.view, played, choice, give_up=give_up)
        if retry.tried or give_up:
            tried = partial(Learner.after_drill, drill_id=drill.id, now=now, right=retry.right)
            await self._practise(person, tried)
        return retry

    async def take_hint(self, user: int, focus: Focus) -> bool:
        """A drill starts again, and a puzzle goes unrated. Returns whether a puzzle did."""
        if drill := focus.drill:
            missed = partial(Learner.after_drill, drill_id=drill.id, now=self.clock(), right=False)
            await self.learners.change(user, missed)
        if focus.kind != "puzzle" or not (puzzle := puzzles.get(focus.id)):
            return False
        learner = await self.learners.change(user, lambda each: each.after_hint(puzzle))
        return puzzle.id in learner.hinted

    async def take_hint_on_typed(self, user: int, chat: int, view: View) -> bool:
        """Typed cards may be any puzzle's, in full, or a part of the one that is on screen."""
        focus = await self.focuses.get(chat)
        shown = puzzles.get(focus.id) if focus.kind == "puzzle" else None
        for puzzle in filter(None, [shown, *with_hand(view.hand)]):
            if _mostly(view.hand, puzzle.view.hand) and _mostly(view.table, puzzle.view.table):
                return await self.take_hint(user, Focus(kind="puzzle", id=puzzle.id))
        return False

    async def _practise(self, person: Person, change: Callable[[Learner], Learner]) -> Learner:
        """Makes the change, and counts today in the person's streak."""
        today = self.clock.local(person.zone)
        return await self.learners.change(person.user, lambda each: change(each).active(today))


def _mostly(typed: Cards, own: Cards) -> bool:
    """At least half of the typed cards are in `own`. A few may have been mistyped."""
    return 2 * len(set(typed).intersection(own)) >= len(typed)


def find_puzzle(puzzle_id: str) -> Puzzle:
    if puzzle := puzzles.get(puzzle_id):
        return puzzle
    raise Refusal(PUZZLE_GONE)


def puzzle_for(learner: Learner, theme: str = "") -> Puzzle:
    """The same until it has been tried, so that a doubled tap asks for only one."""
    passed_over = set(learner.puzzles)
    off_theme = {id for id, puzzle in shipped().items() if puzzle.theme != theme}
    if len(passed_over | off_theme) < len(shipped()):
        passed_over |= off_theme
    random = Random(f"{learner.user} {learner.puzzles[-1:]} {len(learner.puzzles)}")
    if len(passed_over) >= len(shipped()):  # all have been seen, so any will do
        random = Random()
    return puzzles.choose(learner.rating, learner.weaknesses, passed_over, random)
