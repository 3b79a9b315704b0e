"""A reply as a message."""

from dataclasses import replace

from engine import Rules
from tg_bot.asking.reply import Exercise, Line, Reply, Sample, Spread, Strong
from tg_bot.asking.steps import About, Do, FollowUp, MoreOfPile, MoreOfTable, Step, WholeTable
from tg_bot.chat.actions import learning, menus, tables
from tg_bot.chat.actions.ask import AddUp, Advise, AskAbout, Describe, Hint
from tg_bot.chat.actions.base import Action
from tg_bot.chat.actions.commands import COMMANDS
from tg_bot.chat.actions.play import ShowHand
from tg_bot.chat.screen import Button, Screen, Style, bold, code, in_rows, ticked
from tg_bot.chat.screens import position
from tg_bot.chat.screens.buttons import add_to_group
from tutor.teaching.questions.topics import Topic
from tutor.teaching.tutorial import Tutorial
from tutor.wording.language import _

COUNTS_IN_A_ROW = 3


def screen_of(reply: Reply, username: str) -> Screen:
    spreads = (line for line in reply.lines if isinstance(line, Spread))
    rows: list[list[Button]] = []
    for steps in reply.rows:
        buttons = [_button(step, username) for step in steps]
        # A row with each number of players is too wide for a phone.
        counts = all(getattr(step.to, "players", 0) for step in steps)
        rows += map(list, in_rows(buttons, COUNTS_IN_A_ROW)) if counts else [buttons]
    return Screen.of(
        [text for line in reply.lines for text in _written(line)],
        *rows,
        picture=next((position.picture(each.view, each.best) for each in spreads), None),
    )


def with_exercise(
    screen: Screen, exercise: Exercise, tutorial: Tutorial, *, private: bool
) -> Screen:
    """With its moves, and the best starred. If it asks for no move, with the way on."""
    focus, best = exercise.focus, exercise.best
    view, solution = exercise.position.view, exercise.position.solution
    if exercise.posed and focus.kind == "review":
        return screen.with_row(learning.Review(focus.id).button(_("‹ Review"), "primary"))
    attempts: dict[str, learning.Attempt] = {
        "tutorial": learning.TutorialTap(tutorial.position),
        "lesson": learning.LessonTask(focus.id, focus.index),
        "puzzle": learning.PuzzleTry(focus.id),
        "drill": learning.TryDrill(focus.key),
    }
    attempt = attempts.get(focus.kind, learning.TryAgain(focus.id, focus.index))
    wants_move = exercise.posed and view.hand and not (solution and solution.move is None)
    if not (best or wants_move):
        if focus.kind == "lesson":
            return screen.with_row(attempt.button(_("‹ Back"), "primary"))
        return screen.with_row(attempts["tutorial"].button(_("Next ›"), "primary"))
    only = {"tutorial": tutorial.choices, "lesson": view.moves}.get(focus.kind, ())
    rows = position.choice_rows(view, attempt, best, only)
    screen = replace(screen, keyboard=tuple(map(tuple, rows)))
    if exercise.posed:
        return position.pictured(screen.with_row(Hint().button(_("Hint"))), view)
    return position.pictured(screen, view, best) if private else screen


def action_of(to: FollowUp | Do | Rules) -> Action:
    match to:
        case About():
            return AskAbout.of(to.topic or Topic.HELLO, to.cards, to.players, to.preset)
        case MoreOfTable():
            return Describe(to.card, to.part)
        case MoreOfPile():
            return AddUp(to.doubt, to.card, to.players)
        case WholeTable():
            return Advise.of(to.table, to.players, why=to.why)
        case Rules(players, house):
            return menus.RulesPage(players, 0, menus.write_house(house))
        case Do():
            return _doing(to)


def _doing(do: Do) -> Action:
    actions: dict[str, Action] = {
        "add computer": tables.AddComputer(do.deal, do.which),
        "coach off": tables.Opponents(coach=0),
        "coach on": tables.Opponents(coach=1),
        "fingerprint": tables.ShowFingerprint(do.deal),
        "hand": ShowHand(do.deal),
        "join": tables.Join(do.deal),
        "leave": tables.Leave(do.deal),
        "opponents": tables.Opponents(),
        "queue up": tables.QueueUp(do.deal),
        "review": learning.Review(do.deal),
        "settings": menus.ShowSettings(do.which),
        "stop": tables.Stop(do.deal),
    }
    return actions.get(do.what) or COMMANDS[do.what].action


def _button(step: Step, username: str) -> Button:
    style: Style | None = "primary" if step.look == "main" else None
    match step.to:
        case Do("add to group"):
            return add_to_group(username)
        case Do("coach in private"):
            return Button(step.label, url=AskAbout.of(Topic.COACH).link(username), style=style)
        case Do("join"):
            style = "success"
    return action_of(step.to).button(ticked(step.label, step.look == "chosen"), style)


def _written(line: Line) -> list[str]:
    match line:
        case Strong(text):
            return [bold(text)]
        case Sample(text, command):
            return [code(f"/{command} {text}" if command else text)]
        case Spread(view):
            return position.cards(view)
    return [str(line)]
