"""The lobby of a table for friends, and lists of a person's tables."""

from dataclasses import replace
from urllib.parse import quote, urlencode

from tg_bot.chat.actions import AtTable
from tg_bot.chat.features.friends.actions import Accept, Invite, MyTables
from tg_bot.chat.features.lobby.actions import DealCards, New
from tg_bot.chat.features.lobby.screens import seats_and_rules, set_up_rows
from tg_bot.chat.features.play.actions import ShowHand
from tg_bot.chat.features.play.buttons import vote_row
from tg_bot.chat.features.play.lines import stop_vote, table_name
from tg_bot.chat.features.table_menu.actions import Leave
from tg_bot.chat.features.table_menu.screens import close_button, removals
from tg_bot.chat.routes import description_of
from tg_bot.chat.screen import Button, Screen, bold, code, in_rows
from tg_bot.tables.play import OVERFULL
from tg_bot.tables.table import Table
from tutor.wording.language import _


def friends_lobby(table: Table, user: int, username: str) -> Screen:
    deal, link = table.deal_id, Accept(table.id, table.invitation).link(username)
    if len(table.seats) < 2:
        prompt = _("Send this link to your friends. Whoever follows it sits down:")
    elif table.overfull:
        prompt, link = _(OVERFULL), ""
    elif table.computer_gives_way:
        prompt = _("Tap Deal to start. A friend who follows this link takes a computer's seat:")
    elif table.has_empty_seat:
        prompt = _("Tap Deal to start, or send this link to more friends:")
    else:
        prompt, link = _("The table is full. Tap Deal to start."), ""
    query = urlencode({"url": link, "text": _("Play Chinese Ten with me!")}, quote_via=quote)
    share = [Button(_("Share the link"), url=f"https://t.me/share/url?{query}", style="success")]
    return Screen.of(
        [
            bold(table_name(table, user)),
            *seats_and_rules(table),
            prompt,
            code(link),
            *stop_vote(table),
        ],
        share if link else [],
        [Leave(deal, sure=1).button(_("Leave")), DealCards(deal).button(_("Deal"), "primary")],
        vote_row(table),
        *(set_up_rows(table) if user == table.opener else []),
        *in_rows(removals(table, user) if user == table.opener else [], 2),
    )


def my_tables(tables: list[Table], user: int) -> Screen:
    if not tables:
        return Screen.of(
            [_("You are at no table right now.")],
            [Invite().button(_("Play a friend")), New().button(_("Play the computer"))],
        )
    tables = sorted(tables, key=lambda table: not table.waits_for(user))
    return Screen.of(
        [bold(_("My tables")), "", *(_status(table, user) for table in tables)],
        *_choices(ShowHand(), tables, user),
        [MyTables().button(_("↻ Refresh"))],
    )


def which_table(action: AtTable, tables: list[Table], user: int) -> Screen:
    question = [bold(description_of(action)), _("At which table?")]
    return Screen.of(question, *_choices(action, tables, user), [close_button()])


def _choices(action: AtTable, tables: list[Table], user: int) -> list[list[Button]]:
    return [[replace(action, deal=t.deal_id).button(table_name(t, user))] for t in tables]


def _status(table: Table, user: int) -> str:
    name = table_name(table, user)
    if table.was_left_by(user):
        return _("▫️ {table}: you have left, and can come back").format(table=name)
    if table.waits_for(user):
        return bold(_("▶ {table}: you are to play").format(table=name))
    if table.playing:
        waiting = _("▫️ {table}: {name} is to play")
        return waiting.format(table=name, name=table.name_of(table.to_play))
    if table.finished:
        return _("▫️ {table}: the deal is over").format(table=name)
    return _("▫️ {table}: waiting for the deal").format(table=name)
