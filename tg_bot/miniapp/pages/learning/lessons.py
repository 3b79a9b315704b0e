"""The lessons and their list."""

from dataclasses import replace

from engine import Move
from tg_bot.errors import Refusal
from tg_bot.miniapp.exercise import Attention, evidence, options, posed
from tg_bot.miniapp.page import Block, Choice, Page, Row, Rows, Text
from tg_bot.miniapp.requests import UNREADABLE
from tg_bot.miniapp.routes import action, address, page
from tg_bot.miniapp.visitor import Visitor
from tg_bot.results.course import next_lesson, task_after
from tg_bot.results.exercises import Exercises
from tg_bot.results.focus import Focus
from tg_bot.results.learner import Learners
from tg_bot.wording.course import lessons_done
from tutor.teaching.lessons import LESSONS, Lesson, Try
from tutor.wording.language import _
from tutor.wording.words import head_count


@page("lessons")
async def lessons(visitor: Visitor, attention: Attention, learners: Learners) -> Page:
    await attention.move(Focus())
    learner = await learners.get(visitor.user)
    following = next_lesson(learner)
    rows = [
        Row(
            "✅" if each.id in learner.lessons else "▶" if each is following else "▫️",
            _(each.title),
            go=address("lesson", each.id),
        )
        for each in LESSONS.values()
    ]
    onward = Choice(_("What next?"), look="main", swap="course")
    if following:
        onward = Choice(_(following.title), look="main", go=address("lesson", following.id))
    return Page(_("Lessons"), [Text(lessons_done(learner)), Rows(rows)], [onward])


@page("lesson")
async def lesson_task(
    name: str, index: int = 0, /, *, visitor: Visitor, attention: Attention
) -> Page:
    lesson, key = _find(name, index), f"lesson-{name}-{index}"
    task, act = lesson.tasks[index], address("lesson-try", name, index)
    focus = await attention.drawing(key, Focus(kind="lesson", id=name, index=index))
    chosen = next((each for each in task.choices if each.label == focus.tried), None)
    right = chosen if chosen and chosen.right else None
    blocks: list[Block]
    if chosen:
        said = _(chosen.reply)
        blocks = [Text(f"{'✅' if right else '❌'} {said}", "strong"), Text(_(task.text))]
    else:
        said = _(task.text)
        blocks = [*([Text(_(lesson.idea))] if index == 0 else []), Text(said, "strong")]
    best = Move.parse(right.label) if right and isinstance(task, Try) else None
    felt = posed(key, task.view, visitor.name, [said], best)
    felt = replace(felt, facts=[head_count(task.view.rules.players)])
    choices: list[Choice] = []
    if isinstance(task, Try) and task.counting:
        blocks += evidence(task.view)
    if right:
        following = task_after(lesson, index)
        onward = address("lesson", *following) if following else "course"
        choices = [Choice(_("Next ›"), look="main", swap=onward)]
    elif isinstance(task, Try):
        felt = replace(felt, options=options(task.view, act, task.moves))
    else:
        choices = [Choice(_(c.label), act=address(act, n)) for n, c in enumerate(task.choices)]
    return Page(_(lesson.title), blocks, choices, [felt])


@action("lesson-try")
async def try_task(
    name: str, index: int, choice: int, /, *, attention: Attention, exercises: Exercises
) -> None:
    chosen = await exercises.try_lesson(attention.visitor.person, _find(name, index), index, choice)
    if chosen is None:
        raise Refusal(UNREADABLE)
    await attention.move(Focus(kind="lesson", id=name, index=index, tried=chosen.label))


def _find(name: str, index: int) -> Lesson:
    if name not in LESSONS or index not in range(len(LESSONS[name].tasks)):
        raise Refusal(UNREADABLE)
    return LESSONS[name]
