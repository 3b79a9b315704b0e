"""The result of a deal. To add a line to it, see `tg_bot.wording.result`."""

from collections.abc import Sequence

from markupsafe import Markup

from tg_bot.chat.actions.contests import ChallengeOnDeal
from tg_bot.chat.actions.learning import Review
from tg_bot.chat.actions.menus import Home
from tg_bot.chat.actions.results import Games, ShowDetails
from tg_bot.chat.actions.tables import QueueUp, Rematch
from tg_bot.chat.screen import Button, Screen, bold, in_rows
from tg_bot.chat.screens.buttons import another_game, return_button, vote_row
from tg_bot.chat.screens.markup import heading
from tg_bot.results.deal import DecidedDeal
from tg_bot.tables import Table
from tg_bot.wording.lines import (
    deal_number,
    match_name,
    rules_name,
    stop_vote,
    table_number,
    target,
)
from tg_bot.wording.result import again_label, details, podium, verdict, what_next
from tutor.wording.language import _

MOST_BUTTONS = 4


def result(
    deal: DecidedDeal, title: Sequence[str] = (), *, name: str = "", lead: str = ""
) -> list[str]:
    """Who won, or else `lead`, and the scores. `name` tells its table from others in the group."""
    goal = [match_name(deal.options)] if deal.options.goal else []
    about = heading(name, *deal_number(deal), *goal, target(deal), *rules_name(deal))
    lines = [*([*title, about] if title else [about, ""]), bold(lead or verdict(deal))]
    for medal, player, score, note in podium(deal):
        lines.append(Markup(" · ").join([f"{medal} " + bold(player), *filter(None, [score, note])]))
    return lines


def group_result(deal: DecidedDeal, table: Table, *, retired: bool) -> Screen:
    """`retired`: another table has taken this one's place."""
    if table.stopped:
        rows = _rows(table, [] if retired else another_game(table))
    else:
        back = [return_button(table)] if table.between_deals and table.may_return else []
        queue = QueueUp(table.deal_id).button(_("I'm next"))
        rows = _rows(table, [_again_button(table)], queue, *back)
    return Screen.of([*result(deal, name=table_number(table)), "", *what_next(table)], *rows)


def own_result(deal: DecidedDeal, table: Table, user: int, title: Sequence[str]) -> Screen:
    """In a player's private chat."""
    if table.was_left_by(user):
        step = [return_button(table)] if table.between_deals else []
    else:
        step = [_again_button(table)] if table.seats_user(user) and not table.stopped else []
    home = [Home().button(_("What next?"))] if table.venue.kind == "solo" else []
    text = [*result(deal, title), *what_next(table), *stop_vote(table)]
    if deal.can_be_set and not vote_row(table):  # no room for What next?, but Review has it
        challenge = ChallengeOnDeal(deal.id).button(_("Challenge"))
        return Screen.of(text, step, [review_button(deal.id), _details_button(deal.id), challenge])
    return Screen.of(text, *_rows(table, step, *home, *vote_row(table)))


def past_result(deal: DecidedDeal, title: Sequence[str] = (), *, name: str = "") -> Screen:
    """What stays in the chat once the next game has begun."""
    return Screen.of(
        result(deal, title, name=name), [review_button(deal.id), _details_button(deal.id)]
    )


def _rows(table: Table, step: list[Button], *others: Button) -> list[Sequence[Button]]:
    """The next step has its own row. With too many buttons, Review goes: Details has it too."""
    looks = [review_button(table.deal_id), _details_button(table.deal_id)]
    if len(step) + len(looks) + len(others) > MOST_BUTTONS:
        return [[*step, looks[1]], others]
    return [step, *in_rows([*looks, *others], 3)]


def _again_button(table: Table) -> Button:
    return Rematch(table.deal_id).button(again_label(table), "primary")


def _details_button(deal: str) -> Button:
    # Translators: a button under a result, for the cards that each player won and the totals.
    return ShowDetails(deal).button(_("Details"))


def review_button(deal: str) -> Button:
    # Translators: the tutor's look back at how well a deal was played.
    return Review(deal).button(_("Review"))


def detail_lines(deal: DecidedDeal) -> list[str]:
    lines: list[str] = []
    for title, more in details(deal):
        lines += ["", *([bold(title)] if title else []), *more]
    return lines


def record_screen(deal: DecidedDeal) -> Screen:
    """Nothing but the JSON, so that the whole message can be pasted into a file."""
    record = Markup("<pre>{}</pre>").format(deal.record)
    return Screen.of([record], [Games().button(_("Past deals"))])
