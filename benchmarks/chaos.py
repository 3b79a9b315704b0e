"""Deals played through crashes and faults, then audited: `python -m benchmarks.chaos`."""

import asyncio
import logging
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from harness.chaos.run import Chaos, Plan
from tg_bot.playground.flood import OVERALL_WRITES


def main(
    deals: Annotated[int, typer.Option(min=1)] = Plan.deals,
    tables: Annotated[int, typer.Option(min=1, help="Deals in play at once.")] = Plan.tables,
    processes: Annotated[int, typer.Option(min=1, help="Several use a webhook.")] = Plan.processes,
    kills: Annotated[int, typer.Option(min=0, help="SIGKILLs of the bot.")] = Plan.kills,
    redis_restarts: Annotated[int, typer.Option(min=0)] = Plan.redis_restarts,
    outage: Annotated[
        list[float] | None, typer.Option(min=0, help="Seconds without Telegram. Repeat for more.")
    ] = None,
    fault_rate: Annotated[float, typer.Option(help="Share of calls spoilt.")] = Plan.fault_rate,
    overall_limit: Annotated[
        int,
        typer.Option(
            min=1,
            help=f"Messages a second: Telegram's is {OVERALL_WRITES}. The bot's pace follows.",
        ),
    ] = Plan.overall_limit,
    seed: int = Plan.seed,
    failovers: Annotated[
        int, typer.Option(min=0, help="Use a cluster with replicas, and kill this many primaries.")
    ] = Plan.failovers,
) -> None:
    """Play deals through crashes and faults, and check that no game was harmed."""
    logging.getLogger("uvicorn.error").disabled = True  # it reports each connection that is cut
    outages, start = tuple(outage or Plan.outages), time.time()
    plan = Plan(
        deals, tables, processes, kills, redis_restarts, outages, fault_rate, overall_limit, seed
    )
    with TemporaryDirectory(prefix="chinese-ten-chaos-") as folder:
        outcome = asyncio.run(Chaos(replace(plan, failovers=failovers)).run(Path(folder)))
    for name, count in sorted(outcome.counts.items()):
        print(f"{count:7,} {name}")
    print(*outcome.problems[:50], sep="\n")
    print(f"{len(outcome.problems)} problems in {time.time() - start:.0f} s")
    raise typer.Exit(bool(outcome.problems))


if __name__ == "__main__":
    typer.run(main)
