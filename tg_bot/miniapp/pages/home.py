"""The first page, and the list of a person's tables."""

from dataclasses import replace

from tg_bot.contests.challenge import ChallengeBoard
from tg_bot.contests.challenges import Challenges
from tg_bot.contests.daily import Daily
from tg_bot.contests.groups import Groups
from tg_bot.miniapp import course
from tg_bot.miniapp.chat_side import ChatSide
from tg_bot.miniapp.members import Members
from tg_bot.miniapp.page import Banner, Block, Choice, Choices, Page, Row, Rows, Text
from tg_bot.miniapp.routes import address, page
from tg_bot.miniapp.visitor import Visitor
from tg_bot.results.course import next_stage
from tg_bot.results.learner import Learner, Learners
from tg_bot.tables import Table
from tg_bot.tables.own_games import OwnGames
from tg_bot.wiring import Supplier
from tg_bot.wording.home import ABOUT, streak
from tg_bot.wording.lines import one_try, status, table_name
from tg_bot.wording.setting_up import rematch_offer
from tutor.wording.language import _

TABLES_SHOWN = 3
MOST_GROUPS = 8  # that are searched for tables


@page("home")
async def home(
    visitor: Visitor,
    games: OwnGames,
    learners: Learners,
    daily: Daily,
    challenges: Challenges,
    supplier: Supplier,
) -> Page:
    learner, tables = await learners.get(visitor.user), await _listed(games, visitor.user)
    live = [table for table in tables if table.live]
    played_today = await daily.played_today(visitor.person)
    urgent = [table for table in live if _is_urgent(table, visitor.user)]
    if waiting := urgent or [table for table in live if _may_deal(table, visitor.user)]:
        live.remove(waiting[0])
        banner = _table_waits(waiting[0], visitor.user)
    elif challenge := await challenges.waiting_for(visitor.person):
        banner = _challenge_waits(challenge)
    elif played_today or next_stage(learner) or learner.due_drills(visitor.now):
        banner = _course_goes_on(learner, visitor)
    else:
        banner = Banner(_("Today's deal"), one_try(), [Choice(_("Play"), look="main", act="daily")])
    blocks: list[Block] = [replace(banner, badge="".join(streak(learner, visitor.today)))]
    if live:
        blocks.append(Rows([_table_row(table, visitor.user) for table in live[:TABLES_SHOWN]]))
    own = {table.id for table in tables}
    if others := [table for table in await supplier.call(_nearby) if table.id not in own]:
        rows = [_nearby_row(table, visitor.user) for table in others[:TABLES_SHOWN]]
        blocks += [Text(_("In your groups"), "heading"), Rows(rows)]
    blocks.append(_tiles(played_today=played_today))
    more = [Choice(_("My tables"), go="tables")] if tables else []
    # The globe leads anyone who cannot read this language to their own.
    blocks.append(Choices([*more, Choice("🌐 " + _("Settings"), go="settings")]))
    return Page(_("Chinese Ten"), blocks, live=True)


async def _listed(games: OwnGames, user: int) -> list[Table]:
    tables = [*await games.roster.asking_back(user), *await games.listed(user)]
    return sorted(tables, key=lambda table: not table.needs(user))


async def _nearby(members: Members, groups: Groups, chat: ChatSide) -> list[Table]:
    """The tables in the visitor's groups at which they could watch or sit down. Telegram is asked
    about a group only if it has such a table."""
    person, found = members.visitor.person, []
    tapped = sorted(person.sightings, key=lambda group: -person.sighting_in(group).at)
    played = [group.id for group in await groups.of(person)]
    for group in list(dict.fromkeys((*tapped, *played)))[:MOST_GROUPS]:
        tables = await chat.tables_in(group)
        live = [table for table in tables if table.live and person.user not in table.users]
        if live and (await members.caller_in(group)).group:
            found += live
    return found


def _is_urgent(table: Table, user: int) -> bool:
    """Their turn has come, or will within minutes, or a rematch waits for their answer."""
    if user in table.asked_back:
        return True
    timed = table.options.turn_seconds and not table.options.slow
    return table.needs(user) or bool(timed and table.playing and table.seats_user(user))


def _may_deal(table: Table, user: int) -> bool:
    return table.in_lobby and table.can_be_dealt and table.seats_user(user)


def _table_waits(table: Table, user: int) -> Banner:
    go_on = Choice(_("Go on"), look="main", go=address("table", table.id))
    if user in table.asked_back:
        return Banner(rematch_offer(table), table_name(table, user), [go_on])
    if table.in_lobby:
        return Banner(_("Your table is ready to deal."), table_name(table, user), [go_on])
    return Banner(_("A game is waiting for you."), _table_row(table, user).name, [go_on])


def _challenge_waits(board: ChallengeBoard) -> Banner:
    go = address("challenge", board.challenge.id)
    choice = Choice(_("⚔️ To the challenge"), look="main", go=go)
    return Banner(_("A challenge is waiting for you."), "", [choice])


def _course_goes_on(learner: Learner, visitor: Visitor) -> Banner:
    step = course.next_step(learner, visitor.now)
    choices = [replace(step, note="", look="main")]
    if learner == Learner(learner.user):
        return Banner(_("Welcome, {name}!").format(name=visitor.name), _(ABOUT), choices)
    return Banner(step.note, "", choices)


def _tiles(*, played_today: bool) -> Choices:
    daily = _("See how it went") if played_today else _("One try")
    return Choices(
        [
            Choice(_("Today's deal"), daily, icon="✅" if played_today else "📅", act="daily"),
            Choice(_("Play the computer"), icon="🤖", act="solo"),
            Choice(_("Play a friend"), icon="👥", act="invite"),
            Choice(_("Learn"), icon="🎓", go="course"),
            Choice(_("Contests"), icon="🏆", go="contests"),
            Choice(_("Past deals"), icon="📜", go="games"),
        ],
        "tiles",
    )


@page("tables")
async def my_tables(visitor: Visitor, games: OwnGames) -> Page:
    rows = [_table_row(table, visitor.user) for table in await _listed(games, visitor.user)]
    listed = Rows(rows) if rows else Text(_("You are at no table right now."))
    new = [Choice(_("Play a friend"), act="invite"), Choice(_("Play the computer"), act="solo")]
    return Page(_("My tables"), [listed], new, live=True)


def _nearby_row(table: Table, user: int) -> Row:
    mark, step = ("🪑", _("Join")) if table.in_lobby and table.has_room else ("👀", _("Watch"))
    names = ", ".join(map(table.name_of, table.seats))
    return Row(mark, table_name(table, user), step, names, go=address("table", table.id))


def _table_row(table: Table, user: int) -> Row:
    go = address("table", table.id)
    if user in table.asked_back:
        return Row("▶", table_name(table, user), note=rematch_offer(table), own=True, go=go)
    mark, _space, text = status(table, user).partition(" ")
    return Row(mark, text, own=table.needs(user), go=go)
