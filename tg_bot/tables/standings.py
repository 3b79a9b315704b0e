"""A group's ratings, across all its tables."""

from dataclasses import dataclass, field, replace
from typing import Self

from openskill.models import PlackettLuce

from tg_bot.tables.results import deal_places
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
        """Rates the people against each other. Computers are left out. Someone who was away for
        most of the deal comes after those who played it."""
        if not table.rated or table.deal_id in self.counted:
            return self
        seats = zip(table.seats, deal_places(table), strict=True)
        people = {seat: place for seat, place in seats if seat.user > 0}
        finishers, behind = table.finishers, len(table.seats)
        before = [self.players.get(seat.user, Standing(seat.name)) for seat in people]
        rated = _MODEL.rate(
            [[_MODEL.rating(each.mu, each.sigma)] for each in before],
            ranks=[place + behind * (seat not in finishers) for seat, place in people.items()],
        )
        players = dict(self.players)
        for seat, old, (new,) in zip(people, before, rated, strict=True):
            wins = old.wins + (people[seat] == 1 and seat in finishers)
            players.pop(seat.user, None)
            players[seat.user] = Standing(seat.name, new.mu, new.sigma, old.deals + 1, wins)
        return replace(
            self,
            players=dict(list(players.items())[-MAX_PLAYERS:]),
            counted=(*self.counted, table.deal_id)[-REMEMBERED_DEALS:],
        )

    def without(self, user: int) -> Self:
        return replace(self, players={u: s for u, s in self.players.items() if u != user})
