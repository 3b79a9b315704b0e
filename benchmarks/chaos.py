"""Deals played through crashes and faults, then audited: `python -m benchmarks.chaos`.

The seed fixes the parties and the order of the blows. It cannot fix the timing, or the decks,
which the bot draws from the system's secure source.
"""

import asyncio
import time
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer

from benchmarks import audit
from benchmarks.crowd import Party, seed_options
from benchmarks.programs import Program, bots
from engine import Rules
from tests.programs import RedisServer
from tg_bot.chat.state.stored import Stored
from tg_bot.playground import Flood, LostReply, Snapshot, Telegram, serve
from tg_bot.storage.opening import open_redis
from tg_bot.storage.store import Store

# A 429 slows a group to its public budget, hands included, so its deal takes minutes.
FAULTS = {500: 6, 502: 6, LostReply(): 12, Flood(2): 1}
# A send is spoilt more often than other calls: there are few, and only they can leave strays.
SEND_RISK = 4
PRIVATE_SHARE = 0.3
SETTLE_SECONDS = 90


@dataclass(frozen=True)
class Plan:
    deals: int = 1000
    tables: int = 100
    processes: int = 1
    kills: int = 30
    redis_restarts: int = 10
    fault_rate: float = 0.02
    seed: int = 1
    flood_groups: bool = True
    look_every: float = 2  # seconds, on average, between a party's looks at its screens
    deal_seconds: float = 900  # a deal that takes longer is stuck


@dataclass
class Outcome:
    counts: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)


class Chaos:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._outcome = plan, Outcome()
        self._random = Random(plan.seed)
        self._telegram = Telegram(inspect=self._spoil)
        self._telegram.scramble(plan.seed)
        self._parties: list[Party] = []
        self._redis_up = asyncio.Lock()

    async def run(self, folder: Path) -> Outcome:
        async with AsyncExitStack() as stack:
            enter = stack.enter_async_context
            self._redis = stack.enter_context(RedisServer(folder, "--appendfsync", "always"))
            url = await enter(serve(self._telegram))
            self._bots = await enter(bots(folder, url, self._redis.url, self._plan.processes))
            playing = asyncio.create_task(self._play_all())
            stack.callback(playing.cancel)
            await self._strike_blows(playing)
            await playing
            await self._audit(await enter(open_redis(self._redis.url)))
        return self._outcome

    async def _play_all(self) -> None:
        numbers = iter(range(self._plan.deals))

        async def host_deals() -> None:
            for number in numbers:
                if not await self._play(Random(f"{self._plan.seed}:{number}")):
                    return  # so that a dead bot costs one deal's time, and not every deal's

        async with asyncio.TaskGroup() as hosts:
            for _ in range(self._plan.tables):
                hosts.create_task(host_deals())

    async def _play(self, random: Random) -> bool:
        party = Party(self._telegram, random, PRIVATE_SHARE)
        self._parties.append(party)
        async with self._redis_up, open_redis(self._redis.url) as store:
            await seed_options(Stored(store), party.group.id)
        party.open_table()
        deadline = time.monotonic() + self._plan.deal_seconds
        while not party.finished and time.monotonic() < deadline:
            party.look()
            await asyncio.sleep(random.uniform(0, 2 * self._plan.look_every))
        return party.finished

    async def _strike_blows(self, playing: asyncio.Task[None]) -> None:
        """Blows fall by the cards tapped so far, so a slow machine gets as many as a fast one."""
        plan, random = self._plan, Random(self._plan.seed)
        blows = [self._kill_bot] * plan.kills + [self._restart_redis] * plan.redis_restarts
        random.shuffle(blows)
        moments = sorted(random.uniform(0, 0.9 * plan.deals * Rules(2).turns) for _ in blows)
        while not playing.done():
            await asyncio.sleep(random.uniform(0, 0.2))
            for bot in self._bots:
                bot.check_alive()
            self._telegram.calls.clear()  # too many to keep
            self._telegram.updates.clear()
            if blows and sum(len(party.attempts) for party in self._parties) > moments[0]:
                del moments[0]
                await blows.pop()()

    async def _kill_bot(self) -> None:
        bot: Program = self._random.choice(self._bots)
        await bot.kill()
        await bot.start()
        self._outcome.counts["bot kills"] += 1

    async def _restart_redis(self) -> None:
        async with self._redis_up:
            self._redis.kill()
            await asyncio.sleep(self._random.uniform(0.1, 2))
            await asyncio.to_thread(self._redis.start)
        self._outcome.counts["Redis restarts"] += 1

    def _spoil(self, method: str, params: dict[str, Any]) -> None:
        """The playground calls this as a request arrives, so the fault strikes that request."""
        risk = self._plan.fault_rate * (SEND_RISK if method.startswith("send") else 1)
        if self._parties and self._random.random() < risk:
            [fault] = self._random.choices(list(FAULTS), list(FAULTS.values()))
            in_group = params.get("chat_id", 0) < 0
            if self._plan.flood_groups or not (in_group and isinstance(fault, Flood)):
                self._telegram.fail(method, fault)
                self._outcome.counts["spoilt calls"] += 1

    async def _audit(self, store: Store) -> None:
        await self._settle(store)
        counts, problems = self._outcome.counts, self._outcome.problems
        published: dict[int, list[Snapshot]] = defaultdict(list)
        for shown in self._telegram.published:
            published[shown.chat_id].append(shown)
        for party in self._parties:
            game = await audit.stored_game(store, party.group.id)
            found = [*audit.stuck(game.table), *audit.stale_tables(game, party.tables)]
            if game.table.deck:
                found += audit.wrong_moves(game.table, party.attempts)
                found += audit.leaks(game.table, published[party.group.id])
            problems += (f"{party.group.id}: {complaint}" for complaint in found)
            counts["deals finished"] += party.finished
            counts["hands reopened"] += party.reopened
            for attempt in party.attempts:
                route = "in groups" if attempt.tap.message.receiver else "in private"
                counts[f"moves accepted {route}"] += attempt.accepted
        counts["public snapshots"] = len(self._telegram.published)
        if unplayed := self._plan.deals - counts["deals finished"]:
            problems.append(f"{unplayed} deals were not finished")
        for bot in self._bots:
            if crash := bot.log.read_text().partition("Traceback")[2]:
                problems.append(f"the bot logged a crash{crash[:3000]}")

    async def _settle(self, store: Store) -> None:
        """Give the bot time, with nobody tapping, to tidy up after the last deals."""
        untidy, deadline = self._parties, time.monotonic() + SETTLE_SECONDS
        while (untidy or self._telegram.pending) and time.monotonic() < deadline:
            await asyncio.sleep(0.5)
            games = [(party, await audit.stored_game(store, party.group.id)) for party in untidy]
            untidy = [party for party, game in games if any(audit.stale_tables(game, party.tables))]


def main(
    deals: Annotated[int, typer.Option(min=1)] = Plan.deals,
    tables: Annotated[int, typer.Option(min=1, help="Deals in play at once.")] = Plan.tables,
    processes: Annotated[int, typer.Option(min=1, help="Several use a webhook.")] = Plan.processes,
    kills: Annotated[int, typer.Option(min=0, help="SIGKILLs of the bot.")] = Plan.kills,
    redis_restarts: Annotated[int, typer.Option(min=0)] = Plan.redis_restarts,
    fault_rate: Annotated[float, typer.Option(help="Share of calls spoilt.")] = Plan.fault_rate,
    seed: int = Plan.seed,
) -> None:
    """Play deals through crashes and faults, and check that no game was harmed."""
    plan, start = (
        Plan(deals, tables, processes, kills, redis_restarts, fault_rate, seed),
        time.time(),
    )
    with TemporaryDirectory(prefix="chinese-ten-chaos-") as folder:
        outcome = asyncio.run(Chaos(plan).run(Path(folder)))
    for name, count in sorted(outcome.counts.items()):
        print(f"{count:7,} {name}")
    print(*outcome.problems[:20], sep="\n")
    print(f"{len(outcome.problems)} problems in {time.time() - start:.0f} s")
    raise typer.Exit(bool(outcome.problems))


if __name__ == "__main__":
    typer.run(main)
