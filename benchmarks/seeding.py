"""Tables put straight into the store, as their second deal would leave them."""

import time
from dataclasses import replace
from functools import partial
from random import Random

from benchmarks.mix import Game
from harness.crowd import TURNS, seed_options
from tg_bot.chat.state.hand import Hand, HandKey
from tg_bot.chat.state.place import Place
from tg_bot.chat.state.stored import Stored
from tg_bot.playground import Telegram
from tg_bot.playground.model import BOT, Content
from tg_bot.storage.store import DAY, Store
from tg_bot.tables import play, seating
from tg_bot.tables.operations import REMEMBERED_REQUESTS
from tg_bot.tables.options import Options
from tg_bot.tables.records import Records
from tg_bot.tables.table import Seat, Table

# Real user and update ids have about this many digits, and digits are bytes.
LONG_ID = 900_000_000


async def seat(
    telegram: Telegram,
    store: Store,
    game: Game,
    random: Random,
    *,
    pictures: bool,
    hands: bool = True,
) -> Table:
    """Store a deal at a random turn, with every hand open or none. The bot then draws it all."""
    stored, records = Stored(store), Records(store)
    place, users, solo = Place(game.chat.id), game.users, game.chat.is_private
    lobby = Table(
        f"{random.getrandbits(48):012x}",
        kind="solo",
        options=await seed_options(
            stored, place.chat, pictures=pictures, turn_seconds=Options().turn_seconds
        ),
        opener=users[0].id,
        seats=tuple(Seat(user.id, user.name) for user in users),
        stopped=False,
    )
    if solo:
        await stored.people.change(lobby.opener, partial(replace, level="expert"))
    else:
        lobby = replace(lobby, kind="group", group=place.chat, home=str(place), title="Cards")
    if game.with_expert:
        lobby = seating.add_computer(lobby, lobby.opener, "expert")
    first = _played(play.deal(lobby, lobby.opener, random, 0), None, random)
    second = play.deal_again(first, lobby.opener, lobby.options, random, time.time())
    handled = tuple(f"{LONG_ID + number}.play" for number in range(REMEMBERED_REQUESTS))
    table = replace(_played(second, random.randrange(TURNS), random), handled=handled)
    await records.tables.change(table.id, lambda _: table)
    for user in users:
        await records.note_seat(user.id, table)
    for user in users if hands else ():
        blank = telegram.post(game.chat, BOT, Content("One moment…"), 0, None if solo else user.id)
        opened = partial(Hand.moved_to, chat=place.chat, message=blank.id, deal=table.deal_id)
        await stored.hands.change(HandKey(table.id, user.id), opened)
    if not solo:
        await stored.rooms.change(place, partial(replace, table=table.id, record=first.record))
    return table


async def store_idle_copies(store: Store, tables: list[Table], copies: int) -> None:
    """Copies of `tables`, each scheduled, but not for a day."""
    for table in tables:
        raw = await store.get(f"table:{table.id}")
        for copy in range(copies):
            claim = await store.create_claimed(f"table:{table.id}{copy}", raw, DAY)
            assert claim
            await store.release(claim, raw, raw, DAY, time.time() + DAY)


def _played(table: Table, turns: int | None, random: Random) -> Table:
    """`turns` in or, with None, finished and filed."""
    deal = table.deal
    for _ in range(deal.rules.turns if turns is None else turns):
        deal = deal.take_turn(deal.richest(random.choice(deal.moves).card))  # as the buttons do
    moves = tuple(str(moved.move) for moved in deal.board.moves)
    return replace(table, moves=moves, filed=turns is None)
