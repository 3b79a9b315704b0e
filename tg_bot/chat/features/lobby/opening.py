"""Opening a table."""

from contextlib import suppress
from dataclasses import dataclass, replace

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


@dataclass(frozen=True)
class GroupTables:
    asker: Asker
    here: Here
    tables: Tables
    chats: Chats

    async def open(self) -> Table:
        """A new table takes the place of the last one here."""
        request, place, old = self.asker.request, self.asker.place, await self.here.table()
        _check_replaceable(old, self.asker.user)
        language = await self.here.language()
        chat = await self.chats.change(place.chat, lambda chat: chat.with_topic(place.topic))
        # An anonymous admin opens an empty table, and sits down by tapping Join.
        opener = self.asker.caller_or_anonymous
        table = await self.tables.open_in_group(
            opener, chat.options, str(place), request.title, emblem=bool(place.topic)
        )
        if old.venue.home and old.id != table.id:
            await self.tables.close(old.id)

        def showing_it(room: Room) -> Room:
            if room.table != old.id:
                return room
            room = room.with_messages(thread=request.thread)
            return replace(room, table=table.id, language=language)

        if (await self.here.change_room(showing_it)).table != table.id:  # another came first
            await self.tables.close(table.id)
            raise Refusal(ALREADY_OPEN)
        for seat in self.tables.still_waiting(old):  # they were promised this game
            with suppress(Refusal):
                await self.tables.sit(Caller(seat.user, seat.name, group=place.chat), table.deal_id)
        return table


@handles(New)
async def new(
    action: New,
    asker: Asker,
    solo: SoloGames,
    group: GroupTables,
    own_hand: OwnHand,
    replies: Replies,
) -> None:
    if asker.place.private:
        asker.about = asker.place
        await solo.begin(giving_up=action.deal if action.over_again else "")
    else:
        await own_hand.send_if_private(await group.open())
    if action.from_menu or not asker.place.private:
        await replies.close_menu()


def _check_replaceable(old: Table, user: int) -> None:
    if old.in_lobby:
        raise Refusal(ALREADY_OPEN)
    if old.live and not old.deserted and not old.seats_user(user):
        raise Refusal(
            N_("A game is on. Send /table to see it, and tap “I'm next” to play after it.")
        )
    if old.live and not old.deserted:
        raise Refusal(N_("A game is on. Send /table to see it, or /stop to end it."))
