"""Past deals: the list, one deal's result, and its replay."""

from dataclasses import replace

from telegram import Bot

from tg_bot.contests.rivals import Rivals
from tg_bot.contests.scoring import Scorer
from tg_bot.miniapp.boards import OwnGroups, group_name
from tg_bot.miniapp.felt import Seen
from tg_bot.miniapp.outcomes import challenge_on, outcome_choices, sections
from tg_bot.miniapp.page import Block, Choice, Choices, Page, Row, Rows, Text
from tg_bot.miniapp.past import VisibleDeals, past_felt, past_frame, stepping
from tg_bot.miniapp.routes import address, page
from tg_bot.miniapp.visitor import Visitor
from tg_bot.results.deal import DecidedDeal
from tg_bot.results.history import History
from tg_bot.wording import games as wording
from tg_bot.wording import lines, result
from tg_bot.wording.contests import outcome_lines
from tutor.wording.language import _

PAGE = 10


@page("games", cost=2)
async def games(
    group: int = 0,
    before: int = 0,
    /,
    *,
    visitor: Visitor,
    history: History,
    groups: OwnGroups,
    rivals: Rivals,
) -> Page:
    """The visitor's own, or a group's. `before` is a position, counted from the oldest."""
    person, blocks = visitor.person, list[Block]()
    if group:
        chat = await groups.find(group)
        past, blocks = await history.of_group(chat.id), [Text(group_name(chat), "heading")]
    else:
        past = await history.of_person(person)
    deals, end, total = await history.page(past, PAGE, before)
    if not total:
        play = Choice(_("Play the computer"), look="main", act="solo")
        return Page(_("Past deals"), [Text(wording.none_yet(group=bool(group)))], [play])
    blocks.append(Rows([_listed(deal, visitor) for deal in deals]))
    if not group and end == total:
        blocks.insert(0, Choices([Choice(_("My record"), go="stats")], "list"))
        blocks += sections(wording.tallies(await rivals.of(person)))
    turning = [
        Choice(label, look="" if there else "off", swap=address("games", group, to))
        for label, to, there in (
            (_("‹ Newer"), end + PAGE, end < total),
            (_("Older ›"), end - PAGE, end > PAGE),
        )
    ]
    return Page(_("Past deals"), blocks, turning if total > PAGE else [])


@page("game", cost=2)
async def game(
    deal_id: str, /, *, visitor: Visitor, deals: VisibleDeals, scorer: Scorer, bot: Bot
) -> Page:
    deal, seat = await deals.find(deal_id)
    about = [*lines.deal_number(deal), lines.target(deal), *lines.rules_name(deal)]
    own_name = None if seat is None else deal.name_of(deal.seats[seat])
    blocks: list[Block] = [
        Text(" · ".join([wording.occasion(deal, visitor.today), *about]), "quiet"),
        Text(result.verdict(deal), "strong"),
        Rows([Row(*each, own=each.name == own_name) for each in result.podium(deal)]),
    ]
    # Translators: a button that shows a past deal again, turn by turn. It starts no new game.
    choices = [Choice(_("Replay"), look="main", go=address("replay", deal.id))]
    more = [Choice(_("Export the deal"), sheet=address("record", deal.id))]
    if seat is not None and deal.played_out:
        choices.append(Choice(_("Review"), go=address("review", deal.id)))
        more = [*challenge_on(deal), *more]
        if outcome := await scorer.outcome(deal):
            steps = [replace(each, look="") for each in outcome_choices(outcome, bot.username)]
            blocks += [*map(Text, outcome_lines(outcome)), Choices(steps)]
    return Page(_("Details"), [*blocks, *sections(result.details(deal)), Choices(more)], choices)


@page("record")
async def record(deal_id: str, /, *, deals: VisibleDeals) -> Page:
    deal, _seat = await deals.find(deal_id)
    about = _(
        "The deck and every move, for a program to replay or to check that the deal was fair."
    )
    blocks = [Text(about), Text(deal.record, "code")]
    return Page(_("Export the deal"), blocks, [Choice(_("Copy"), copy=deal.record)])


@page("replay")
async def replay(deal_id: str, turns: int = 0, /, *, deals: VisibleDeals, seen: Seen) -> Page:
    """The table after that many turns."""
    deal, seat = await deals.find(deal_id)
    last, players = len(deal.moves) // 2, len(deal.seats)
    turns = min(max(turns, 0), last)
    felt = past_felt(deal, seat, 2 * turns)
    if turns and seen == Seen(felt.key, 2 * turns - 2):  # the card is played, and then the flip
        felt = replace(felt, earlier=[past_frame(deal, seat, 2 * turns - 1)])
    said = [Text(lines.told(deal, turns - 1) if turns else _("The cards are dealt."))]
    if turns == last:
        said.append(Text(result.verdict(deal), "strong"))

    def to(turn: int) -> str:
        return address("replay", deal.id, turn) if turn != turns and 0 <= turn <= last else ""

    start, end = (
        Choice(sign, name=name, look="" if to(turn) else "off", swap=to(turn))
        for sign, name, turn in (("«", _("To the start"), 0), ("»", _("To the end"), last))
    )
    title = lines.turn_number((turns - 1) // players + 1, deal.rules) if turns else _("Replay")
    return Page(title, said, [start, *stepping(to(turns - 1), to(turns + 1)), end], [felt])


def _listed(deal: DecidedDeal, visitor: Visitor) -> Row:
    seat = deal.seat_of(visitor.person.id)
    own = None if seat is None else deal.seats[seat]
    return Row(
        ("🚪" if own.left else result.place_mark(own.place)) if own else "",
        wording.occasion(deal, visitor.today),
        str(own.score) if own else "",
        wording.scores(deal),
        go=address("game", deal.id),
    )
