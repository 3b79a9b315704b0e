"""Tables put straight into the store, as a group's second deal would leave them."""

import time
from dataclasses import replace
from random import Random

from benchmarks.crowd import Party, seed_options
from engine import Rules
from tg_bot.handlers.context import REMEMBERED
from tg_bot.playground import Telegram
from tg_bot.playground.model import BOT, Content
from tg_bot.shelves import Shelves
from tg_bot.state import play
from tg_bot.state.options import Options
from tg_bot.state.place import Place
from tg_bot.state.room import Room, Window
from tg_bot.state.table import Seat, Table
from tg_bot.storage.documents import DAY
from tg_bot.storage.store import Store

# Real user and update ids have about this many digits, and digits are bytes.
LONG_ID = 900_000_000


async def seat(
    telegram: Telegram,
    shelves: Shelves,
    party: Party,
    turns: int,
    random: Random,
    *,
    pictures: bool,
) -> Room:
    """Store a deal `turns` in, with every hand open. The bot then draws it all."""
    place, users = Place(party.group.id), [player.user for player in party.players]
    options = await seed_options(shelves, place.chat, pictures=pictures)
    seats = tuple(Seat(user.id, user.name) for user in users)
    table, windows = _table(seats, options, turns, random), {}
    for user in users:
        await shelves.people.change(user.id, lambda person: person.sitting_at(place))
        blank = telegram.post(party.group, BOT, Content("One moment…"), 0, user.id)
        windows[user.id] = Window(table.id, ephemeral=True, message=blank.id)
    room = Room(
        place,
        title=party.group.title,
        table=table,
        last_finished=_table(seats, options, Rules(len(seats)).turns, random),
        windows=windows,
        handled=tuple(f"{LONG_ID + number}.1" for number in range(REMEMBERED)),
    )
    return await shelves.rooms.change(place, lambda _: room)


async def store_idle_copies(store: Store, rooms: list[Room], copies: int) -> None:
    """Copies of `rooms` in other chats, each scheduled, but not for a day."""
    shelf, due = Shelves(store).rooms, time.time() + DAY
    for copy in range(1, copies + 1):
        for room in rooms:
            place = Place(room.place.chat - copy * LONG_ID)
            claim = await store.create_claimed(f"room:{place}", b"", DAY)
            assert claim
            await shelf.release(claim, place, b"", replace(room, place=place), due)


def _table(seats: tuple[Seat, ...], options: Options, turns: int, random: Random) -> Table:
    now, opener = time.time(), seats[0].user
    lobby = Table(f"{random.getrandbits(48):012x}", options, now, opener, seats)
    table = play.deal(lobby, opener, random, now)
    deal = table.deal
    for _ in range(turns):
        deal = deal.take_turn(random.choice(deal.moves))
    return replace(table, moves=tuple(str(moved.move) for moved in deal.board.moves))
