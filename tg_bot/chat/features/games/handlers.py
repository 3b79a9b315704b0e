"""Finding past deals."""

from tg_bot.chat.actions.results import Games, OpenGame, ShowDetails, ShowRecord
from tg_bot.chat.features.games import screens
from tg_bot.chat.flows import Asker, Here, Replies
from tg_bot.chat.routes import handles
from tg_bot.chat.screens.result import record_screen
from tg_bot.contests.rivals import Rivals
from tg_bot.errors import Refusal
from tg_bot.results.history import History
from tg_bot.tables import Roster, Tables
from tutor.wording.language import N_


@handles(Games, cost=2)
async def games(
    action: Games,
    asker: Asker,
    here: Here,
    history: History,
    rivals: Rivals,
    roster: Roster,
    replies: Replies,
) -> None:
    private = asker.about.private
    past = await (
        history.of_person(asker.person) if private else history.of_group(asker.about.chat)
    )
    page = await history.page(past, screens.PAGE, action.before)
    seats = await roster.seating(asker.user) if private and not page.deals else []
    playing = next((table for table in reversed(seats) if table.playing), None)
    tallies = await rivals.of(asker.person) if private else None
    screen = screens.games(page, await here.today(), tallies, playing)
    await replies.show(screen, aside=not action.before)  # only its own pages replace a message


@handles(OpenGame)
async def open_game(
    action: OpenGame, asker: Asker, here: Here, history: History, replies: Replies
) -> None:
    deal = await history.visible(action.deal, asker.person.id, asker.about.chat)
    own = deal.seat_of(asker.person.id) is not None
    await replies.show(screens.game(deal, await here.today(), Games(action.before), own=own))


@handles(ShowDetails)
async def show_details(
    action: ShowDetails, asker: Asker, tables: Tables, history: History, replies: Replies
) -> None:
    await tables.result(action.deal)  # files it, if the table's job has yet to
    deal = await history.visible(action.deal, asker.person.id, asker.about.chat)
    own = deal.seat_of(asker.person.id) is not None
    await replies.show_privately(screens.details(deal, own=own), aside=True)


@handles(ShowRecord)
async def record(
    action: ShowRecord, asker: Asker, here: Here, history: History, replies: Replies
) -> None:
    if action.deal:
        deal = await history.visible(action.deal, asker.person.id, asker.about.chat)
    elif not (deal := await history.deals.get(await here.last_deal())).seats:
        raise Refusal(N_("No deal has been finished yet."))
    await replies.show(record_screen(deal), aside=True)
