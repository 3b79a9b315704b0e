"""The result of a deal. To add a line to it, see `tg_bot.wording.result.sections`."""

from markupsafe import Markup

from tg_bot.chat.actions.learning import Review
from tg_bot.chat.actions.tables import Rematch
from tg_bot.chat.screen import Button, bold
from tg_bot.chat.screens.markup import heading
from tg_bot.tables import Table
from tg_bot.wording.lines import deal_number, rules_name, target, told
from tg_bot.wording.result import Section, again_label, podium, sections, verdict
from tutor.wording.language import _


def result(table: Table) -> list[str]:
    return [
        heading(*deal_number(table), target(table), *rules_name(table)),
        told(table, table.deal.board.turn - 1),
        "",
        bold(verdict(table)),
        *_podium_lines(table),
        *(line for each in sections(table) for line in _section_lines(each)),
    ]


def onward(table: Table, *, retired: bool) -> list[Button]:
    """`retired`: the next game has begun, and this result stays only as a record."""
    label = again_label(table)
    again = [] if retired or table.stopped else [Rematch(table.deal_id).button(label, "primary")]
    # Translators: the tutor's look back at how well a deal was played.
    return [*again, Review(table.deal_id).button(_("Review"))]


def _podium_lines(table: Table) -> list[str]:
    lines: list[str] = []
    for medal, name, score, margin, cards in podium(table):
        lines.append(Markup("{} {} · {} · {}").format(medal, bold(name), score, margin))
        lines += [cards] if cards else []
    return lines


def _section_lines(section: Section) -> list[str]:
    return ["", *([bold(section.title)] if section.title else []), *section.lines]
