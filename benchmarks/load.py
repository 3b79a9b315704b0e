"""One process under a steady mix of play: `python -m benchmarks.load`. Linux only.

`mix.py` says what people do. They use only the chat, so any version of the bot can be measured.
"""

import asyncio
import gc
import math
import os
import sys
import time
from collections import Counter
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated, TypeVar

import typer
import uvloop

from benchmarks.mix import Mix, Seen
from benchmarks.results import Result, milliseconds, report
from harness.bots import ROOT, Bot, bots
from harness.crowd import TURNS
from harness.redis_servers import RedisServer
from tg_bot.playground import Call, Tap, Telegram, serve

TABLES_WITH_LIMIT, TABLES_WITHOUT_LIMIT = 100, 200
TELEGRAMS_PACE, OWN_PACE = 30, 25  # messages a second
MESSAGES_A_TURN = 4
P99_RATIO, MEMORY_MB = 1.2, 350
LAST_ANSWERS = 3  # seconds to wait for the answers to the last taps

Entry = TypeVar("Entry")


@dataclass(frozen=True)
class Plan:
    tables: int
    rounds: int
    period: float
    ramp: float
    seed: int
    latency: float
    limit: bool
    webhook: bool


@dataclass(frozen=True)
class Measured:
    seen: Seen
    cpu_seconds: float
    memory_mb: list[float]  # after each period
    peak_mb: float
    messages: int  # sends and edits, even those that were refused

    @property
    def turns(self) -> int:
        return sum("flipped" in tap.text for tap in self.seen.taps["card"])

    @property
    def messages_a_turn(self) -> float:
        return self.messages / self.turns if self.turns else math.inf

    @property
    def answers(self) -> list[float]:
        return [_answered_in(tap) for taps in self.seen.taps.values() for tap in taps]

    @property
    def p99_ms(self) -> float:
        return milliseconds(self.answers, 0.99)

    def __str__(self) -> str:
        waits = {"any tap answered": self.answers}
        waits |= {f"{kind} answered": [*map(_answered_in, t)] for kind, t in self.seen.taps.items()}
        waits |= {f"{kind} drawn": seconds for kind, seconds in self.seen.waits.items()}
        lines = [
            f"{len(seconds):6} × {name}: {milliseconds(seconds, 0.5):.0f} ms (p50), "
            f"{milliseconds(seconds, 0.99):.0f} ms (p99)"
            for name, seconds in sorted(waits.items())
        ]
        cpu_ms = 1000 * self.cpu_seconds / self.turns if self.turns else math.nan
        heading = f"{self.turns} turns, {cpu_ms:.1f} ms of CPU each, {self.peak_mb:.0f} MB at most"
        memory = " ".join(f"{mb:.0f}" for mb in self.memory_mb[::4])
        return "\n".join([heading, *lines, f"    MB of memory, every fourth period: {memory}"])


class CountingTelegram(Telegram):
    """Counts the bot's calls by method and error, and keeps no other history."""

    def __init__(self) -> None:
        super().__init__(record=False)
        self.outcomes = Counter[str]()

    def log(self, entries: list[Entry], entry: Entry) -> None:
        if isinstance(entry, Call) and entry.method != "getUpdates":
            self.outcomes[f"{entry.method} {entry.description[:40]}".strip()] += 1


class Load:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._random, self._telegram = plan, Random(plan.seed), CountingTelegram()
        self._telegram.latency = plan.latency
        if not plan.limit:
            self._telegram.overall_limit = sys.maxsize
        self._mix = Mix(self._telegram, plan.tables, plan.period, self._random)
        self._telegram.queue.clear()  # the bot joined these groups long ago
        self._people: list[asyncio.Task[None]] = []

    async def run(self, checkout: Path) -> Measured:
        plan = self._plan
        print(f"The bot in {checkout}, at {plan.tables} tables", flush=True)
        async with AsyncExitStack() as stack:
            enter = stack.enter_async_context
            folder = Path(stack.enter_context(TemporaryDirectory(prefix="chinese-ten-load-")))
            redis = stack.enter_context(RedisServer(folder))
            url, pace = await enter(serve(self._telegram)), None if plan.limit else 0
            [bot] = await enter(
                bots(folder, url, redis.url, pace=pace, webhook=plan.webhook, checkout=checkout)
            )
            # A first start may compile the search, and that memory is not the load's.
            await bot.come_to_rest()
            await bot.kill()
            await bot.start()
            await bot.come_to_rest()
            stack.callback(lambda: [person.cancel() for person in self._people])
            await self._open_tables()
            gc.disable()  # or this process's pauses would be timed as the bot's
            stack.callback(gc.enable)
            return await self._measure(bot)

    async def _open_tables(self) -> None:
        """Tables open at random moments, so that they are at different turns of their deals."""
        plan, mix, start = self._plan, self._mix, time.monotonic()
        moments = sorted(self._random.uniform(0, plan.ramp) for _ in mix.games)
        for user in mix.puzzlers:
            self._start(mix.solve_puzzles(user))
        for game, moment in zip(mix.games, moments, strict=True):
            await asyncio.sleep(start + moment - time.monotonic())
            self._start(game.play())
        await asyncio.sleep(2 * plan.period)  # for the last table to deal and take a turn

    def _start(self, person: Coroutine[None, None, None]) -> None:
        self._people.append(asyncio.create_task(person))

    async def _measure(self, bot: Bot) -> Measured:
        plan, telegram, memory = self._plan, self._telegram, []
        seen = self._mix.seen = Seen()
        telegram.outcomes.clear()
        before = bot.cpu_seconds, time.process_time(), *_machine_seconds()
        for _ in range(plan.rounds):
            await asyncio.sleep(plan.period)
            bot.check_alive()
            memory.append(bot.memory_mb())
            for stopped in filter(asyncio.Task.done, self._people):
                stopped.result()
        after = bot.cpu_seconds, time.process_time(), *_machine_seconds()
        own, here, used, stolen = (end - start for start, end in zip(before, after, strict=True))
        self._mix.seen = Seen()
        calls = ", ".join(f"{count} {name}" for name, count in telegram.outcomes.most_common())
        messages = sum(
            n for call, n in telegram.outcomes.items() if call.startswith(("send", "edit"))
        )
        await asyncio.sleep(LAST_ANSWERS)
        measured = Measured(seen, own, memory, bot.memory_mb(peak=True), messages)
        seconds = plan.rounds * plan.period
        print(f"{measured}\n    {calls}")
        each = measured.messages_a_turn / plan.period  # a second, for one table
        print(
            f"    {measured.messages_a_turn:.2f} sends and edits a turn: room for"
            f" {TELEGRAMS_PACE / each:.0f} tables at Telegram's {TELEGRAMS_PACE} a second,"
            f" and {OWN_PACE / each:.0f} at the bot's own {OWN_PACE}"
        )
        print(
            f"    cores: {own / seconds:.2f} the bot, {here / seconds:.2f} Telegram and the people,"
            f" {(used - own - here) / seconds:.2f} Redis and all else,"
            f" {stolen / seconds:.2f} taken by other virtual machines",
            flush=True,
        )
        return measured


def _answered_in(tap: Tap) -> float:
    return tap.answered_at - tap.made_at if tap.answered_at else math.inf


def _machine_seconds() -> tuple[float, float]:
    """The seconds that all cores were busy, and that other virtual machines took from them."""
    ticks = Path("/proc/stat").read_text().split()[1:9]
    *spent, stolen = (int(each) / os.sysconf("SC_CLK_TCK") for each in ticks)
    return sum(spent) - spent[3] - spent[4], stolen  # less idle and iowait


def _results(plan: Plan, ours: Measured, other: Measured | None) -> list[Result]:
    results: list[Result] = [
        ("turns not played", max(0, plan.tables * plan.rounds - ours.turns), 0),
        ("sends and edits a turn", ours.messages_a_turn, MESSAGES_A_TURN),
        ("MB of memory at the peak", ours.peak_mb, MEMORY_MB),
    ]
    if other:
        name = f"a tap's p99, {ours.p99_ms:.0f} ms against {other.p99_ms:.0f} ms"
        results.append((name, ours.p99_ms / other.p99_ms, P99_RATIO))
    return results


def main(
    *,
    tables: Annotated[
        int | None,
        typer.Option(min=1, help=f"{TABLES_WITHOUT_LIMIT}, or {TABLES_WITH_LIMIT} with --limit."),
    ] = None,
    rounds: Annotated[int, typer.Option(min=1, help="Turns measured at each table.")] = 8,
    period: Annotated[float, typer.Option(min=5, max=20, help="Seconds between turns.")] = 15,
    ramp: Annotated[
        int, typer.Option(min=1, help="Periods over which the tables open, before measuring.")
    ] = TURNS,
    seed: int = 1,
    latency: Annotated[float, typer.Option(min=0, help="Seconds for a reply.")] = 0.1,
    limit: Annotated[bool, typer.Option(help="Allow only 30 messages a second.")] = False,
    webhook: Annotated[bool, typer.Option(help="Have updates pushed, not polled.")] = False,
    against: Annotated[
        Path | None,
        typer.Option(
            exists=True, resolve_path=True, help="Another checkout, to measure first and compare."
        ),
    ] = None,
) -> None:
    """Measure the time to answer a tap, the CPU and messages of a turn, and memory."""
    tables = tables or (TABLES_WITH_LIMIT if limit else TABLES_WITHOUT_LIMIT)
    plan = Plan(tables, rounds, period, ramp * period, seed, latency, limit, webhook)
    other = uvloop.run(Load(plan).run(against)) if against else None
    report(_results(plan, uvloop.run(Load(plan).run(ROOT)), other))


if __name__ == "__main__":
    typer.run(main)
