"""What a chat keeps, across all its topics: its settings and its standings."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from openskill.models import PlackettLuce

from tg_bot.state.options import Options
from tg_bot.state.table import Table

MAX_STANDINGS, REMEMBERED_DEALS = 200, 100

_MODEL = PlackettLuce()


@dataclass(frozen=True)
class Standing:
    name: str
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    deals: int = 0
    wins: int = 0

    @property
    def rating(self) -> int:
        """A cautious estimate that starts at 1000, so that one lucky deal tops no table."""
        return round(1000 + 20 * _MODEL.rating(self.mu, self.sigma).ordinal())


@dataclass(frozen=True)
class Chat:
    """`standings` is by user, with those who played last at the end."""

    id: int
    format: Literal[1] = 1
    options: Options = field(default_factory=Options)
    language: str = ""
    standings: dict[int, Standing] = field(default_factory=dict)
    counted: tuple[str, ...] = ()
    moved_from: int = 0

    def after_deal(self, table: Table) -> Self:
        """Rates the people against each other. Computers are left out."""
        people = table.finishers
        if len(people) < 2 or table.id in self.counted:
            return self
        board = table.deal.board
        before = [self.standings.get(seat.user, Standing(seat.name)) for seat in people]
        rated = _MODEL.rate(
            [[_MODEL.rating(each.mu, each.sigma)] for each in before],
            scores=[board.scores[table.seat_of(seat.user)] for seat in people],
        )
        standings = dict(self.standings)
        for seat, old, (new,) in zip(people, before, rated, strict=True):
            wins = old.wins + (table.seat_of(seat.user) in board.winners)
            standings.pop(seat.user, None)
            standings[seat.user] = Standing(seat.name, new.mu, new.sigma, old.deals + 1, wins)
        return replace(
            self,
            standings=dict(list(standings.items())[-MAX_STANDINGS:]),
            counted=(*self.counted, table.id)[-REMEMBERED_DEALS:],
        )

    def without(self, user: int) -> Self:
        return replace(self, standings={u: s for u, s in self.standings.items() if u != user})
