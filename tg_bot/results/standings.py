"""A group's running totals. They follow from its deals, taken in order."""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Self

from openskill.models import PlackettLuce

from tg_bot.hosting.clock import DAY
from tg_bot.results.deal import DecidedDeal, Entrant
from tg_bot.results.lists import DealList
from tg_bot.storage.documents import Documents

# Enough for this week and the last in any time zone, and to outlast a clock that jumps ahead.
RECENT_SECONDS, RECENT_DEALS = 15 * DAY, 100

_MODEL = PlackettLuce()


@dataclass(frozen=True)
class Standing:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    deals: int = 0
    wins: int = 0
    forfeited: bool = False  # they left their latest deal, or let a computer play most of it
    gifted: bool = False  # since they last played a deal out, one was cut short in their favour

    @property
    def rating(self) -> int:
        """A cautious estimate that starts at 1000, so that one lucky deal tops no table."""
        return round(1000 + 20 * _MODEL.rating(self.mu, self.sigma).ordinal())


@dataclass(frozen=True)
class Outcome:
    """What the weekly board needs of a deal."""

    at: float
    players: tuple[int, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True)
class Standings:
    """People are held by `Person.id`. One who is erased stays, unnamed and unshown."""

    group: int
    players: dict[int, Standing] = field(default_factory=dict)
    recent: tuple[Outcome, ...] = ()
    deals: DealList = field(default_factory=DealList)

    def after_deal(self, deal: DecidedDeal) -> Self:
        if deal.id in self.deals.latest:
            return self
        listed = replace(self, deals=self.deals.adding(deal.id))
        return listed._rated(deal) if deal.rated else listed

    def week(self, today: datetime, weeks_ago: int = 0) -> dict[int, Standing]:
        """The wins and deals of a week, from Monday, in the time zone of `today`."""
        monday = today.date() - timedelta(days=today.weekday(), weeks=weeks_ago)
        deals, wins = Counter[int](), Counter[int]()
        for outcome in self.recent:
            if 0 <= (datetime.fromtimestamp(outcome.at, today.tzinfo).date() - monday).days < 7:
                deals.update(outcome.players)
                wins.update(outcome.winners)
        return {person: Standing(deals=n, wins=wins[person]) for person, n in deals.items()}

    def _rated(self, deal: DecidedDeal) -> Self:
        """Forfeiting always costs. But the others gain nothing from someone's second forfeit in a
        row, or from a second deal in a row that is cut short. Otherwise a friend could hand out
        ratings and wins by dealing and leaving."""
        among_all = self._after(deal, list(deal.people))
        after = {seat.person: among_all[seat.person] for seat in deal.people if not seat.own_play}
        after |= self._after(deal, [seat for seat in deal.people if not self._repeats(deal, seat)])
        winners = (seat.person for seat in deal.people if _won(seat) and seat.person in after)
        outcome = Outcome(deal.at, tuple(after), tuple(winners))
        old, new = self.recent[:-RECENT_DEALS], self.recent[-RECENT_DEALS:]
        kept = (each for each in old if each.at > deal.at - RECENT_SECONDS)
        return replace(self, players=self.players | after, recent=(*kept, *new, outcome))

    def _after(self, deal: DecidedDeal, seats: list[Entrant]) -> dict[int, Standing]:
        """`seats` rated against each other. Those who forfeited come after those who played."""
        if len(seats) < 2:
            return {}
        before = [self._of(seat) for seat in seats]
        rated = _MODEL.rate(
            [[_MODEL.rating(each.mu, each.sigma)] for each in before],
            ranks=[seat.place + len(deal.seats) * (not seat.own_play) for seat in seats],
        )
        return {
            seat.person: Standing(
                new.mu,
                new.sigma,
                old.deals + 1,
                old.wins + _won(seat),
                forfeited=not seat.own_play,
                gifted=not deal.played_out if seat.own_play else old.gifted,
            )
            for seat, old, (new,) in zip(seats, before, rated, strict=True)
        }

    def _repeats(self, deal: DecidedDeal, seat: Entrant) -> bool:
        before = self._of(seat)
        return before.gifted and not deal.played_out if seat.own_play else before.forfeited

    def _of(self, seat: Entrant) -> Standing:
        return self.players.get(seat.person, Standing())


def _won(seat: Entrant) -> bool:
    return seat.place == 1 and seat.own_play


class GroupStandings(Documents[int, Standings], kind="standings"):
    """Each is kept under its group's `results_id`."""
