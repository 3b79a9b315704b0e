"""One process under a steady load: `python -m benchmarks.load`. Linux only.

Every table takes one turn in each round, at a random moment of its own. There are three phases:
the bot; the bot with ten times as many tables stored; and a bare program that repeats the calls of
the first phase. All turns are mid-deal: no lobby, hint or computer's move is measured.
"""

import asyncio
import gc
import math
import pickle
import sys
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Annotated, TypeVar

import typer
from redis import Redis

from benchmarks import seeding
from benchmarks.bare import Script
from benchmarks.crowd import Party
from benchmarks.programs import Program, bots
from engine import Rules
from tests.programs import RedisServer
from tg_bot.playground import TOKEN, Call, Tap, Telegram, serve
from tg_bot.storage.opening import open_redis

P99_MS, CPU_RATIO, TABLE_BYTES = 250, 1.5, 4096
FLAT = 1.15  # how much dearer a turn may seem with more tables stored, allowing for noise
STORED_FACTOR = 10
IDLE_SECONDS = 180

Item = TypeVar("Item")


@dataclass(frozen=True)
class Phase:
    """`taps` has None for a turn that fell due before any hand offered it."""

    taps: list[Tap | None]
    calls: list[Call]
    cpu_seconds: float

    @property
    def cpu_ms(self) -> float:
        return 1000 * self.cpu_seconds / len(self.taps)

    @property
    def missed(self) -> int:
        return sum(not (tap and "flipped" in tap.text) for tap in self.taps)

    @property
    def methods(self) -> Counter[str]:
        """Less polls, whose number depends on how updates happen to bunch."""
        return Counter(call.method for call in self.calls if call.method != "getUpdates")

    def answer_ms(self, quantile: float) -> float:
        waits = sorted(
            tap.answered_at - tap.made_at if tap and tap.answered_at else math.inf
            for tap in self.taps
        )
        return 1000 * waits[math.ceil(quantile * len(waits)) - 1]

    def __str__(self) -> str:
        counts = Counter(call.method for call in self.calls)
        calls = ", ".join(f"{count} {method}" for method, count in sorted(counts.items()))
        refused = sum(call.status != 200 for call in self.calls)
        return (
            f"{len(self.taps)} turns, {self.cpu_ms:.2f} ms of CPU each; answers in "
            f"{self.answer_ms(0.5):.0f} ms (p50), {self.answer_ms(0.99):.0f} ms (p99)\n"
            f"    {calls}; {refused} refused"
        )


class Load:
    def __init__(self, tables: int, rounds: int, period: float, seed: int, pictures: bool) -> None:
        self._pictures = pictures
        self._rounds, self._period, self._random = rounds, period, Random(seed)
        self._telegram = Telegram()
        self._telegram.overall_limit = sys.maxsize  # it is the process that is measured
        self._parties = [Party(self._telegram, self._random) for _ in range(tables)]
        self._telegram.queue.clear()  # the bot joined these groups long ago
        self._moments = sorted(self._random.uniform(0, period) for _ in range(tables))

    async def run(self, folder: Path) -> bool:
        async with AsyncExitStack() as stack:
            enter = stack.enter_async_context
            redis = stack.enter_context(RedisServer(folder))
            url, store = await enter(serve(self._telegram)), await enter(open_redis(redis.url))
            async with bots(folder, url, redis.url) as [bot]:
                await _idle(bot)  # the search is warming up
                latest = Rules(2).turns - 1 - 2 * self._rounds
                tables = [
                    await seeding.seat(
                        self._telegram,
                        store,
                        party,
                        self._random.randint(0, latest),
                        self._random,
                        pictures=self._pictures,
                    )
                    async for party in self._paced(self._parties)
                ]
                turns = [partial(_take_turn, party) for party in self._parties] * self._rounds
                first = await self._measure("bot", bot, turns)
                sizes = _table_bytes(redis.client)
                await seeding.store_idle_copies(store, tables, STORED_FACTOR - 1)
                crowded = await self._measure(f"bot, {STORED_FACTOR}x stored", bot, turns)
            bare = await self._measure_bare(folder, url, first)
        return _report(first, crowded, bare, sizes)

    async def _measure_bare(self, folder: Path, url: str, model: Phase) -> Phase:
        taps, file = [tap for tap in model.taps if tap], folder / "script.pickle"
        file.write_bytes(pickle.dumps(_script(taps, model.calls)))
        turns = [
            partial(self._telegram.tap, tap.user, tap.message, data=str(index))
            for index, tap in enumerate(taps)
        ]
        command = [sys.executable, "-m", "benchmarks.bare", str(file)]
        settings = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": url, "NO_PROXY": "127.0.0.1"}
        # Or an edit that puts back what a message still shows would be refused.
        for party in self._parties:
            for message in party.group.messages.values():
                self._telegram.rewrite(message, replace(message.content, text="…"))
        self._telegram.queue.clear()
        async with Program(command, folder / "bare.log", **settings) as bare:
            return await self._measure("bare", bare, turns)

    async def _measure(
        self, name: str, program: Program, turns: Iterable[Callable[[], Tap | None]]
    ) -> Phase:
        await _idle(program)
        self._telegram.calls.clear()
        gc.freeze()  # or this process's own collections would be timed as slow answers
        before = program.cpu_seconds
        taps = [turn() async for turn in self._paced(turns)]
        await _idle(program)
        phase = Phase(taps, list(self._telegram.calls), program.cpu_seconds - before)
        print(f"{name}: {phase}", flush=True)
        return phase

    async def _paced(self, items: Iterable[Item]) -> AsyncIterator[Item]:
        """One item for each table in each period. A slow bot does not slow this down."""
        start = time.monotonic()
        for index, item in enumerate(items):
            round_, table = divmod(index, len(self._moments))
            moment = start + round_ * self._period + self._moments[table]
            await asyncio.sleep(moment - time.monotonic())
            yield item


def _take_turn(party: Party) -> Tap | None:
    attempt = party.take_turn()
    return attempt.tap if attempt else None


async def _idle(program: Program) -> None:
    for _ in range(IDLE_SECONDS):
        before = program.cpu_seconds
        await asyncio.sleep(1)
        program.check_alive()
        if program.cpu_seconds - before < 0.025:
            return
    raise RuntimeError("The program never came to rest.")


def _script(taps: list[Tap], calls: list[Call]) -> Script:
    """Each call belongs to the latest tap before it in its chat, or failing that to the first."""
    script: Script = [(tap.text, []) for tap in taps]
    by_chat = defaultdict(list)
    for index, tap in enumerate(taps):
        by_chat[tap.message.chat_id].append(index)
    for call in calls:
        if own := by_chat[call.params.get("chat_id", 0)]:
            index = max((i for i in own if taps[i].at <= call.at), default=own[0])
            script[index][1].append((call.method, call.params))
    return script


def _table_bytes(redis: Redis) -> list[float]:
    """For each table: itself, and its share of the rooms, hands, budgets and schedule."""

    def usage(pattern: str) -> dict[bytes, int]:
        keys = redis.scan_iter(pattern, count=1000)
        return {key: redis.memory_usage(key, samples=0) for key in keys}

    tables = usage("ct:*:doc:table:*")
    others = ("ct:*:doc:room:*", "ct:*:doc:hand:*", "ct:*:doc:budget:*", "ct:*:due")
    shared = sum(sum(usage(pattern).values()) for pattern in others)
    return [size + shared / len(tables) for size in tables.values()]


def _report(first: Phase, crowded: Phase, bare: Phase, sizes: list[float]) -> bool:
    unlike = (first.methods - bare.methods) + (bare.methods - first.methods)
    results = [
        ("turns not played", first.missed + crowded.missed + bare.missed, 0),
        ("calls that only one program made", unlike.total(), 0),
        ("ms to answer a tap, p99", max(first.answer_ms(0.99), crowded.answer_ms(0.99)), P99_MS),
        ("CPU a turn, against the bare program", first.cpu_ms / bare.cpu_ms, CPU_RATIO),
        (f"CPU a turn, with {STORED_FACTOR}x stored", crowded.cpu_ms / first.cpu_ms, FLAT),
        (f"bytes of the largest table (mean {mean(sizes):.0f})", max(sizes), TABLE_BYTES),
    ]
    for name, value, most in results:
        print(f"{'ok' if value <= most else 'MISSED':6} {name}: {value:.4g} (at most {most})")
    return all(value <= most for _, value, most in results)


def main(
    tables: Annotated[int, typer.Option(min=1)] = 1000,
    rounds: Annotated[int, typer.Option(min=1, max=11, help="Turns a table, each phase.")] = 3,
    period: Annotated[float, typer.Option(min=5, max=20, help="Seconds between turns.")] = 15,
    seed: int = 1,
    pictures: Annotated[bool, typer.Option(help="The targets are for text.")] = False,
) -> None:
    """Measure the time to answer a tap, the CPU of a turn and the size of a table."""
    with TemporaryDirectory(prefix="chinese-ten-load-") as folder:
        met = asyncio.run(Load(tables, rounds, period, seed, pictures).run(Path(folder)))
    raise typer.Exit(not met)


if __name__ == "__main__":
    typer.run(main)
