"""A group's ratings, across all its tables."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from openskill.models import PlackettLuce

from tg_bot.storage.documents import Documents

REMEMBERED_DEALS = 100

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


class Placing(NamedTuple):
    """How one person did in a deal. The lowest `rank` is the best."""

    user: int
    name: str
    rank: int


@dataclass(frozen=True)
class Standings:
    """`players` is by user. `counted` has the latest deals, so that none counts twice."""

    group: int
    players: dict[int, Standing] = field(default_factory=dict)
    counted: tuple[str, ...] = ()

    def after_deal(self, deal: str, placings: list[Placing]) -> Self:
        if deal in self.counted:
            return self
        before = [self.players.get(each.user, Standing(each.name)) for each in placings]
        rated = _MODEL.rate(
            [[_MODEL.rating(each.mu, each.sigma)] for each in before],
            ranks=[each.rank for each in placings],
        )
        after = {
            user: Standing(name, new.mu, new.sigma, old.deals + 1, old.wins + (rank == 1))
            for (user, name, rank), old, (new,) in zip(placings, before, rated, strict=True)
        }
        counted = (*self.counted, deal)[-REMEMBERED_DEALS:]
        return replace(self, players=self.players | after, counted=counted)

    def without(self, user: int) -> Self:
        return replace(self, players={u: s for u, s in self.players.items() if u != user})


class GroupStandings(Documents[int, Standings], kind="standings"): ...
