"""The embedded store as it fills: `python -m benchmarks.storage`. Linux only.

A real bot plays the same games twice, first with few people stored and then with many. Tables are
shown as text, since drawing pictures would hide the store's share of a turn.
"""

import asyncio
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from engine import Deal, Rules
from harness.bots import Bot
from harness.crowd import Party
from harness.decks import played_at_random
from harness.store import fill_embedded
from tg_bot.playground import TOKEN, Telegram, serve

FEW, DEALS, FLAT = 100, 30, 1.2
# Seconds between a table's turns. Any faster, and the group's message budget would merge redraws.
PERIOD = 5
PATIENCE = 180


@dataclass(frozen=True)
class Cost:
    cpu_ms: float
    written_kb: float
    memory_mb: float


def new_bot(folder: Path, api_url: str) -> Bot:
    return Bot(folder / "bot.log", TELEGRAM_BOT_TOKEN=TOKEN, TELEGRAM_API_URL=api_url)


async def cost_so_far(bot: Bot) -> Cost:
    """The bot's totals, once it has nothing left to do."""
    await bot.come_to_rest()
    written = bot.proc_figure("io", "write_bytes")
    return Cost(1000 * bot.cpu_seconds, written / 1000, bot.memory_mb())


async def measure(folder: Path, people: int, tables: int, rounds: int, random: Random) -> Cost:
    telegram = Telegram()
    parties = [Party(telegram, random) for _ in range(tables)]
    players = [player.user.id for party in parties for player in party.players]
    others = [max(players) + 1 + number for number in range(people - len(players))]
    deals = [played_at_random(Deal.shuffled(Rules(2), random), random) for _ in range(DEALS)]
    groups = [party.group.id for party in parties]
    await fill_embedded(folder / "data", players + others, deals, groups)
    stored_mb = (folder / "data" / "store.sqlite3").stat().st_size / 1e6

    async with serve(telegram) as url, new_bot(folder, url) as bot:
        await bot.come_to_rest()
        async with asyncio.timeout(PATIENCE):
            await asyncio.gather(*map(_start_game, parties))
        before, turns = await cost_so_far(bot), -_turns(parties)
        for party in parties * rounds:
            party.look()
            await asyncio.sleep(PERIOD / tables)
        after = await cost_so_far(bot)
    turns += _turns(parties)

    cost = Cost(
        (after.cpu_ms - before.cpu_ms) / turns,
        (after.written_kb - before.written_kb) / turns,
        after.memory_mb,
    )
    if not cost.written_kb:
        raise RuntimeError(f"Writes to {folder} are not counted. Set TMPDIR to a folder on a disk.")
    print(
        f"{people} people ({stored_mb:.1f} MB stored), {turns} turns: {cost.cpu_ms:.1f} ms of CPU "
        f"and {cost.written_kb:.0f} kB written a turn, {cost.memory_mb:.0f} MB of memory",
        flush=True,
    )
    return cost


async def _start_game(party: Party) -> None:
    party.open_table()
    while not party.attempts:
        party.look()
        await asyncio.sleep(0.5)


def _turns(parties: list[Party]) -> int:
    return sum(attempt.accepted for party in parties for attempt in party.attempts)


async def compare(folder: Path, people: int, tables: int, rounds: int, seed: int) -> bool:
    # A first start may compile the search, which would swell the first run's memory.
    async with serve(Telegram()) as url, new_bot(folder, url) as bot:
        await bot.come_to_rest()
    few = await measure(folder / "few", FEW, tables, rounds, Random(seed))
    many = await measure(folder / "many", people, tables, rounds, Random(seed))
    ratios = {
        "CPU a turn": many.cpu_ms / few.cpu_ms,
        "bytes written a turn": many.written_kb / few.written_kb,
        "memory": many.memory_mb / few.memory_mb,
    }
    for name, ratio in ratios.items():
        print(f"{'ok' if ratio <= FLAT else 'MISSED':6} {name}: {ratio:.2f} times (at most {FLAT})")
    return max(ratios.values()) <= FLAT


def main(
    people: Annotated[int, typer.Option(min=FEW, help="Stored in the second run.")] = 10_000,
    tables: Annotated[int, typer.Option(min=1, max=FEW // 4)] = FEW // 4,
    rounds: Annotated[int, typer.Option(min=1, max=20, help="Turns a table.")] = 8,
    seed: int = 1,
) -> None:
    """Measure whether a turn costs more as the embedded store fills."""
    with TemporaryDirectory(prefix="chinese-ten-storage-") as folder:
        met = asyncio.run(compare(Path(folder), people, tables, rounds, seed))
    raise typer.Exit(not met)


if __name__ == "__main__":
    typer.run(main)
