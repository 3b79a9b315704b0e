"""Opening a table."""

from contextlib import suppress
from dataclasses import replace

from tg_bot.chat.actions.tables import New
from tg_bot.chat.flows import Asker, Here, OwnHand, Replies
from tg_bot.chat.flows.solo import SoloGames
from tg_bot.chat.routes import handles
from tg_bot.chat.state.room import MAX_SLOTS, Room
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
    """A new table takes the place of one that is over, or else stands beside the others."""
    request, place, standing = asker.request, asker.place, await here.all_tables()
    in_use = {index: table for index, table in enumerate(standing) if tables.in_use(table)}
    index = _free_slot(standing, in_use, asker.user)
    beside = {i: table for i, table in in_use.items() if i != index}
    index = index if beside else 0
    replaced = [table for i, table in enumerate(standing) if i not in beside]
    language = await here.language()
    chat = await chats.change(place.chat, lambda chat: chat.with_topic(place.topic))
    # An anonymous admin opens an empty table, and sits down by tapping Join.
    opener, number = asker.caller_or_anonymous, index + 1 if beside else 0
    table = await tables.open_in_group(
        opener, chat.options, str(place), request.title, emblem=bool(place.topic), number=number
    )
    for other_index, other in beside.items():
        await tables.set_number(other.id, other_index + 1)
    for old in replaced:
        if old.venue.home and old.id != table.id:
            await tables.close(old.id)

    def showing_it(room: Room) -> Room:
        if room.tables != [each.id for each in standing]:
            return room
        room = room.with_table(index, table.id).with_slot(index, thread=request.thread)
        return replace(room, language=language)

    if table.id not in (await here.change_room(showing_it)).tables:  # another table was first
        await tables.close(table.id)
        raise Refusal(ALREADY_OPEN)
    await tables.give_up_other_places(opener, table)
    # Whoever waited at a replaced table was promised this game.
    for seat in (seat for old in replaced for seat in tables.still_waiting(old)):
        with suppress(Refusal):
            await tables.sit(Caller(seat.user, seat.name, group=place.chat), table.deal_id)
    return table


def _free_slot(standing: list[Table], in_use: dict[int, Table], user: int) -> int:
    """Raises `Refusal` if the user has a seat, could take one, or every slot is busy."""
    busy = [table for table in standing if table.live and not table.deserted]
    if any(table.is_dealt and table.seats_user(user) for table in busy):
        raise Refusal(N_("A game is on. Send /table to see it, or /stop to end it."))
    lobbies = [table for table in busy if table.in_lobby and user not in table.removed]
    if any(table.has_room or table.seats_user(user) for table in lobbies):
        raise Refusal(ALREADY_OPEN)
    if len(busy) >= MAX_SLOTS:
        reason = N_("All {count} tables here are in use. Tap “I'm next” on one to play after it.")
        raise Refusal(reason, count=MAX_SLOTS)
    free = [index for index, table in enumerate(standing) if table not in busy]
    own = [index for index in free if standing[index].involves(user)]
    unwanted = [index for index in free if index not in in_use or standing[index].deserted]
    # Beside a game, a table that has only just finished is left for its players' rematch.
    added = [len(standing)] if busy and len(standing) < MAX_SLOTS else []
    return next(iter([*own, *unwanted, *added, *free]), 0)
