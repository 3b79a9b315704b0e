"""Tables on a real store with no Telegram, and a clock that only the test moves."""

import math
from random import Random

import pytest

from tg_bot.hosting.clock import Clock, SteadyClock
from tg_bot.people.options import Options
from tg_bot.searches import SearchPool
from tg_bot.storage.embedded import open_embedded
from tg_bot.storage.store import Store
from tg_bot.storage.worker import Worker
from tg_bot.tables.operations import Caller, Tables
from tg_bot.tables.roster import Roster
from tg_bot.tables.timekeeper import FrontEnd, Timekeeper
from tg_bot.wiring import Supplier

GROUP = -5


class House:
    """Also the tables' only front end."""

    def __init__(self):
        self.now = self.reachable = 1000.0
        self.shown, self.searches = [], SearchPool()
        names = ("Mei", "Jon", "Ane", "Ming", "Sam")
        self.people = [Caller(user, name, group=GROUP) for user, name in enumerate(names, 1)]

    def supplier(self, store):
        things = {Store: store, SearchPool: self.searches, Random: Random(3), Clock: store.clock}
        return Supplier(things | {SteadyClock: SteadyClock(store.clock, math.inf), FrontEnd: self})

    async def show(self, table):
        self.shown.append(table)

    async def reachable_since(self, table):
        return self.reachable

    async def lobby(self, players=2, **options):
        opener, *others = self.people[:players]
        table = await self.tables.open_in_group(opener, Options(**options), "here", "Cards")
        for person in others:
            table = await self.tables.sit(person, table.deal_id)
        return table

    async def dealt(self, players=2, **options):
        return await self.tables.deal(self.people[0], (await self.lobby(players, **options)).id)

    def on_turn(self, table):
        return self.people[table.to_play.user - 1]

    async def play(self, table, turns=1):
        for _ in range(turns):
            table = await self.tables.play(self.on_turn(table), table.deal_id, table.step, 0)
        return await self.wait(table, 0)

    async def wait(self, table, seconds):
        self.now += seconds
        await self.worker.drain()
        return await self.tables.get(table.id)


@pytest.fixture
async def house(tmp_path):
    house = House()
    async with open_embedded(tmp_path, lambda: house.now) as store:
        house.store, house.worker = store, Worker(store)
        house.get = house.supplier(store).get
        house.tables, house.roster = house.get(Tables), house.get(Roster)
        house.worker.jobs["table"] = house.get(Timekeeper).run
        yield house
    house.searches.close()
