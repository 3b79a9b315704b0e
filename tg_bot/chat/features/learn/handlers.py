"""The guided game and the lessons, which live in the private chat."""

from dataclasses import replace

from tg_bot.chat.context import Context
from tg_bot.chat.features.learn import lesson_screens as lessons
from tg_bot.chat.features.learn.actions import (
    Lessons,
    LessonTask,
    OpenTutorial,
    TutorialAgain,
    TutorialHint,
    TutorialTap,
)
from tg_bot.chat.features.learn.tutorial_screens import tutorial_screen
from tg_bot.chat.routes import Command, handles
from tg_bot.learning.learner import Learner
from tutor.teaching.lessons import LESSONS
from tutor.teaching.tutorial import LEARNER, Tutorial, WrongTap
from tutor.wording.language import N_


@handles(OpenTutorial, Command("tutorial", N_("Learn in a guided game"), 80), private=True)
async def open_tutorial(ctx: Context, action: OpenTutorial) -> None:
    learner = await ctx.learners.change(ctx.user, lambda learner: learner.active(ctx.now))
    await ctx.reply(tutorial_screen(learner.tutorial, ctx.request.name))


@handles(TutorialAgain, private=True)
async def tutorial_again(ctx: Context, action: TutorialAgain) -> None:
    await ctx.learners.change(ctx.user, lambda learner: replace(learner, tutorial=Tutorial()))
    await ctx.reply(tutorial_screen(Tutorial(), ctx.request.name))


@handles(TutorialTap, private=True)
async def tutorial_tap(ctx: Context, action: TutorialTap) -> None:
    """A stale tap just brings its message up to date."""

    def advance(learner: Learner) -> Learner:
        tutorial = learner.tutorial
        if tutorial.position != action.position:
            return learner
        move = dict(enumerate(tutorial.choices)).get(action.choice)
        return learner.after_tutorial(tutorial.play(move) if move else tutorial.go_on()).active(
            ctx.now
        )

    correction = ""
    try:
        learner = await ctx.learners.change(ctx.user, advance)
    except WrongTap as wrong:
        learner, correction = await ctx.learners.get(ctx.user), str(wrong)
    await ctx.reply(tutorial_screen(learner.tutorial, ctx.request.name, correction))


@handles(TutorialHint, private=True)
async def tutorial_hint(ctx: Context, action: TutorialHint) -> None:
    tutorial, advice = (await ctx.learners.get(ctx.user)).tutorial, None
    if not tutorial.step and not tutorial.over:
        advice = await ctx.searches.advice(tutorial.deal.view(LEARNER))
    await ctx.reply(tutorial_screen(tutorial, ctx.request.name, advice=advice))


@handles(Lessons, Command("lessons", N_("Short lessons"), 90, "in private"), private=True)
async def lesson_menu(ctx: Context, action: Lessons) -> None:
    await ctx.reply(lessons.menu(await ctx.learners.get(ctx.user)))


@handles(LessonTask, private=True)
async def lesson_task(ctx: Context, action: LessonTask) -> None:
    lesson = LESSONS.get(action.lesson)
    if lesson is None or action.task not in range(len(lesson.tasks)):
        await lesson_menu(ctx, Lessons())
        return
    chosen = dict(enumerate(lesson.tasks[action.task].choices)).get(action.choice)
    if chosen and chosen.right and action.task == len(lesson.tasks) - 1:
        await ctx.learners.change(
            ctx.user, lambda learner: learner.after_lesson(lesson.id).active(ctx.now)
        )
    await ctx.reply(lessons.task_screen(lesson, action.task, chosen))
