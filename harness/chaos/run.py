"""One chaos run: the deals, the crashes and outages during them, and the audit after.

The seed fixes the parties and the order of the blows. It cannot fix the timing, or the decks,
which the bot draws from the system's secure source.
"""

import asyncio
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeVar

from harness.bots import Bot, bots
from harness.chaos import audit
from harness.chaos.mishaps import Mishaps
from harness.chaos.witness import Witness
from harness.crowd import TURNS, Friends, Habits, Party, Players
from harness.redis_servers import RedisNodes, RedisServer
from harness.store import Store, open_redis, read_deal, set_options
from tg_bot.playground import serve

HABITS = Habits(prefer_private=0.15, hide_ephemerals=0.08, no_language=0.2, nap=0.02)
# Shares of parties.
BY_LINK, BASIC_GROUP, COMMAND_DROPPED, AS_TEXT = 0.15, 0.3, 0.2, 0.15
PACE = 25 / 30  # the bot's default, against Telegram's limit
DEAL_EVERY = 0.5  # the fewest seconds between the starts of two deals
BEHIND = 20  # the bot is behind when more updates than this are waiting
SETTLE_SECONDS = 180

Item = TypeVar("Item")


@dataclass(frozen=True)
class Plan:
    deals: int = 1000
    tables: int = 100
    processes: int = 1
    kills: int = 30
    redis_restarts: int = 10
    outages: tuple[float, ...] = (3, 10, 20, 50, 110)  # in seconds
    fault_rate: float = 0.02
    overall_limit: int = 180
    seed: int = 1
    turn_limits: tuple[int, ...] = (0, 30, 90)  # each table has one of these
    scale: float = 1  # of the players' pauses and the mishaps' lengths
    deal_seconds: float = 900  # a deal is stuck if it lasts this long with no blow
    failovers: int = 0  # with any, Redis is a cluster with replicas, and these replace its restarts


@dataclass
class Outcome:
    counts: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)


class Chaos:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._outcome = plan, Outcome()
        self._random, self._telegram = Random(plan.seed), Witness()
        self._mishaps = Mishaps(self._telegram, self._random, plan.scale)
        self._telegram.inspect = self._mishaps.spoil
        self._telegram.overall_limit = plan.overall_limit
        self._telegram.queue.scramble(plan.seed, double=0.1, reorder=0.1)
        self._parties: list[Players] = []
        self._struck_at = 0.0
        self._redis_up, self._beginning = asyncio.Lock(), asyncio.Lock()

    async def run(self, folder: Path) -> Outcome:
        plan = self._plan
        async with AsyncExitStack() as stack:
            enter = stack.enter_async_context
            kind = partial(RedisNodes, replicas=True) if plan.failovers else RedisServer
            self._redis = stack.enter_context(kind(folder, "--appendfsync", "always"))
            url, pace = await enter(serve(self._telegram)), PACE * plan.overall_limit
            self._bots = await enter(bots(folder, url, self._redis.url, plan.processes, pace))
            self._mishaps.fault_rate = plan.fault_rate
            playing = asyncio.create_task(self._play_all())
            stack.callback(playing.cancel)
            await self._strike_blows(playing)
            await playing
            await self._audit(await enter(open_redis(self._redis.url)))
        self._outcome.counts.update(self._mishaps.counts)
        return self._outcome

    async def _play_all(self) -> None:
        numbers = iter(range(self._plan.deals))

        async def host_deals() -> None:
            for number in numbers:
                random = Random(f"{self._plan.seed}:{number}")
                await self._wait_to_begin()
                party = await self._gather(random)
                playing = tasks.create_task(self._play(party, random))
                if isinstance(party, Party):
                    tasks.create_task(self._mishaps.befall(party, Random(random.random()), playing))
                await playing
                if not party.finished:
                    return  # so that a dead bot costs one deal's time, and not every deal's

        async with asyncio.TaskGroup() as tasks:
            for _ in range(self._plan.tables):
                tasks.create_task(host_deals())

    async def _wait_to_begin(self) -> None:
        """Deals begin one by one, and not while the bot is behind, or a slow machine would spend
        the run on repeated taps."""
        async with self._beginning:
            await asyncio.sleep(DEAL_EVERY * self._plan.scale)
            while self._telegram.pending > BEHIND:  # noqa: ASYNC110
                await asyncio.sleep(1)

    async def _gather(self, random: Random) -> Players:
        limit, pictures = random.choice(self._plan.turn_limits), random.random() >= AS_TEXT
        patience = HABITS.patience * self._plan.scale
        habits = replace(HABITS, nap=HABITS.nap if limit else 0, patience=patience)
        async with self._redis_up, open_redis(self._redis.url) as store:
            if random.random() < BY_LINK:
                party: Players = Friends(self._telegram, random, habits)
            else:
                supergroup = random.random() >= BASIC_GROUP
                party = Party(self._telegram, random, habits, supergroup=supergroup)
            await set_options(store, party.home.id, pictures=pictures, turn_seconds=limit)
        self._parties.append(party)
        self._outcome.counts["tables by link"] += isinstance(party, Friends)
        self._outcome.counts["tables with a turn limit"] += bool(limit)
        return party

    async def _play(self, party: Players, random: Random) -> None:
        start = time.monotonic()

        async def pause() -> bool:
            await asyncio.sleep(random.uniform(0, 3 * self._plan.scale))
            # Each blow starts the turn clocks again, so a sleeper's turn may outlast many.
            return time.monotonic() < max(start, self._struck_at) + self._plan.deal_seconds

        if isinstance(party, Party) and random.random() < COMMAND_DROPPED:
            while not party.messages and await pause():
                pass  # until the bot has said hello
            party.open_table_after_another_bot()
            self._outcome.counts["commands dropped by privacy mode"] += 1
        else:
            party.open_table()
        while await pause() and not party.finished:
            self._telegram.omit_language = random.random() < HABITS.no_language
            party.look()
        longest = f"seconds for the longest deal with {'a' if party.slept else 'no'} sleeper"
        counts = self._outcome.counts
        counts[longest] = max(counts[longest], round(time.monotonic() - start))

    async def _strike_blows(self, playing: asyncio.Task[None]) -> None:
        """Blows fall by the turns played so far, so a slow machine gets as many as a fast one."""
        plan, random = self._plan, Random(self._plan.seed)
        blows: list[Callable[[], Awaitable[None]]] = [
            *[self._kill_bot] * plan.kills,
            *[self._restart_redis] * (0 if plan.failovers else plan.redis_restarts),
            *[self._fail_over] * plan.failovers,
            *(partial(self._cut_off, seconds) for seconds in plan.outages),
        ]
        random.shuffle(blows)
        moments = sorted(random.uniform(0, 0.9 * plan.deals * TURNS) for _ in blows)
        while not playing.done():
            await asyncio.sleep(random.uniform(0, 0.2))
            for bot in self._bots:
                bot.check_alive()
            self._telegram.forget_traffic()
            turns = sum(party.attempts[-1].turn + 1 for party in self._parties if party.attempts)
            if blows and turns > moments[0]:
                del moments[0]
                print(f"{turns:,} turns played, {len(blows)} blows to go", file=sys.stderr)
                await blows.pop()()
                self._struck_at = time.monotonic()

    async def _kill_bot(self) -> None:
        bot: Bot = self._random.choice(self._bots)
        await bot.kill()
        await bot.start()
        self._outcome.counts["bot kills"] += 1

    async def _restart_redis(self) -> None:
        async with self._redis_up:
            self._redis.kill()
            await asyncio.sleep(self._random.uniform(0.1, 2) * self._plan.scale)
            await asyncio.to_thread(self._redis.start)
        self._outcome.counts["Redis restarts"] += 1

    async def _fail_over(self) -> None:
        """A primary dies, its replica takes over, and it comes back as that one's replica."""
        name, cluster = f"chat:{self._random.choice(self._parties).home.id}", self._redis
        assert isinstance(cluster, RedisNodes)
        async with self._redis_up:
            (primary := cluster.holding(name)).kill()
            await asyncio.to_thread(cluster.wait_for_holder, name)
            await asyncio.to_thread(primary.start)
            await asyncio.to_thread(cluster.wait_until_whole)
        self._outcome.counts["Redis failovers"] += 1

    async def _cut_off(self, seconds: float) -> None:
        self._telegram.outage = True
        await asyncio.sleep(seconds)
        self._telegram.outage = False
        self._outcome.counts["outages"] += 1

    async def _audit(self, store: Store) -> None:
        counts, problems = self._outcome.counts, self._outcome.problems
        tables = {party: await read_deal(store, party) for party in self._parties}
        finished = {party: table for party, table in tables.items() if table and table.finished}

        def untrue(party: Players) -> list[str]:
            remains = audit.Remains.of(finished[party], party.messages)
            return list(audit.untrue_endings(finished[party], remains))

        await self._settle(list(finished), untrue)
        strays = []
        for party in self._parties:
            table = await read_deal(store, party)  # an unfinished one may have moved on
            found = list(audit.stuck(table))
            sights = [sight for chat in party.chats for sight in self._telegram.sights[chat]]
            if table:
                found += audit.wrong_moves(table, party.attempts)
                taps = [tap for chat in party.chats for tap in self._telegram.all_taps[chat]]
                found += audit.lost_turns(table, party.slept, sights, taps)
                found += audit.leaks(table, party.attempts, sights)
            if table and table.finished:
                remains = audit.Remains.of(table, party.messages)
                found += audit.untrue_endings(table, remains)
                strays += remains.strays
                counts.update(_tally(party, remains))
            who = f"{party.home.id}, who slept through turns {sorted(party.slept)}"
            problems += (f"{who}: {complaint}" for complaint in found)
            for sight in sights:
                audience = "for one player" if sight.viewer else "in public"
                counts[f"versions of messages {audience}"] += 1
                counts[f"pictures read {audience}"] += sight.pictured is not None

        self._mishaps.fault_rate = 0  # each stray is tapped only once
        for stray in strays:
            audit.tap_stray(self._telegram, stray)
        await self._settle(strays, lambda stray: list(audit.lasting_strays([stray])))
        problems += audit.lasting_strays(strays)
        if unplayed := self._plan.deals - counts["deals finished"]:
            problems.append(f"{unplayed} deals were not finished")
        for bot in self._bots:
            if crash := bot.log.read_text().partition("Traceback")[2]:
                problems.append(f"the bot logged a crash{crash[:3000]}")

    async def _settle(self, items: list[Item], check: Callable[[Item], list[str]]) -> None:
        """Give the bot time, with nobody tapping, to put right what `check` complains of."""
        deadline = time.monotonic() + SETTLE_SECONDS
        while (items or self._telegram.pending) and time.monotonic() < deadline:
            await asyncio.sleep(0.5)
            items = list(filter(check, items))


def _tally(party: Players, remains: audit.Remains) -> Counter[str]:
    counts = Counter(
        f"moves accepted {'in groups' if attempt.tap.message.receiver else 'in private'}"
        for attempt in party.attempts
        if attempt.accepted
    )
    counts["deals finished"] = 1
    counts["turns slept through"] = len(party.slept)
    counts["taps on a stale hand"] = party.stale_taps
    counts["left: second copies of a result"] = len(remains.true) - len(
        {m.chat for m in remains.true}
    )
    counts["left: strays, then tapped"] = len(remains.strays)
    counts["left: blank ephemerals"] = len(remains.blanks)
    counts["left: out of reach after an upgrade"] = len(remains.out_of_reach)
    return counts
