"""A table before its cards are dealt: inviting friends, filling its seats, and dealing."""

from dataclasses import replace

from tg_bot.errors import Refusal
from tg_bot.miniapp.members import Members
from tg_bot.miniapp.page import Banner, Block, Chair, Chairs, Choice, Choices, Next, Page, Text
from tg_bot.miniapp.routes import action, address, page
from tg_bot.miniapp.visitor import Visitor
from tg_bot.people.sitter import LEVELS
from tg_bot.tables import Table, Tables, table_id
from tg_bot.tables.own_games import OwnGames
from tg_bot.tables.parts import Seat
from tg_bot.tables.table import USUAL_SEATS, is_table_id
from tg_bot.wording import lines, links, setting_up
from tg_bot.wording.table_menu import remove_question
from tutor.wording.language import N_, _


def lobby_page(table: Table, user: int, username: str) -> Page:
    """The caller has checked that `user` may see the table. `username` is the bot's."""
    seated = table.seats_user(user)
    blocks: list[Block] = [_chairs(table), *map(Text, setting_up.terms(table))]
    if seated and table.venue.invitation:
        blocks += _inviting(table, username)
    elif user in table.asked_back:
        blocks.append(Text(setting_up.rematch_offer(table), "strong"))
    elif seated and len(table.seats) < 2:
        blocks.append(Text(_("Wait for others to join, or add a computer.")))
    elif seated or (table.has_room and len(table.seats) < 2):
        blocks.append(Text(setting_up.group_prompt(table)))
    blocks += map(Text, lines.queue_line(table))
    if table.is_set_up_by(user):
        blocks += _setting_up(table)
    return Page(lines.table_name(table, user), blocks, [_next_step(table, user)])


def _chairs(table: Table) -> Chairs:
    taken = [
        Chair(table.name_of(seat).removeprefix("🤖 "), computer=seat.user < 0)
        for seat in table.seats
    ]
    usual = min(USUAL_SEATS, table.options.most_seats)
    return Chairs([*taken, *[Chair()] * (usual - len(taken))])


def _inviting(table: Table, username: str) -> list[Block]:
    prompt, link = Text(setting_up.friends_prompt(table)), setting_up.invitation(table, username)
    if not table.wants_friends:
        return [prompt]
    sharing = links.share_link(link, _(setting_up.INVITING))
    share = Choice(_("Share the link"), look="" if table.can_be_dealt else "main", link=sharing)
    return [prompt, Text(link, "code"), Choices([share, Choice(_("Copy"), copy=link)])]


def _setting_up(table: Table) -> list[Block]:
    players = Choice("🤖 " + _("Players"), sheet=address("players", table.id))
    terms = Choice("⚙️ " + _("Settings"), sheet=address("terms", table.id))
    local = [
        Choice(label, act=address("use-rules", table.id, preset))
        for preset, label in setting_up.local_rules(table).items()
    ]
    return [Choices([players, terms, *local])]


def _next_step(table: Table, user: int) -> Choice:
    deal = table.deal_id
    if table.seats_user(user):
        return Choice(_("Deal"), look="main", act=address("deal", deal)).enabled(table.can_be_dealt)
    if table.queues_user(user):
        return Choice(_("Give up my place"), act=address("leave", deal))
    label = _("Join") if table.has_room or not table.venue.group else _("I'm next")
    return Choice(label, look="main", act=address("take-place", deal))


@action("invite", cost=3)
async def invite(visitor: Visitor, games: OwnGames) -> Next:
    return Next(swap=address("table", (await games.invite(visitor.caller)).id))


@page("invitation")
async def invitation(key: str, secret: str, /, *, visitor: Visitor, tables: Tables) -> Page:
    """A wrong link and an old one look the same."""
    key = key if is_table_id(key) else ""
    if visitor.user in (await tables.get(key)).users:
        return Page("", instead=address("table", key))
    try:
        table = await tables.invited_to(visitor.caller, key, secret)
    except Refusal:
        own = Choice(_("Play a friend"), look="main", act="invite")
        return Page(_("Chinese Ten"), [Banner(_("That invitation has ended."), "", [own])])
    blocks: list[Block] = [_chairs(table), Text(_(setting_up.INVITING), "strong")]
    blocks += map(Text, setting_up.terms(table))
    join = Choice(_("Join"), look="main", act=address("accept", key, secret))
    return Page(lines.table_name(table, visitor.user), blocks, [join], follows=key)


@action("accept", cost=2)
async def accept(key: str, secret: str, /, *, visitor: Visitor, games: OwnGames) -> Next:
    table = await games.accept(visitor.caller, key if is_table_id(key) else "", secret)
    return Next(swap=address("table", table.id))


@page("players")
async def players(key: str, /, *, visitor: Visitor, members: Members) -> Page:
    """The computers' buttons are last and always there, so that none moves under a finger."""
    table, user = await members.table(key), visitor.user
    if not table.in_lobby:
        return Page(_("Players"), [Text(_("The cards are already dealt."))], follows=key)
    blocks: list[Block] = [_chairs(table)]
    if user == table.opener or (await members.caller_in(table.venue.group)).admin:
        others = [seat for seat in table.people if seat.user != user]
        blocks.append(Choices([_removal(seat, table.deal_id) for seat in others]))
    if table.is_set_up_by(user):
        blocks.append(Choices(_computers(table)))
    return Page(_("Players"), blocks, follows=key)


def _removal(seat: Seat, deal: str) -> Choice:
    label = _("Remove {name}").format(name=seat.name)
    return Choice(label, look="danger", swap=address("removing", deal, seat.person))


def _computers(table: Table) -> list[Choice]:
    deal, spoken_name = table.deal_id, _("Remove {name}").format(name="🤖")
    adding = [
        Choice(f"+🤖 {_(name)}", act=address("add-computer", deal, level))
        for level, name in LEVELS.items()
    ]
    removing = Choice("−🤖", name=spoken_name, act=address("remove-computer", deal))
    return [
        *(choice.enabled(table.has_empty_seat) for choice in adding),
        removing.enabled(len(table.people) < len(table.seats)),
    ]


@action("add-computer")
async def add_computer(deal: str, level: str, /, *, members: Members, tables: Tables) -> None:
    await tables.add_computer(await members.caller_at(deal), deal, level)


@action("remove-computer")
async def remove_computer(deal: str, /, *, members: Members, tables: Tables) -> None:
    await tables.remove_computer(await members.caller_at(deal), deal)


@page("removing")
async def confirm_removing(deal: str, person: int, /, *, members: Members) -> Page:
    table = await members.table(table_id(deal))
    if not (seat := next((seat for seat in table.people if seat.person == person), None)):
        raise Refusal(N_("The table has changed. Look again, then tap."))
    cancel = Choice(_("Cancel"), swap=address("players", table.id))
    yes = replace(_removal(seat, deal), swap="", act=address("remove", deal, person))
    return Page(_("Players"), [Text(remove_question(seat.name))], [cancel, yes], follows=table.id)


@action("remove")
async def remove(deal: str, person: int, /, *, members: Members, tables: Tables) -> Next:
    """By `Person.id`, so that no page is told anyone's Telegram id."""
    table = await members.table(table_id(deal))
    user = next((seat.user for seat in table.people if seat.person == person), 0)
    await tables.remove(await members.caller_at(deal), deal, user)
    return Next(sheet=address("players", table.id))


@action("deal", cost=2)
async def deal_cards(deal: str, /, *, members: Members, tables: Tables) -> None:
    await tables.deal(await members.caller_at(deal), deal)
