"""Opening a table."""

from contextlib import suppress
from dataclasses import replace

from tg_bot.chat.actions.tables import New
from tg_bot.chat.flows import Asker, Here, OwnHand, Replies
from tg_bot.chat.flows.solo import SoloGames
from tg_bot.chat.routes import handles
from tg_bot.chat.state.room import Room
from tg_bot.errors import Refusal
from tg_bot.people import Chats
from tg_bot.tables import Caller, Table, Tables
from tutor.wording.language import N_

ALREADY_OPEN = N_("A table is open already. Tap Join on it, or send /table to find it.")


@handles(New)
async def new(
    action: New,
    asker: Asker,
    solo: SoloGames,
    here: Here,
    tables: Tables,
    chats: Chats,
    own_hand: OwnHand,
    replies: Replies,
) -> None:
    if asker.place.private:
        asker.about = asker.place
        await solo.begin(giving_up=action.deal if action.over_again else "")
    else:
        await own_hand.send_if_private(await _open_in_group(asker, here, tables, chats))
    if action.from_menu or not asker.place.private:
        await replies.close_menu()


async def _open_in_group(asker: Asker, here: Here, tables: Tables, chats: Chats) -> Table:
    """A new table takes the place of the last one here."""
    request, place, old = asker.request, asker.place, await here.table()
    _check_replaceable(old, asker.user)
    language = await here.language()
    chat = await chats.change(place.chat, lambda chat: chat.with_topic(place.topic))
    # An anonymous admin opens an empty table, and sits down by tapping Join.
    opener = asker.caller_or_anonymous
    table = await tables.open_in_group(
        opener, chat.options, str(place), request.title, emblem=bool(place.topic)
    )
    if old.venue.home and old.id != table.id:
        await tables.close(old.id)

    def showing_it(room: Room) -> Room:
        if room.table != old.id:
            return room
        room = room.with_messages(thread=request.thread)
        return replace(room, table=table.id, language=language)

    if (await here.change_room(showing_it)).table != table.id:  # another came first
        await tables.close(table.id)
        raise Refusal(ALREADY_OPEN)
    for seat in tables.still_waiting(old):  # they were promised this game
        with suppress(Refusal):
            await tables.sit(Caller(seat.user, seat.name, group=place.chat), table.deal_id)
    return table


def _check_replaceable(old: Table, user: int) -> None:
    if old.in_lobby:
        raise Refusal(ALREADY_OPEN)
    if not old.live or old.deserted:
        return
    if old.seats_user(user):
        raise Refusal(N_("A game is on. Send /table to see it, or /stop to end it."))
    raise Refusal(N_("A game is on. Send /table to see it, and tap “I'm next” to play after it."))
