"""The guided game, the lessons and their menu."""

from engine import Move
from tg_bot.chat.actions import learning
from tg_bot.chat.actions.learning import Lessons, LessonTask, NextPuzzle, OpenTutorial
from tg_bot.chat.actions.menus import Home, Start
from tg_bot.chat.actions.tables import CoachedGame
from tg_bot.chat.screen import Screen, bold, fitted, ticked
from tg_bot.chat.screens import position
from tg_bot.chat.screens.challenges import return_button
from tg_bot.contests.challenge import ChallengeBoard
from tg_bot.results.course import task_after
from tg_bot.results.learner import Learner
from tg_bot.wording.course import lessons_done
from tg_bot.wording.exercises import evidence
from tg_bot.wording.tutorial import names, recent_turns, red_cards
from tutor.advice import hints
from tutor.advice.recommendation import Advice
from tutor.teaching.lessons import LESSONS, Choice, Lesson, Try
from tutor.teaching.tutorial import LEARNER, Tutorial
from tutor.wording.language import _


def tutorial_screen(
    tutorial: Tutorial, name: str, correction: str = "", advice: Advice | None = None
) -> Screen:
    board, step, view = tutorial.deal.board, tutorial.step, tutorial.shown.view(LEARNER)
    recent = [] if correction else recent_turns(tutorial, name)
    *explained, asked = tutorial.lines()
    said = hints.hint(advice) if advice else [*explained, bold(asked)]
    lines = [*([_score(tutorial, name), *recent, ""] if board.turn else []), *said]
    lines += ["", f"❌ {correction}"] if correction else []
    tap = learning.TutorialTap(tutorial.position)
    if not tutorial.choices:
        go_on = tap.button(_("Next ›"), "primary")
        return position.pictured(Screen.of(lines, [go_on]), view, board.turns[-1].flip)
    starred = advice.recommended if advice else None
    if step and step.starred:
        starred = tutorial.wanted
    rows = position.choice_rows(view, tap, starred, tutorial.choices)
    hint = [] if step or advice else [learning.TutorialHint().button(_("Hint"))]
    return position.pictured(Screen.of(lines, *rows, hint), view, starred)


def tutorial_result(tutorial: Tutorial, name: str, waiting: ChallengeBoard | None) -> Screen:
    """It leads back to a challenge that is `waiting`."""
    points = [_score(tutorial, name), red_cards(tutorial)]
    review = learning.ReviewTutorial(tutorial.checksum).button(_("Review"))
    return Screen.of(
        [*recent_turns(tutorial, name), "", *points, "", *map(bold, tutorial.lines())],
        [return_button(waiting) if waiting else Home().button(_("What next?"), "primary")],
        [CoachedGame().button(_("Play with a coach"))],
        [review, learning.TutorialAgain().button(_("Start over"))],
    )


def _score(tutorial: Tutorial, name: str) -> str:
    scores = zip(names(name), tutorial.deal.board.scores, strict=True)
    return " · ".join(f"{who} {points}" for who, points in scores)


def menu(learner: Learner) -> Screen:
    return Screen.of(
        [bold(_("Lessons")), lessons_done(learner)],
        [OpenTutorial().button(ticked(_("The guided game"), learner.career.guided))],
        *(
            [LessonTask(lesson.id).button(ticked(_(lesson.title), lesson.id in learner.lessons))]
            for lesson in LESSONS.values()
        ),
        [NextPuzzle().button(_("Puzzles")), Start().button(_("What next?"))],
    )


def task_screen(lesson: Lesson, index: int, chosen: Choice | None) -> Screen:
    task = lesson.tasks[index]
    view, rows, onward, marked = task.view, [], [], None
    lines = [bold(_(lesson.title)), *([_(lesson.idea)] if index == 0 else [])]
    if isinstance(task, Try) and task.counting:
        lines += ["", *evidence(view)]
    lines += ["", _(task.text)]
    if chosen:
        lines += ["", bold(f"{'✅' if chosen.right else '❌'} {_(chosen.reply)}")]
    if chosen and chosen.right:
        marked = Move.parse(chosen.label) if isinstance(task, Try) else None
        following = task_after(lesson, index)
        onward = [(LessonTask(*following) if following else Start()).button(_("Next ›"), "primary")]
    elif isinstance(task, Try):
        rows = position.choice_rows(view, LessonTask(lesson.id, index), only=task.moves)
    else:
        choices = enumerate(task.choices)
        rows = fitted([LessonTask(lesson.id, index, n).button(_(c.label)) for n, c in choices])
    screen = Screen.of(lines, *rows, [Lessons().button(_("‹ Lessons")), *onward])
    return position.pictured(screen, view, marked)
