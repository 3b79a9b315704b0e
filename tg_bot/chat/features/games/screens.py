"""The list of past deals, and one of them."""

from datetime import datetime

from tg_bot.chat.actions.play import ShowHand
from tg_bot.chat.actions.results import Export, Games, OpenGame, ShowRecord
from tg_bot.chat.actions.tables import New, Opponents
from tg_bot.chat.screen import Screen, bold
from tg_bot.chat.screens.buttons import close_button
from tg_bot.chat.screens.result import detail_lines, result, review_button
from tg_bot.contests.rivals import Tallies
from tg_bot.results.deal import DecidedDeal
from tg_bot.results.history import DealsPage
from tg_bot.tables import Table
from tg_bot.wording import games as wording
from tutor.wording.language import _

PAGE = 5


def games(
    page: DealsPage, today: datetime, tallies: Tallies | None, playing: Table | None = None
) -> Screen:
    """A group's deals come with no `tallies`. `playing` is where the asker is in mid-deal."""
    if not page.total:
        step = ShowHand(playing.deal_id) if playing else New()
        button = step.button(_("My hand") if playing else _("New game"), "primary")
        return Screen.of([wording.none_yet(group=tallies is None)], [button])
    numbered = list(zip(range(page.end, 0, -1), page.deals, strict=False))
    lines: list[str] = [bold(_("Past deals"))]
    for number, deal in numbered:
        lines += [bold(f"{number}. ") + wording.occasion(deal, today), wording.scores(deal)]
    for title, rivals in wording.tallies(tallies) if tallies and page.end == page.total else []:
        lines += ["", bold(title), *rivals]
    # At either end, a button that stays on this page keeps the other from under a double tap.
    here = Games(page.end).button("·")
    turning = [
        Games(page.end + PAGE).button(_("‹ Newer")) if page.end < page.total else here,
        Games(page.end - PAGE).button(_("Older ›")) if page.end > PAGE else here,
    ]
    return Screen.of(
        lines,
        [OpenGame(page.end, deal.id).button(str(number)) for number, deal in numbered],
        turning if page.total > PAGE else [],
        [Export().button(_("Export"))] if tallies else [],
    )


def game(deal: DecidedDeal, today: datetime, back: Games, *, own: bool) -> Screen:
    review = [review_button(deal.id)] if own and deal.played_out else []
    return Screen.of(
        [wording.occasion(deal, today), *result(deal), *detail_lines(deal)],
        # Translators: a button, for the list of a deal's every card and move.
        [*review, ShowRecord(deal.id).button(_("Record"))],
        [back.button(_("‹ Back"))],
    )


def details(deal: DecidedDeal, *, own: bool) -> Screen:
    review = [review_button(deal.id)] if own and deal.played_out else []
    opponents = [Opponents().button(_("Opponents"))] if deal.kind == "solo" else []
    return Screen.of(detail_lines(deal), [close_button(), *review, *opponents])
