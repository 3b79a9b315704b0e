"""The position that a person is looking at: a deal, an exercise, a review, or real cards."""

from dataclasses import dataclass, field, replace

from engine import Move, View
from tg_bot.hosting.clock import MINUTE
from tg_bot.people import Person
from tg_bot.results.deal import DecidedDeals
from tg_bot.results.focus import Focus, Focuses
from tg_bot.results.learner import Learners
from tg_bot.results.replay import replay
from tg_bot.tables.table import Table
from tutor.teaching import puzzles
from tutor.teaching.lessons import LESSONS
from tutor.teaching.questions import position
from tutor.teaching.questions.position import Position

# For this long after an exercise is opened, other players' moves do not draw attention from it.
ATTENTION = 15 * MINUTE


@dataclass(frozen=True)
class OnScreen:
    """The `position` comes from a `table`, from the exercise or review in `focus`, or from cards
    that were `typed`. A lobby has none. `at` is when it was last in front of the person."""

    position: Position | None = None
    table: Table | None = None
    focus: Focus = field(default_factory=Focus)
    typed: bool = False
    at: float = 0

    @classmethod
    def of_table(cls, table: Table, user: int, at: float) -> "OnScreen":
        if not table.is_dealt:
            return cls(table=table, at=at)
        names = tuple(map(table.name_of, table.seats))
        return cls(Position(table.view_for(user), names, table.deal.flipped), table, at=at)

    @property
    def has_advice(self) -> bool:
        """Whether there is a hand to advise on, or an exercise to solve."""
        if self.position is None:
            return False
        if self.table:
            return self.table.playing and self.position.view.seat is not None
        return bool(self.position.view.hand or self.position.solution)

    def or_typed(self, view: View, at: float, *, for_advice: bool) -> "OnScreen":
        """Typed cards are chosen if they came later, or if this has no position or no hand."""
        unfit = self.position is None or (for_advice and not self.has_advice)
        return OnScreen(Position(view), typed=True, at=at) if unfit or at >= self.at else self


@dataclass(frozen=True)
class Positions:
    """`name` is what to call the person. With `for_advice`, a review gives its costliest move,
    and not the end of its deal."""

    focuses: Focuses
    learners: Learners
    deals: DecidedDeals

    async def in_group(self, person: Person, name: str, group: int, table: Table) -> OnScreen:
        """The group's game while it is on, and then any puzzle that has been posted since."""
        focus, since = await self.focuses.get(group), table.wait.since
        if table.live or (table.finished and since > focus.at):
            return OnScreen.of_table(table, person.user, since)
        return await self.exercise(person, name, focus, for_advice=False)

    async def in_private(
        self, person: Person, name: str, tables: list[Table], *, for_advice: bool
    ) -> OnScreen:
        """What they last opened, unless one of their `tables` has moved since: see `ATTENTION`."""
        focus = await self.focuses.get(person.user)

        def seen_at(table: Table) -> float:
            if table.id == focus.id:
                return max(focus.at, table.wait.since)
            return table.wait.since - (0 if table.waits_for(person.user) else ATTENTION)

        exercise = await self.exercise(person, name, focus, for_advice=for_advice)
        table = max(tables, key=lambda t: (t.playing, t.live, seen_at(t)), default=None)
        if table is None or (exercise.position and focus.at >= seen_at(table)):
            return exercise
        return OnScreen.of_table(table, person.user, max(seen_at(table), table.wait.since))

    async def exercise(
        self, person: Person, name: str, focus: Focus, *, for_advice: bool
    ) -> OnScreen:
        if focus.kind == "review" and for_advice and focus.turn is not None:
            focus = replace(focus, kind="retry")
        found = await self._position(person, name, focus)
        return OnScreen(found, focus=focus, at=focus.at) if found else OnScreen()

    async def _position(self, person: Person, name: str, focus: Focus) -> Position | None:
        """None also for a lesson or puzzle that this version no longer has."""
        match focus.kind:
            case "tutorial":
                return position.of_tutorial((await self.learners.get(person.user)).tutorial, name)
            case "lesson" if (lesson := LESSONS.get(focus.id)) and lesson.tasks[focus.index :]:
                return position.of_lesson(lesson.tasks[focus.index], name)
            case "puzzle" if puzzle := puzzles.get(focus.id):
                return position.of_puzzle(puzzle, name)
            case "drill" if drill := focus.drill:
                names = position.against_strangers(drill.view, name)
                return Position(drill.view, names, played=Move.parse(drill.played))
            case "review" | "retry":
                return await self._past(person, focus)
        return None

    async def _past(self, person: Person, focus: Focus) -> Position | None:
        """Only what the person's seat could see at that turn."""
        deal = await self.deals.get(focus.id)
        if (seat := deal.seat_of(person.id)) is None:
            return None
        names = tuple(each.name_among(deal.seats) for each in deal.seats)
        if focus.kind == "review" or focus.turn is None:
            return Position(deal.deal.view(seat), names)
        before, played = deal.moves[: 2 * focus.turn], deal.moves[2 * focus.turn]
        view = replay(deal.rules, deal.deck, before).view(seat)
        return Position(view, names, played=Move.parse(played))
