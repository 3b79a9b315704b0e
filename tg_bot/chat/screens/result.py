"""The result of a deal. To add a line to it, see `tg_bot.wording.result.sections`."""

from collections.abc import Sequence

from markupsafe import Markup

from tg_bot.chat.actions.learning import Review
from tg_bot.chat.actions.results import Games
from tg_bot.chat.actions.tables import Rematch
from tg_bot.chat.screen import Button, Screen, bold
from tg_bot.chat.screens.markup import heading
from tg_bot.results.deal import DecidedDeal
from tg_bot.tables import Table
from tg_bot.wording.lines import deal_number, rules_name, target, told
from tg_bot.wording.result import again_label, podium, sections, verdict, what_next
from tutor.wording.language import _


def result(deal: DecidedDeal, table: Table | None = None) -> list[str]:
    """With the `table` whose latest deal this is, it also says what comes next there."""
    lines = [heading(*deal_number(deal), target(deal), *rules_name(deal))]
    lines += [told(deal, deal.rules.turns - 1)] if deal.played_out else []
    lines += ["", bold(verdict(deal))]
    for medal, name, score, margin, cards in podium(deal):
        lines.append(Markup(" · ").join([f"{medal} " + bold(name), *filter(None, [score, margin])]))
        lines += [cards] if cards else []
    for title, more in [*sections(deal), *(what_next(table) if table else [])]:
        lines += ["", *([bold(title)] if title else []), *more]
    return lines


def past_result(deal: DecidedDeal, title: Sequence[str] = ()) -> Screen:
    """What stays in the chat once the next game has begun."""
    return Screen.of([*title, *result(deal)], [review_button(deal.id)])


def result_buttons(table: Table, *, seated: bool = True) -> list[Button]:
    again = Rematch(table.deal_id).button(again_label(table), "primary")
    return [*([again] if seated and not table.stopped else []), review_button(table.deal_id)]


def review_button(deal: str) -> Button:
    # Translators: the tutor's look back at how well a deal was played.
    return Review(deal).button(_("Review"))


def record_screen(deal: DecidedDeal) -> Screen:
    """Nothing but the JSON, so that the whole message can be pasted into a file."""
    record = Markup("<pre>{}</pre>").format(deal.record)
    return Screen.of([record], [Games().button(_("Past deals"))])
