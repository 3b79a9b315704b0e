"""One process under a steady mix of play: `python -m benchmarks.load`. Linux only.

`mix.py` says what people do. There are three phases: the bot; the bot with ten times as many tables
stored; and a bare program that repeats the calls of the first phase.
"""

import asyncio
import gc
import math
import os
import pickle
import sys
import time
from collections import Counter
from collections.abc import Coroutine, Iterable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
import uvloop
from redis import Redis

from benchmarks import seeding
from benchmarks.mix import Mix, Seen
from benchmarks.replay import Replay, Tape, Taping
from benchmarks.results import Result, milliseconds, report
from harness.bots import Program, bots
from harness.redis_servers import RedisServer
from tg_bot.hosting.settings import Settings
from tg_bot.playground import TOKEN, Tap, serve
from tg_bot.storage.opening import open_redis
from tg_bot.storage.store import Store
from tg_bot.tables.table import Table

P99_MS, CPU_RATIO, TABLE_BYTES, MEMORY_MB = 250, 1.2, 4096, 350
# A process holds its tables if nearly every turn is played on time, and the next hand soon follows.
TURNS_SHORT, NEXT_HAND_MS = 0.05, 3000
FLAT = 1.15  # how much dearer a turn may seem with more tables stored, allowing for noise
FLAT_MEMORY = 1.05  # the end of a long run against its middle
STORED_FACTOR = 10
LAST_ANSWERS = 3  # seconds that a phase's last taps get
PACE = Settings.model_fields["chinese_ten_messages_per_second"].default


@dataclass(frozen=True)
class Plan:
    tables: int
    rounds: int
    period: float
    seed: int
    pictures: bool
    latency: float
    limit: bool
    webhook: bool
    compare: bool


@dataclass(frozen=True)
class Phase:
    seen: Seen
    cpu_seconds: float
    memory_mb: list[float]  # after each period

    @property
    def turns(self) -> int:
        return sum("flipped" in tap.text for tap in self.seen.taps["card"])

    @property
    def cpu_ms(self) -> float:
        return 1000 * self.cpu_seconds / self.turns

    @property
    def answers(self) -> list[float]:
        return [_answered_in(tap) for taps in self.seen.taps.values() for tap in taps]

    def __str__(self) -> str:
        waits = {"any tap answered": self.answers}
        waits |= {f"{kind} answered": [*map(_answered_in, t)] for kind, t in self.seen.taps.items()}
        waits |= {f"{kind} drawn": seconds for kind, seconds in self.seen.waits.items()}
        lines = [
            f"{len(seconds):6} × {name}: {milliseconds(seconds, 0.5):.0f} ms (p50), "
            f"{milliseconds(seconds, 0.99):.0f} ms (p99)"
            for name, seconds in sorted(waits.items())
        ]
        memory = " ".join(f"{mb:.0f}" for mb in self.memory_mb[::4])
        heading = f"{self.turns} turns, {self.cpu_ms:.1f} ms of CPU each"
        return "\n".join([heading, *lines, f"    MB of memory, every fourth period: {memory}"])


class Load:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._random, self._telegram = plan, Random(plan.seed), Taping()
        self._telegram.latency = plan.latency
        if not plan.limit:
            self._telegram.overall_limit = sys.maxsize
        self._mix = Mix(self._telegram, plan.tables, plan.period, self._random)
        self._telegram.queue.clear()  # the bot joined these groups long ago
        self._people: list[asyncio.Task[None]] = []

    async def run(self, folder: Path) -> list[Result]:
        plan, tape = self._plan, Tape()
        async with AsyncExitStack() as stack:
            enter = stack.enter_async_context
            redis = stack.enter_context(RedisServer(folder))
            url, store = await enter(serve(self._telegram)), await enter(open_redis(redis.url))
            pace = PACE if plan.limit else 0
            [bot] = await enter(bots(folder, url, redis.url, pace=pace, webhook=plan.webhook))
            await bot.come_to_rest()  # the search is warming up
            stack.callback(lambda: [person.cancel() for person in self._people])
            tables = await self._seat_everyone(store)
            first = await self._measure("bot", bot, tape if plan.compare else None)
            results = _held(plan, first, bot.memory_mb(peak=True))
            if not plan.compare:
                return results
            sizes = _table_bytes(redis.client)
            await seeding.store_idle_copies(store, tables, STORED_FACTOR - 1)
            crowded = await self._measure(f"bot, {STORED_FACTOR}x stored", bot, None)
        bare_seconds, unlike = await self._measure_bare(folder, tape)
        print(f"bare: {1000 * bare_seconds / first.turns:.1f} ms of CPU a turn")
        return [
            *results,
            ("calls that only one program made", unlike, 0),
            ("CPU a turn, against the bare program", first.cpu_seconds / bare_seconds, CPU_RATIO),
            (f"CPU a turn, with {STORED_FACTOR}x stored", crowded.cpu_ms / first.cpu_ms, FLAT),
            (f"bytes of the largest table (mean {mean(sizes):.0f})", max(sizes), TABLE_BYTES),
        ]

    async def _seat_everyone(self, store: Store) -> list[Table]:
        """Each table begins at a random moment of one period. The next is not measured either."""
        plan, mix, start, tables = self._plan, self._mix, time.monotonic(), []
        self._start(map(mix.solve_puzzles, mix.puzzlers))
        moments = sorted(self._random.uniform(0, plan.period) for _ in mix.games)
        for game, moment in zip(mix.games, moments, strict=True):
            await asyncio.sleep(start + moment - time.monotonic())
            tables.append(
                await seeding.seat(mix.telegram, store, game, self._random, pictures=plan.pictures)
            )
            self._start([game.play()])
        gc.disable()  # or this process's pauses would be timed as the bot's
        await asyncio.sleep(plan.period)
        return tables

    def _start(self, people: Iterable[Coroutine[None, None, None]]) -> None:
        self._people += map(asyncio.create_task, people)

    async def _measure(self, name: str, bot: Program, tape: Tape | None) -> Phase:
        plan, telegram, memory = self._plan, self._telegram, []
        seen = self._mix.seen = Seen()
        telegram.tape, telegram.outcomes = tape, Counter()
        before = bot.cpu_seconds, time.process_time(), *_machine_seconds()
        for _ in range(plan.rounds):
            await asyncio.sleep(plan.period)
            bot.check_alive()
            memory.append(bot.memory_mb())
            for stopped in filter(asyncio.Task.done, self._people):
                stopped.result()
        after = bot.cpu_seconds, time.process_time(), *_machine_seconds()
        own, here, used, stolen = (end - start for start, end in zip(before, after, strict=True))
        telegram.tape, self._mix.seen = None, Seen()
        calls = ", ".join(f"{count} {name}" for name, count in telegram.outcomes.most_common())
        await asyncio.sleep(LAST_ANSWERS)
        phase, seconds = Phase(seen, own, memory), plan.rounds * plan.period
        print(f"{name}: {phase}\n    {calls}")
        print(
            f"    cores: {own / seconds:.2f} the bot, {here / seconds:.2f} Telegram and the people,"
            f" {(used - own - here) / seconds:.2f} Redis and all else,"
            f" {stolen / seconds:.2f} taken by other virtual machines",
            flush=True,
        )
        return phase

    async def _measure_bare(self, folder: Path, tape: Tape) -> tuple[float, int]:
        replay, file = Replay(tape, self._plan.latency), folder / "script.pickle"
        file.write_bytes(pickle.dumps(tape.script()))
        program = [sys.executable, "-m", "benchmarks.bare", str(file)]
        settings = {"TELEGRAM_BOT_TOKEN": TOKEN, "NO_PROXY": "127.0.0.1"}
        async with (
            replay.serving() as url,
            Program(program, folder / "bare.log", TELEGRAM_API_URL=url, **settings) as bare,
        ):
            await bare.come_to_rest()
            before = bare.cpu_seconds
            await replay.play()
            await bare.come_to_rest()  # it may have fallen behind
            return bare.cpu_seconds - before, replay.unlike


def _held(plan: Plan, phase: Phase, peak_mb: float) -> list[Result]:
    memory, due = phase.memory_mb, plan.tables * plan.rounds
    return [
        ("share of turns not played", max(0, 1 - phase.turns / due), TURNS_SHORT),
        (
            "ms to draw the next hand, p99",
            milliseconds(phase.seen.waits["next hand"], 0.99),
            NEXT_HAND_MS,
        ),
        ("ms to answer a tap, p99", milliseconds(phase.answers, 0.99), P99_MS),
        ("MB of memory at the peak", peak_mb, MEMORY_MB),
        ("memory at the end, against halfway", memory[-1] / memory[len(memory) // 2], FLAT_MEMORY),
    ]


def _answered_in(tap: Tap) -> float:
    return tap.answered_at - tap.made_at if tap.answered_at else math.inf


def _machine_seconds() -> tuple[float, float]:
    """The time that all cores have spent on anything, and that they were kept from this machine."""
    ticks = Path("/proc/stat").read_text().split()[1:9]
    *spent, stolen = (int(each) / os.sysconf("SC_CLK_TCK") for each in ticks)
    return sum(spent) - spent[3] - spent[4], stolen  # less idle and iowait


def _table_bytes(redis: Redis) -> list[float]:
    """For each table: itself, and its share of the rooms, hands, budgets and schedule."""

    def usage(pattern: str) -> dict[bytes, int]:
        keys = redis.scan_iter(pattern, count=1000)
        return {key: redis.memory_usage(key, samples=0) or 0 for key in keys}

    tables = usage("ct:*:doc:table:*")
    others = ("ct:*:doc:room:*", "ct:*:doc:hand:*", "ct:*:doc:budget:*", "ct:*:due")
    shared = sum(sum(usage(pattern).values()) for pattern in others)
    return [size + shared / len(tables) for size in tables.values()]


def main(
    *,
    tables: Annotated[int, typer.Option(min=1)] = 600,
    rounds: Annotated[int, typer.Option(min=1, help="Turns a table, each phase.")] = 4,
    period: Annotated[float, typer.Option(min=5, max=20, help="Seconds between turns.")] = 15,
    seed: int = 1,
    pictures: bool = True,
    latency: Annotated[float, typer.Option(min=0, help="Seconds for a reply.")] = 0.1,
    limit: Annotated[bool, typer.Option(help="Allow only 30 messages a second.")] = False,
    webhook: Annotated[bool, typer.Option(help="Have updates pushed, not polled.")] = False,
    compare: Annotated[
        bool, typer.Option(help="Run the other two phases, for which every picture is kept.")
    ] = True,
) -> None:
    """Measure the time to answer a tap, the CPU of a turn, memory, and the size of a table."""
    plan = Plan(tables, rounds, period, seed, pictures, latency, limit, webhook, compare)
    with TemporaryDirectory(prefix="chinese-ten-load-") as folder:
        report(uvloop.run(Load(plan).run(Path(folder))))


if __name__ == "__main__":
    typer.run(main)
