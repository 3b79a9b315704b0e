"""A table whose deal is decided, or whose game was stopped, and what comes next."""

from dataclasses import replace

from tg_bot.contests.scoring import Outcome
from tg_bot.errors import Refusal
from tg_bot.miniapp.chat_side import ChatSide
from tg_bot.miniapp.felt import Felt
from tg_bot.miniapp.members import NOT_YOURS, Members
from tg_bot.miniapp.outcomes import challenge_on, contest_choice, outcome_choices, sections
from tg_bot.miniapp.page import Banner, Block, Choice, Choices, Next, Page, Row, Rows, Text
from tg_bot.miniapp.pages.table.places import place_choices
from tg_bot.miniapp.routes import action, address, page
from tg_bot.results.deal import DecidedDeal
from tg_bot.tables import Table, Tables, table_id
from tg_bot.tables.own_games import OwnGames
from tg_bot.wording import lines, result
from tg_bot.wording.contests import outcome_lines, triumph
from tutor.wording.language import _


def result_page(
    table: Table, deal: DecidedDeal, felt: Felt, user: int, outcome: Outcome | None, username: str
) -> Page:
    """The next step and Review stay at the bottom. Other choices come after the podium."""
    own = next((table.name_of(seat) for seat in table.seats if seat.user == user), None)
    lead, *more = (
        outcome_lines(outcome) if outcome else [result.verdict(deal), *result.what_next(table)]
    )
    if outcome and (cheer := triumph(outcome)):
        lead, more = cheer, [lead, *more]
        felt = replace(felt, winners=[table.seat_of(user)])
    step, *others = (
        outcome_choices(outcome, username) if outcome else _next_steps(table, deal, user)
    )
    podium = [Row(*finish, own=finish.name == own) for finish in result.podium(deal)]
    details = Choice(_("Details"), sheet=address("details", deal.id))
    blocks: list[Block] = [
        Text(lead, "heading"),
        Rows([replace(row, mark="") for row in podium] if outcome else podium),
        *map(Text, more),
        *([Choices(others)] if others else []),
    ]
    review = [Choice(_("Review"), go=address("review", deal.id))] if user in table.users else []
    return Page(lines.table_name(table, user), blocks, [*review, details, step], [felt])


def stopped_page(table: Table, user: int) -> Page:
    why, *scores = lines.ended(table)
    which = table.venue.contest
    step, *others = [contest_choice(which)] if which else _new_games(table)
    return Page(lines.table_name(table, user), [Banner(why, " ".join(scores), [step])], others)


def _next_steps(table: Table, deal: DecidedDeal, user: int) -> list[Choice]:
    if table.venue.contest:
        return [_home_choice()]
    if table.stopped:
        return _new_games(table)
    if not table.seats_user(user):
        return place_choices(table, user) or [_home_choice()]
    again = Choice(result.again_label(table), look="main", act=address("rematch", table.deal_id))
    return [again, *challenge_on(deal)]


def _new_games(table: Table) -> list[Choice]:
    """Another game of the same kind. A group's can be opened only in the group."""
    friend = Choice(_("Play a friend"), act="invite")
    computer = Choice(_("Play the computer"), act="solo")
    first, second = (computer, friend) if table.venue.kind == "solo" else (friend, computer)
    return [replace(first, look="main"), second, replace(_home_choice(), look="")]


def _home_choice() -> Choice:
    return Choice(_("What next?"), look="main", go="home")


@action("rematch", cost=2)
async def rematch(
    deal: str, /, *, members: Members, games: OwnGames, tables: Tables, chat: ChatSide
) -> Next:
    caller = await members.caller_at(deal)
    if not await games.wants_other_opponents(caller.user, await tables.get(table_id(deal))):
        await chat.dealt_again(table := await tables.deal_again(caller, deal))
    elif await games.solo_under_way(caller.user):
        return Next(sheet="game-is-on")
    else:
        table = await games.begin_solo(caller)
    return Next(swap=address("table", table.id))


@page("details")
async def details(deal_id: str, /, *, members: Members, tables: Tables) -> Page:
    """It stays as it is when the table deals again."""
    table, deal = await members.table(table_id(deal_id)), await tables.result(deal_id)
    # At a friends' table, a newcomer has no right to the deals before theirs.
    if not deal or not (table.venue.group or deal.seat_of(members.visitor.person.id) is not None):
        raise Refusal(NOT_YOURS)
    return Page(_("Details"), sections(result.details(deal)))
