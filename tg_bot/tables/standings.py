"""A group's ratings, across all its tables."""

from dataclasses import dataclass, field, replace
from typing import Self

from openskill.models import PlackettLuce

from tg_bot.tables.table import Table

MAX_PLAYERS, REMEMBERED_DEALS = 200, 100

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
class Standings:
    """`players` is by user, with those who played last at the end."""

    group: int
    players: dict[int, Standing] = field(default_factory=dict)
    counted: tuple[str, ...] = ()

    def after_deal(self, table: Table) -> Self:
        """Rates the people against each other. Computers are left out."""
        people = table.finishers
        if len(people) < 2 or table.deal_id in self.counted:
            return self
        board = table.deal.board
        before = [self.players.get(seat.user, Standing(seat.name)) for seat in people]
        rated = _MODEL.rate(
            [[_MODEL.rating(each.mu, each.sigma)] for each in before],
            scores=[board.scores[table.seat_of(seat.user)] for seat in people],
        )
        players = dict(self.players)
        for seat, old, (new,) in zip(people, before, rated, strict=True):
            wins = old.wins + (table.seat_of(seat.user) in board.winners)
            players.pop(seat.user, None)
            players[seat.user] = Standing(seat.name, new.mu, new.sigma, old.deals + 1, wins)
        return replace(
            self,
            players=dict(list(players.items())[-MAX_PLAYERS:]),
            counted=(*self.counted, table.deal_id)[-REMEMBERED_DEALS:],
        )

    def without(self, user: int) -> Self:
        return replace(self, players={u: s for u, s in self.players.items() if u != user})
