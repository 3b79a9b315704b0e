"""A person's contests, today's deal, and their groups' daily boards and cups."""

from contextlib import suppress

from tg_bot.contests.challenge import ChallengeBoard
from tg_bot.contests.challenges import Challenges
from tg_bot.contests.cup import CUP_OVER
from tg_bot.contests.cups import Cups
from tg_bot.contests.daily import Daily
from tg_bot.contests.groups import Groups
from tg_bot.errors import Refusal
from tg_bot.miniapp.boards import OwnGroups, board, group_name
from tg_bot.miniapp.page import Banner, Block, Choice, Choices, Next, Page, Row, Rows, Text
from tg_bot.miniapp.refusals import worded
from tg_bot.miniapp.routes import action, address, page
from tg_bot.miniapp.visitor import Visitor
from tg_bot.people import Chat
from tg_bot.wording import challenges as challenge_words
from tg_bot.wording import cup as cup_words
from tg_bot.wording import daily as daily_words
from tg_bot.wording.lines import contest_name, one_try
from tutor.wording.language import _
from tutor.wording.words import listed

MOST_CHALLENGES = 8


@action("daily", cost=3)
async def play_daily(visitor: Visitor, daily: Daily) -> Next:
    """Its table shows the deal, or how it went."""
    return Next(go=address("table", (await daily.play(visitor.caller)).id))


@page("contests", cost=3)
async def contests(
    visitor: Visitor, daily: Daily, challenges: Challenges, groups: Groups, cups: Cups
) -> Page:
    person, today = visitor.person, daily_words.board_title(visitor.today.date())
    latest = await challenges.latest(person)
    latest.sort(key=lambda each: not each.awaits(person.id, visitor.now))
    rows = [_challenge(await challenges.board(each, person)) for each in latest[:MOST_CHALLENGES]]
    blocks: list[Block] = [
        Banner(today, one_try(), [await _todays_deal(visitor, daily)]),
        Text(_("Challenges"), "heading"),
        *([Rows(rows)] if rows else []),
        Choices([Choice(_("New challenge"), act="newchallenge")], "list"),
    ]
    for chat in await groups.of(person):
        blocks += [Text(group_name(chat), "heading"), Rows(await _boards(chat, visitor, cups))]
    return Page(_("Contests"), blocks)


@page("board", cost=2)
async def daily_board(group: int, /, *, visitor: Visitor, groups: OwnGroups, daily: Daily) -> Page:
    chat = await groups.find(group)
    scores = await daily.board(chat)
    today, week = (
        board(rows, daily_words.board_row, visitor.person.id, _("Nobody has played it yet."))
        for rows in (scores.today, scores.week)
    )
    blocks = [Text(daily_words.board_title(scores.day), "heading"), today]
    if scores.week != scores.today:
        blocks += [Text(_("This week, in all"), "heading"), week]
    return Page(group_name(chat), blocks, [await _todays_deal(visitor, daily)], live=True)


@page("cup", cost=2)
async def cup_board(group: int, /, *, visitor: Visitor, groups: OwnGroups, cups: Cups) -> Page:
    person, chat = visitor.person, await groups.find(group)
    standings = await cups.latest_board(group, person.zone)
    if not (cup := standings.cup).number:
        raise Refusal(CUP_OVER)
    rows = board(standings.rows, cup_words.board_row, person.id, one_try())
    blocks: list[Block] = [Text(cup_words.title(standings), "heading")]
    if not standings.running:
        blocks += [Text(cup_words.verdict(standings), "strong")] if cup.final else []
        blocks += [rows] if standings.rows else []
        return Page(group_name(chat), blocks, live=not cup.final)
    blocks += [rows, *map(Text, cup_words.schedule(standings))]
    blocks.append(Text(cup_words.scoring(), "quiet"))
    try:
        which = await cups.open_deal(person, cup)
        note = contest_name(which) if which else _("You have played every open deal.")
    except Refusal as refusal:
        which, note = None, worded(refusal)
    play = Choice(_("Play"), note, "main" if which else "off", act=address("playcup", group))
    return Page(group_name(chat), blocks, [play], live=True)


@action("playcup", cost=3)
async def play_cup(
    group: int, in_place: int = 0, /, *, visitor: Visitor, groups: OwnGroups, cups: Cups
) -> Next:
    """`in_place`: its table takes the place of the last deal's."""
    await groups.find(group)
    if table := await cups.play(visitor.caller, group):
        there = address("table", table.id)
        return Next(swap=there) if in_place else Next(go=there)
    return Next(toast=cup_words.nothing_open(await cups.latest_board(group, visitor.person.zone)))


async def _todays_deal(visitor: Visitor, daily: Daily) -> Choice:
    if await daily.played_today(visitor.person):
        return Choice(_("See how it went"), act="daily")
    return Choice(_("Play"), look="main", act="daily")


def _challenge(scores: ChallengeBoard) -> Row:
    challenge = scores.challenge
    others = [name for person, name in scores.names.items() if person != scores.viewer]
    alone = _("Nobody has played it yet.")
    if challenge.sheet.rows.get(scores.viewer):
        alone = _("Only you have played it so far.")
    return Row(
        "⚔️",
        listed(others) if others else alone,
        _("Play") if scores.may_play else "",
        challenge_words.title(scores),
        go=address("challenge", challenge.id),
    )


async def _boards(chat: Chat, visitor: Visitor, cups: Cups) -> list[Row]:
    group, day = chat.results_id, visitor.clock.local(chat.zone).date()
    rows = [Row("📅", daily_words.board_title(day), go=address("board", group))]
    if (cup := await cups.stored.get(group)).number:
        standings, play = await cups.board(cup, visitor.person.zone), ""
        with suppress(Refusal):  # it is over, or full
            play = _("Play") if await cups.open_deal(visitor.person, cup) else ""
        place = cup_words.own_place(standings, visitor.person.id).removeprefix("🏆 ")
        name = cup_words.title(standings).removeprefix("🏆 ")
        rows.append(Row("🏆", name, play, place, go=address("cup", group)))
    return rows
