"""From a decided deal to the contest that it belongs to."""

from dataclasses import dataclass

from tg_bot.contests.challenges import ChallengeOutcome, Challenges
from tg_bot.contests.cups import CupOutcome, Cups
from tg_bot.contests.daily import Daily, DailyOutcome
from tg_bot.people import Chats
from tg_bot.results.deal import DecidedDeal
from tg_bot.results.set_deal import ContestDeal
from tg_bot.tables import Table
from tg_bot.tables.timekeeper import FrontEnd

Outcome = DailyOutcome | CupOutcome | ChallengeOutcome


@dataclass(frozen=True)
class Scorer:
    daily: Daily
    cups: Cups
    challenges: Challenges
    chats: Chats

    async def count(self, deal: DecidedDeal) -> None:
        """Safe to repeat."""
        if which := deal.contest:
            await self._contest(which).count(deal, which)
        elif deal.group:  # whoever has played in a group is on its boards
            group = (await self.chats.get(deal.group)).results_id
            for seat in deal.people:
                await self.daily.enter_group(seat.person, group)

    async def outcome(self, deal: DecidedDeal) -> Outcome | None:
        """How a set deal stands in its contest now."""
        which = deal.contest
        return await self._contest(which).outcome(deal, which) if which else None

    async def outcome_at(self, table: Table) -> Outcome | None:
        """A result can be shown before the table's job has counted it, so this counts it."""
        if not (table.result and table.result.contest):
            return None
        for deal in table.unfiled:
            await self.count(deal)
        return await self.outcome(table.result)

    def _contest(self, which: ContestDeal) -> Daily | Cups | Challenges:
        if which.kind == "daily":
            return self.daily
        return self.cups if which.kind == "cup" else self.challenges


@dataclass(frozen=True)
class Scoring:
    """A front end, with each decided deal counted in its contest first."""

    front_end: FrontEnd
    scorer: Scorer

    async def show(self, table: Table) -> None:
        for deal in table.unfiled:
            await self.scorer.count(deal)
            if deal.group:
                await self.scorer.chats.note_title(deal.group, table.venue.title)
        await self.front_end.show(table)

    async def reachable_since(self, table: Table) -> float | None:
        return await self.front_end.reachable_since(table)
