"""Measures one player against another on duplicate deals.

Each deck is played once from every seat, against opponents in all the others. That cancels the
luck of the cards and of the seat, so that equal players average par.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from math import sqrt
from multiprocessing import get_context
from random import Random
from signal import SIG_IGN, SIGINT, signal
from statistics import NormalDist, fmean, stdev

from engine import Deal, GameError, Rules
from tutor.computers.players import PLAYERS, Player

MOST_DECKS = 1_000_000
DECKS_PER_TASK = 10


@dataclass(frozen=True)
class Result:
    """Points above par per deal, and half the width of their 95% interval."""

    points: float
    margin: float

    @classmethod
    def of(cls, gains: Sequence[float]) -> "Result":
        """
        >>> print(Result.of([2, 4] * 50))
        +3.00 ± 0.20
        """
        error = stdev(gains) / sqrt(len(gains))
        return cls(fmean(gains), NormalDist().inv_cdf(0.975) * error)

    def __str__(self) -> str:
        return f"{self.points:+.2f} ± {self.margin:.2f}"


@dataclass(frozen=True)
class Contest:
    """The players go to other processes, so they must be picklable, as plain functions are."""

    player: Player
    opponent: Player
    rules: Rules
    seed: int = 0

    def gain(self, deck: int) -> float:
        """The player's points above par on one deck, averaged over the seats."""
        deal = Deal.shuffled(self.rules, Random(f"{self.seed}/{deck}"))
        scores = [self._score(deal, seat, deck) for seat in range(self.rules.players)]
        return fmean(scores) - self.rules.target

    def _score(self, deal: Deal, seat: int, deck: int) -> int:
        # A seat gets the same random numbers in every replay of a deck, which reduces noise.
        randoms = [Random(f"{self.seed}/{deck}/{other}") for other in range(self.rules.players)]
        while not deal.board.over:
            mover = deal.board.seat
            player = self.player if mover == seat else self.opponent
            deal = deal.take_turn(player(deal.view(mover), randoms[mover]))
        return deal.board.scores[seat]

    def gains(self, decks: int, workers: int | None = None) -> Iterator[float]:
        """The gain on each deck in turn. The number of workers changes only the speed."""
        if not 2 <= decks <= MOST_DECKS:
            raise GameError(f"decks must be between 2 and {MOST_DECKS:,}, not {decks}")
        workers = min(workers or _cores(), -(-decks // DECKS_PER_TASK))
        if workers == 1:
            yield from map(self.gain, range(decks))
            return
        # Workers ignore Ctrl-C. The parent gets it, and cancels the remaining work.
        pool = ProcessPoolExecutor(workers, get_context("spawn"), signal, (SIGINT, SIG_IGN))
        try:
            yield from pool.map(self.gain, range(decks), chunksize=DECKS_PER_TASK)
        finally:
            pool.shutdown(cancel_futures=True)

    def play(
        self, decks: int, workers: int | None = None, on_deck: Callable[[], None] = lambda: None
    ) -> Result:
        gains = []
        for gain in self.gains(decks, workers):
            gains.append(gain)
            on_deck()
        return Result.of(gains)


def player_named(name: str) -> Player:
    try:
        return PLAYERS[name.lower()]
    except KeyError:
        raise GameError(
            f"there is no player called {name[:40]!r}: choose from {', '.join(PLAYERS)}"
        ) from None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
