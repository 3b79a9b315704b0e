"""Writing a decided deal down, and finding past ones."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from tg_bot.errors import Refusal
from tg_bot.people import Chats, People, Person
from tg_bot.results.deal import DecidedDeal, DecidedDeals
from tg_bot.results.learner import Learner, Learners
from tg_bot.results.lists import PAGE, DealList, Pages
from tg_bot.results.standings import GroupStandings, Standings
from tutor.wording.language import N_


class PastDeals(NamedTuple):
    """One person's or one group's deals."""

    owner: int
    deals: DealList


class DealsPage(NamedTuple):
    """`deals` are those just before position `end`, newest first, of `total` in all."""

    deals: list[DecidedDeal]
    end: int
    total: int


@dataclass(frozen=True)
class History:
    deals: DecidedDeals
    pages: Pages
    standings: GroupStandings
    learners: Learners
    people: People
    chats: Chats

    async def file(self, deal: DecidedDeal) -> None:
        """Safe to repeat. The deal itself is written last, so one that exists has been counted."""
        if (await self.deals.get(deal.id)).at:
            return
        for seat in deal.people:
            if person := await self.people.with_id(seat.person):
                counted = partial(Learner.after_deal, deal=deal, own=seat, zone=person.zone)
                await self._shorten_own(person, await self.learners.change(person.user, counted))
                if not await self.people.with_id(person.id):  # they were erased meanwhile
                    await self.erase(person)
        if deal.group:
            group = (await self.chats.get(deal.group)).results_id
            standings = await self.standings.change(group, partial(Standings.after_deal, deal=deal))
            pages = await self.pages.store_oldest(group, standings.deals)
            await self.standings.change(
                group, lambda each: replace(each, deals=each.deals.after_storing(pages))
            )
        await self.deals.change(deal.id, lambda old: old if old.at else deal)

    async def of_person(self, person: Person) -> PastDeals:
        return PastDeals(person.id, (await self.learners.get(person.user)).career.deals)

    async def of_group(self, chat: int) -> PastDeals:
        group = (await self.chats.get(chat)).results_id
        return PastDeals(group, (await self.standings.get(group)).deals)

    async def read(self, past: PastDeals, start: int, end: int) -> list[DecidedDeal]:
        """The deals from position `start` up to `end`, oldest first."""
        ids = await self.pages.ids(past.owner, past.deals, max(0, start), end)
        return [deal for deal in await asyncio.gather(*map(self.deals.get, ids)) if deal.seats]

    async def page(self, past: PastDeals, size: int, before: int = 0) -> DealsPage:
        """The deals just before that position or, with none, the newest."""
        total = past.deals.count
        end = before if 0 < before < total else total
        return DealsPage((await self.read(past, end - size, end))[::-1], end, total)

    async def read_many(self, past: PastDeals, start: int, most: int) -> AsyncIterator[DecidedDeal]:
        """Like `read`, but a page at a time."""
        end = min(start + most, past.deals.count)
        for first in range(start, end, PAGE):
            for deal in await self.read(past, first, min(first + PAGE, end)):
                yield deal

    async def visible(self, deal_id: str, person: int, chat: int) -> DecidedDeal:
        """A deal's cards are only for its players and its group. `chat` is one that the person is
        known to be in."""
        deal = await self.deals.get(deal_id)
        if deal.seat_of(person) is not None:
            return deal
        if deal.group and chat < 0:
            its, theirs = await self.chats.get(deal.group), await self.chats.get(chat)
            if its.results_id in (theirs.results_id, theirs.moved_from):
                return deal
        raise Refusal(N_("Only a finished deal's players and its group can see it."))

    async def erase(self, person: Person) -> None:
        """Their deals stay as they are, but no longer lead to them."""
        await self.people.close_account(person)  # first, so that `file` adds nothing afterwards
        await self.pages.erase_all(person.id, (await self.of_person(person)).deals)
        await self.learners.erase(person.user)

    async def _shorten_own(self, person: Person, learner: Learner) -> None:
        pages = await self.pages.store_oldest(person.id, learner.career.deals)

        def shorter(each: Learner) -> Learner:
            deals = each.career.deals.after_storing(pages)
            return replace(each, career=replace(each.career, deals=deals))

        await self.learners.change(person.user, shorter)
