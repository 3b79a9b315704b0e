"""The guided game and the lessons, which live in the private chat."""

from tg_bot.chat.actions.base import Action
from tg_bot.chat.actions.learning import (
    Lessons,
    LessonTask,
    OpenTutorial,
    TutorialAgain,
    TutorialHint,
    TutorialTap,
)
from tg_bot.chat.features.learn import screens
from tg_bot.chat.flows import Asker, Replies
from tg_bot.chat.routes import handles
from tg_bot.contests.challenges import Challenges
from tg_bot.results.exercises import Exercises
from tg_bot.results.focus import Focus
from tg_bot.results.learner import Learners
from tutor.teaching.lessons import LESSONS
from tutor.teaching.tutorial import WrongTap


@handles(OpenTutorial, TutorialAgain, TutorialTap, TutorialHint, private=True)
async def guided_game(
    action: Action,
    asker: Asker,
    learners: Learners,
    exercises: Exercises,
    challenges: Challenges,
    replies: Replies,
) -> None:
    """A stale tap just brings its message up to date."""
    correction = ""
    match action:
        case OpenTutorial():
            await learners.change(asker.user, lambda learner: learner.active(asker.today))
        case TutorialAgain():
            await exercises.restart_tutorial(asker.user)
        case TutorialTap(position, choice):
            try:
                await exercises.tap_in_tutorial(asker.person, asker.name, position, choice)
            except WrongTap as wrong:
                correction = str(wrong)
    tutorial, name = (await learners.get(asker.user)).tutorial, asker.request.name
    if tutorial.over:
        screen = screens.tutorial_result(tutorial, name, await challenges.waiting_for(asker.person))
    else:
        advice = await exercises.tutorial_advice(tutorial) if action == TutorialHint() else None
        screen = screens.tutorial_screen(tutorial, name, correction, advice)
    await replies.show_position(screen, Focus(kind="tutorial"))


@handles(Lessons, private=True)
async def lesson_menu(asker: Asker, learners: Learners, replies: Replies) -> None:
    await replies.show_position(screens.menu(await learners.get(asker.user)), Focus())


@handles(LessonTask, private=True)
async def lesson_task(
    action: LessonTask, asker: Asker, learners: Learners, exercises: Exercises, replies: Replies
) -> None:
    lesson = LESSONS.get(action.lesson)
    if lesson is None or action.task not in range(len(lesson.tasks)):
        await lesson_menu(asker, learners, replies)
        return
    chosen = await exercises.try_lesson(asker.person, lesson, action.task, action.choice)
    focus = Focus(kind="lesson", id=lesson.id, index=action.task)
    await replies.show_position(screens.task_screen(lesson, action.task, chosen), focus)
