"""The guided game and the lessons, which live in the private chat."""

from dataclasses import replace

from tg_bot.actions import (
    Lessons,
    LessonTask,
    OpenTutorial,
    TutorialAgain,
    TutorialHint,
    TutorialTap,
)
from tg_bot.handlers.context import Context, in_private
from tg_bot.screens import lessons
from tg_bot.screens.tutorial import tutorial_screen
from tg_bot.state.learner import Learner
from tutor.teaching.lessons import LESSONS
from tutor.teaching.tutorial import LEARNER, Tutorial, WrongTap


@in_private
async def open_tutorial(ctx: Context, action: OpenTutorial) -> None:
    learner = await ctx.learners.get(ctx.user)
    await ctx.show(tutorial_screen(learner.tutorial, ctx.request.name))


@in_private
async def tutorial_again(ctx: Context, action: TutorialAgain) -> None:
    await ctx.learners.change(ctx.user, lambda learner: replace(learner, tutorial=Tutorial()))
    await ctx.show(tutorial_screen(Tutorial(), ctx.request.name))


@in_private
async def tutorial_tap(ctx: Context, action: TutorialTap) -> None:
    """A stale tap just brings its message up to date."""

    def advance(learner: Learner) -> Learner:
        tutorial = learner.tutorial
        if tutorial.position != action.position:
            return learner
        if action.choice in range(len(tutorial.choices)):
            return replace(learner, tutorial=tutorial.play(tutorial.choices[action.choice]))
        return replace(learner, tutorial=tutorial.go_on())

    correction = ""
    try:
        learner = await ctx.learners.change(ctx.user, advance)
    except WrongTap as wrong:
        learner, correction = await ctx.learners.get(ctx.user), str(wrong)
    await ctx.show(tutorial_screen(learner.tutorial, ctx.request.name, correction))


@in_private
async def tutorial_hint(ctx: Context, action: TutorialHint) -> None:
    tutorial, advice = (await ctx.learners.get(ctx.user)).tutorial, None
    if not tutorial.step and not tutorial.over:
        advice = await ctx.thinker.advice(tutorial.deal.view(LEARNER))
    await ctx.show(tutorial_screen(tutorial, ctx.request.name, advice=advice))


@in_private
async def lesson_menu(ctx: Context, action: Lessons) -> None:
    await ctx.show(lessons.menu(await ctx.learners.get(ctx.user)))


@in_private
async def lesson_task(ctx: Context, action: LessonTask) -> None:
    lesson = LESSONS.get(action.lesson)
    if lesson is None or action.task not in range(len(lesson.tasks)):
        await lesson_menu(ctx, Lessons())
        return
    chosen = dict(enumerate(lesson.tasks[action.task].choices)).get(action.choice)
    if chosen and chosen.right and action.task == len(lesson.tasks) - 1:
        await ctx.learners.change(ctx.user, lambda learner: learner.after_lesson(lesson.id))
    await ctx.show(lessons.task_screen(lesson, action.task, chosen))
