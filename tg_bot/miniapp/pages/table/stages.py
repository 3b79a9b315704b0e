"""One address for a table, from its lobby to its end."""

from dataclasses import replace

from telegram import Bot

from tg_bot.contests.scoring import Scorer
from tg_bot.miniapp.felt import Seen
from tg_bot.miniapp.members import Members
from tg_bot.miniapp.page import Page, Text
from tg_bot.miniapp.pages.table.cards import table_felt
from tg_bot.miniapp.pages.table.ending import result_page, stopped_page
from tg_bot.miniapp.pages.table.lobby import lobby_page
from tg_bot.miniapp.pages.table.places import with_vote
from tg_bot.miniapp.pages.table.playing import playing_page
from tg_bot.miniapp.routes import address, page
from tg_bot.miniapp.visitor import Visitor
from tg_bot.searches import SearchPool
from tg_bot.wiring import Supplier
from tg_bot.wording.lines import try_closes


@page("table")
async def table_page(
    table_id: str, /, *, visitor: Visitor, members: Members, seen: Seen, supplier: Supplier
) -> Page:
    table, user = await members.table(table_id), visitor.user
    if table.in_lobby:
        shown = lobby_page(table, user, supplier.get(Bot).username)
    elif table.playing:
        felt = table_felt(table, user, seen, visitor.now)
        shown = await playing_page(table, felt, user, supplier.get(SearchPool))
        if table.venue.contest:
            closes = try_closes(visitor.clock.local(visitor.person.zone, table.venue.closes))
            shown = replace(shown, blocks=[*shown.blocks, Text(closes, "quiet")])
    elif table.finished and table.result:
        felt = table_felt(table, user, seen, visitor.now)
        outcome = await supplier.get(Scorer).outcome_at(table)
        shown = result_page(table, table.result, felt, user, outcome, supplier.get(Bot).username)
    else:
        shown = stopped_page(table, user)
    menu = "" if table.stopped else address("menu", table.id)
    return replace(with_vote(shown, table, user), menu=menu, follows=table.id)
