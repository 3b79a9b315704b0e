"""A person's running totals. They follow from their deals, taken in order."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from tg_bot.results.deal import DecidedDeal, Entrant
from tg_bot.results.lists import DealList


class HeadToHead(NamedTuple):
    """How often one person finished ahead of another, behind them, and level."""

    ahead: int = 0
    behind: int = 0
    level: int = 0

    def after(self, lead: int) -> "HeadToHead":
        ahead, behind, level = self
        return HeadToHead(ahead + (lead > 0), behind + (lead < 0), level + (lead == 0))


@dataclass(frozen=True)
class Career:
    deals: DealList = field(default_factory=DealList)
    finished: int = 0  # the deals that they played out themselves
    above_par: float = 0  # in all of those together
    guided: bool = False  # they have finished the guided game
    beaten: dict[str, bool] = field(default_factory=dict)  # by level: whether without help
    rivals: dict[int, HeadToHead] = field(default_factory=dict)  # by `Person.id`

    def after_deal(self, deal: DecidedDeal, own: Entrant) -> Self:
        career = replace(self, deals=self.deals.adding(deal.id), rivals=self._rivals(deal, own))
        if not (deal.played_out and own.own_play) or deal.kind == "practice":
            return career
        return replace(
            career,
            finished=self.finished + 1,
            above_par=self.above_par + own.score - deal.rules.target,
            guided=self.guided or deal.kind == "tutorial",
            beaten=self.beaten | self._beaten(deal, own),
        )

    def _rivals(self, deal: DecidedDeal, own: Entrant) -> dict[int, HeadToHead]:
        rivals = dict(self.rivals)
        for other in deal.people:
            if other != own:
                lead = other.place - own.place
                rivals[other.person] = rivals.get(other.person, HeadToHead()).after(lead)
        return rivals

    def _beaten(self, deal: DecidedDeal, own: Entrant) -> dict[str, bool]:
        others = [seat for seat in deal.seats if seat != own]
        if any(seat.person > 0 or seat.place <= own.place for seat in others):
            return {}
        alone = not deal.had_help(own)
        return {seat.computer: alone or self.beaten.get(seat.computer, False) for seat in others}
