"""What the views learn from the mere arrival of a request."""

from dataclasses import dataclass, replace
from functools import partial

from tg_bot.chat.request import Request
from tg_bot.chat.state.hand import Hand, HandKey, Hands
from tg_bot.chat.state.room import Room, Rooms
from tg_bot.hosting.clock import Clock
from tg_bot.people import People, Person
from tg_bot.tables.roster import Players


@dataclass(frozen=True)
class SignsOfLife:
    rooms: Rooms
    hands: Hands
    people: People
    players: Players
    clock: Clock

    async def note(self, request: Request, person: Person) -> None:
        if request.kind in ("command", "text") and not request.ephemeral:
            typed = partial(Room.after_typed, message=request.message, now=self.clock())
            await self.rooms.change(request.place, typed)
        elif request.tap and request.place.private:
            tapped = partial(Room.after_private_tap, message=request.message)
            await self.rooms.change(request.place, tapped)
        if person.blocked and request.place.private:
            # Cleared first, as a hand that is refused again sets it again.
            await self.people.change(person.user, partial(replace, blocked=False))
            for table in (await self.players.get(person.user)).tables:
                await self.hands.change(HandKey(table, person.user), Hand.unblocked)
