"""Drills: a person's own costly moves, which come back until they are learnt."""

from dataclasses import dataclass, replace

from engine import Move
from tg_bot.errors import Refusal
from tg_bot.miniapp.exercise import Attention, paragraphs, posed, unsolved
from tg_bot.miniapp.page import Choice, Next, Page
from tg_bot.miniapp.routes import action, address, page
from tg_bot.miniapp.visitor import Visitor
from tg_bot.results.drill import Drill
from tg_bot.results.exercises import Exercises
from tg_bot.results.focus import Focus, Focuses
from tg_bot.results.learner import Learners
from tg_bot.searches import SearchPool
from tg_bot.wording import exercises as words
from tutor.advice import hints
from tutor.wording.language import _


@dataclass(frozen=True)
class OwnDrills:
    visitor: Visitor
    attention: Attention
    learners: Learners
    focuses: Focuses
    exercises: Exercises

    async def find(self, drill_id: str) -> Drill:
        """One that has just been learnt is left only in the focus."""
        user = self.visitor.user
        kept = (await self.learners.get(user)).drill(drill_id)
        drill = kept or (await self.focuses.get(user)).drill
        if drill is None or drill.id != drill_id:
            raise Refusal(words.NO_DRILL)
        return drill

    async def open_next(self) -> str:
        """Returns its page's address."""
        due = (await self.learners.get(self.visitor.user)).due_drills(self.visitor.now)
        if not due:
            raise Refusal(words.NO_DRILL)
        await self.attention.move(_focus(due[0]))
        return address("drill", due[0].id)

    async def attempt(self, drill_id: str, choice: int = -1, *, give_up: bool = False) -> None:
        drill, person = await self.find(drill_id), self.visitor.person
        retry = await self.exercises.try_drill(person, drill, choice, give_up=give_up)
        focus = replace(_focus(drill), tried=str(retry.tried or ""))
        await self.attention.move(replace(focus, shown="answer" if retry.answer else ""))


@page("drill", cost=2)
async def show(
    drill_id: str, /, *, visitor: Visitor, drills: OwnDrills, searches: SearchPool
) -> Page:
    drill, key = await drills.find(drill_id), f"drill-{drill_id}"
    focus = await drills.attention.drawing(key, _focus(drill))
    view, played, title = drill.view, Move.parse(drill.played), _("From one of your games")
    tried = focus.tried_move
    if focus.shown == "answer":
        advice, learner = await searches.advice(view), await drills.learners.get(visitor.user)
        best = tried or advice.recommended
        first, *why = hints.judge(advice, best)
        said = [f"✅ {first}" if tried else first, *why]
        onward = Choice(_("What next?"), look="main", swap="course")
        if learner.due_drills(visitor.now):
            onward = Choice(_("Next ›"), look="main", act="next-drill")
        blocks = paragraphs(said, [words.when_again(learner.drill(drill_id))])
        return Page(title, blocks, [onward], [posed(key, view, visitor.name, said, best)])
    said = [words.find_better(played)]
    if tried:
        said = [words.try_again(hints.drawback(await searches.advice(view), tried))]
    if focus.shown == "hint":
        said.append(f"💡 {hints.drawback(await searches.advice(view), played)}")
    return unsolved(title, posed(key, view, visitor.name, said), focus, view, said)


@action("drill")
async def begin(drills: OwnDrills) -> Next:
    return Next(go=await drills.open_next())


@action("next-drill")
async def go_on(drills: OwnDrills) -> Next:
    return Next(swap=await drills.open_next())


@action("drill-try", cost=2)
async def try_move(drill_id: str, choice: int, /, *, drills: OwnDrills) -> None:
    await drills.attempt(drill_id, choice)


@action("drill-answer", cost=2)
async def give_up(drill_id: str, /, *, drills: OwnDrills) -> None:
    await drills.attempt(drill_id, give_up=True)


@action("drill-hint", cost=2)
async def hint(drill_id: str, /, *, drills: OwnDrills) -> None:
    await drills.attention.give_hint(_focus(await drills.find(drill_id)))


def _focus(drill: Drill) -> Focus:
    return Focus(kind="drill", drill=drill)
