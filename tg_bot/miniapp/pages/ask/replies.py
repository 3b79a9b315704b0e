"""A reply as blocks and choices."""

from dataclasses import replace
from itertools import groupby

from engine import Move, Rules, View
from tg_bot.asking.reply import Line, Reply, Sample, Spread, Strong
from tg_bot.asking.steps import About, Do, Step
from tg_bot.errors import Refusal
from tg_bot.miniapp.felt import written
from tg_bot.miniapp.page import Block, Cards, Choice, Choices, Text
from tg_bot.miniapp.refusals import worded
from tg_bot.miniapp.routes import address
from tg_bot.wording.links import group_link
from tutor.teaching.questions.topics import Topic
from tutor.wording.language import _


def steps_of(reply: Reply) -> list[Step]:
    return [step for row in _rows(reply) for step in row]


def blocks_of(reply: Reply, number: int, table: str, username: str) -> list[Block]:
    """`table` is the id of the table beneath, if there is one."""
    blocks = [block for line in reply.lines for block in _blocks(line)]
    if reply.exercise and reply.exercise.best:
        blocks += _spread(reply.exercise.position.view, reply.exercise.best)
    steps = steps_of(reply)

    def choice(step: Step) -> Choice:
        match step.to:
            case Do():
                does = _doing(step.to, table, username)
            case Rules(players, house):
                named = (name for name, preset in Rules.PRESETS.items() if preset == house)
                does = Choice("", swap=address("rules", 0, players, next(named, "")))
            case _:
                does = Choice("", act=address("follow-up", number, steps.index(step)))
        return replace(does, label=step.label, look=step.look)

    for alone, rows in groupby(filter(None, _rows(reply)), lambda row: len(row) == 1):
        if alone:
            blocks.append(Choices([choice(step) for (step,) in rows], "list"))
        else:
            blocks += [Choices([*map(choice, row)]) for row in rows]
    return blocks


def _rows(reply: Reply) -> list[list[Step]]:
    """A hint is asked for like any question, and the box is itself the app's help."""
    return [
        [
            replace(step, to=About(Topic.ADVICE)) if step.to == Do("hint") else step
            for step in row
            if step.to != Do("help")
        ]
        for row in reply.rows
    ]


def _doing(do: Do, table: str, username: str) -> Choice:
    """What is left out is offered only in a group's chat."""
    return {
        "add computer": Choice("", act=address("add-computer", do.deal, do.which)),
        "add to group": Choice("", link=group_link(username)),
        "challenge": Choice("", act="newchallenge"),
        "coach off": Choice("", act="switch-coach/0"),
        "coach on": Choice("", act="switch-coach/1"),
        "cup": Choice("", go="contests"),
        "daily": Choice("", act="daily"),
        "stop": Choice("", swap=address("ending", do.deal)),
        "fingerprint": Choice("", swap=address("fingerprint", table)),
        "games": Choice("", go="games"),
        "hand": Choice("", back=True),
        "invite": Choice("", act="invite"),
        "language": Choice("", swap="language"),
        "leave": Choice("", act=address("leave", do.deal)),
        "lessons": Choice("", go="lessons"),
        "new": Choice("", act="solo"),
        "opponents": Choice("", swap="opponents"),
        "puzzle": Choice("", act="puzzle"),
        "review": Choice("", go=address("review", do.deal) if do.deal else "games"),
        "settings": Choice("", swap=address("terms" if do.which else "house-rules", table)),
        "stats": Choice("", go="stats"),
        "tutorial": Choice("", go="tutorial"),
    }[do.what]


def _blocks(line: Line) -> list[Block]:
    match line:
        case Strong(text):
            return [Text(text, "strong")] if text else []
        case Sample(text):
            return [Text(text, "code")]
        case Spread(view, best):
            return _spread(view, best)
        case Refusal():
            return [Text(worded(line))]
    return [Text(line)] if line else []


def _spread(view: View, best: Move) -> list[Block]:
    values = {str(card): view.rules.value(card) for card in (*view.table, *view.hand)}
    marked = written([best.card, *best.taken])
    places = ((_("On the table"), view.table), (_("In my hand"), view.hand))
    return [Cards(written(cards), label, marked, values) for label, cards in places if cards]
