"""Measures one player against another on duplicate deals.

Each deck is played once from every seat, against opponents in all the others. That cancels the
luck of the cards and of the seat, so that equal players average par.
"""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from math import sqrt
from multiprocessing import get_context
from random import Random
from signal import SIG_IGN, SIGINT, signal
from statistics import NormalDist, fmean, stdev

from engine import Deal, GameError, Rules
from tutor.computers.outside import Program
from tutor.computers.players import PLAYERS, Player

MOST_DECKS = 1_000_000
DECKS_PER_TASK = 10

Progress = Callable[[float], None]  # is told how many more decks have been played


@dataclass
class Result:
    """The mean of some gains, and half the width of its 95% interval.

    >>> print(Result([2, 4] * 50))
    +3.00 ± 0.20
    """

    gains: Sequence[float]  # in a contest: each deck's points above par, averaged over the seats

    def __post_init__(self) -> None:
        self.points = fmean(self.gains)
        self.margin = NormalDist().inv_cdf(0.975) * stdev(self.gains) / sqrt(len(self.gains))

    def __str__(self) -> str:
        return f"{self.points:+.2f} ± {self.margin:.2f}"


@dataclass(frozen=True)
class Contest:
    """The players go to other processes, so they must be picklable, as plain functions are."""

    player: Player | Program
    opponent: Player | Program
    rules: Rules
    seed: int = 0

    def play(
        self, decks: int, workers: int | None = None, advance: Progress = lambda decks: None
    ) -> Result:
        """The number of workers changes only the speed."""
        if not 2 <= decks <= MOST_DECKS:
            raise GameError(f"decks must be between 2 and {MOST_DECKS:,}, not {decks}")
        numbers = range(decks)
        tasks = [numbers[start : start + DECKS_PER_TASK] for start in numbers[::DECKS_PER_TASK]]
        workers = min(workers or _cores(), len(tasks))
        # A program may be slow to start, so one copy plays all the decks.
        if workers == 1 or isinstance(self.player, Program) or isinstance(self.opponent, Program):
            return Result(self._play_decks(numbers, advance))
        # Workers ignore Ctrl-C. The parent gets it, and cancels the remaining work.
        pool = ProcessPoolExecutor(workers, get_context("spawn"), signal, (SIGINT, SIG_IGN))
        gains = []
        try:
            for some in pool.map(self._play_decks, tasks):
                gains += some
                advance(len(some))
        finally:
            pool.shutdown(cancel_futures=True)
        return Result(gains)

    def _play_decks(self, decks: range, advance: Progress = lambda decks: None) -> list[float]:
        """Plays every deck from one seat, then from the next. Programs start afresh for each, so
        that none can remember a deck's hidden cards from another seat."""
        seats, totals = range(self.rules.players), [0] * len(decks)
        for seat in seats:
            with ExitStack() as programs:
                seated = [
                    programs.enter_context(each.running()) if isinstance(each, Program) else each
                    for each in (self.player if other == seat else self.opponent for other in seats)
                ]
                for index, deck in enumerate(decks):
                    totals[index] += self._scores(deck, seated)[seat]
                    advance(1 / len(seats))
        return [total / len(seats) - self.rules.target for total in totals]

    def _scores(self, deck: int, seated: Sequence[Player]) -> Sequence[int]:
        deal = Deal.shuffled(self.rules, Random(f"{self.seed}/{deck}"))
        # A seat gets the same random numbers in every replay of a deck, which reduces noise.
        randoms = [Random(f"{self.seed}/{deck}/{seat}") for seat in range(self.rules.players)]
        while not deal.board.over:
            seat = deal.board.seat
            deal = deal.take_turn(seated[seat](deal.view(seat), randoms[seat]))
        return deal.board.scores


def player_named(name: str, timeout: float) -> Player | Program:
    """`timeout` is for an outside program, which is named by `run:` and its command."""
    if name.startswith("run:"):
        return Program(name.removeprefix("run:"), timeout)
    try:
        return PLAYERS[name.lower()]
    except KeyError:
        raise GameError(
            f"there is no player called {name[:40]!r}: choose from {', '.join(PLAYERS)}, "
            'or seat a program with "run:COMMAND"'
        ) from None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
