"""One deal a day for everyone, by each person's own date."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from functools import partial
from typing import NamedTuple

from engine import Deal, HouseRules
from tg_bot.contests.boards import REMEMBERED, GroupLeaders, Leaders, Place, Spreads
from tg_bot.contests.contestants import Contestant, Contestants
from tg_bot.contests.decks import Decks
from tg_bot.contests.notices import Notices
from tg_bot.contests.tries import Tries
from tg_bot.hosting.clock import HOUR, SteadyClock
from tg_bot.people import Chat, People, Person
from tg_bot.results.deal import DecidedDeal, Entrant
from tg_bot.results.rankings import Ranked, ranked
from tg_bot.results.set_deal import ContestDeal, SetDeal
from tg_bot.storage.documents import Documents
from tg_bot.tables import Caller, Table

TUTOR = "expert"
# From midnight in Greenwich: the day has ended everywhere after 36 hours, and a try takes minutes.
OPEN_FOR = 37 * HOUR


@dataclass(frozen=True)
class DailyDeal:
    day: date
    deal: SetDeal | None = None  # drawn when someone first asks for it


class DailyDeals(Documents[date, DailyDeal], kind="day"): ...


class DailyOutcome(NamedTuple):
    """A finished try, beside the tutor's game on the same cards."""

    deal: DecidedDeal
    own: Entrant
    day: date
    place: Place
    tutors: Deal


class GroupBoard(NamedTuple):
    day: date
    today: list[Ranked]
    week: list[Ranked]


@dataclass(frozen=True)
class Daily:
    deals: DailyDeals
    decks: Decks
    tries: Tries
    contestants: Contestants
    spreads: Spreads
    leaders: GroupLeaders
    people: People
    notices: Notices
    clock: SteadyClock

    async def play(self, caller: Caller) -> Table:
        """The caller's table for today's deal: new, under way, or over."""
        day = self.clock.local((await self.people.get(caller.user)).zone).date()
        left = datetime.combine(day, time(), UTC).timestamp() + OPEN_FOR - self.clock.wall()
        deal, which = await self._deal_of(day), ContestDeal("daily", str(day))
        return await self.tries.open(caller, deal, which, closes=self.clock() + left)

    async def played_today(self, person: Person) -> bool:
        return self.clock.local(person.zone).date() in (await self.contestants.get(person.id)).daily

    async def count(self, deal: DecidedDeal, which: ContestDeal) -> None:
        """Safe to repeat. The person's own score is written second, so one that is there has been
        counted among everyone's. Until it is there, the spread must remember them."""
        [own], day = deal.people, date.fromisoformat(which.id)
        if day not in (await self.contestants.get(own.person)).daily:
            oldest = (await self.spreads.get(day)).latest[:-REMEMBERED]
            done = {c.person for c in await self.contestants.get_many([*oldest]) if day in c.daily}
            await self.spreads.change(day, lambda each: each.counting(own.person, own.score, done))
        scored = partial(Contestant.after_daily, day=day, score=own.score)
        contestant = await self.contestants.change(own.person, scored)
        for group in contestant.groups:
            await self.leaders.enter(group, contestant, day)
            await self.notices.board_changed(group, "daily")

    async def enter_group(self, person: int, group: int) -> None:
        """From now on, this person is on that group's boards, with what they have scored lately.
        Safe to repeat, and a repeat finishes what a crash cut short."""
        contestant = await self.contestants.change(person, lambda own: own.in_group(group))
        for day in contestant.daily:
            await self.leaders.enter(group, contestant, day)
        if contestant.daily:
            await self.notices.board_changed(group, "daily")

    async def outcome(self, deal: DecidedDeal, which: ContestDeal) -> DailyOutcome:
        [own], day = deal.people, date.fromisoformat(which.id)
        tutors = await self.decks.played_by(TUTOR, await self._deal_of(day))
        place = (await self.spreads.get(day)).place_of(own.score)
        return DailyOutcome(deal, own, day, place, tutors)

    async def board(self, chat: Chat, rows: int | None = None) -> GroupBoard:
        """For the group's own date. Those who have left the group are not shown."""

        async def best(leaders: Leaders) -> list[Ranked]:
            here = [person for person in leaders.scores if person not in chat.departed][:rows]
            names = await self.people.names(here)
            return ranked(Ranked(each, names.get(each, ""), leaders.scores[each]) for each in here)

        group, day = chat.results_id, self.clock.local(chat.zone).date()
        today, week = await self.leaders.of_day(group, day), await self.leaders.of_week(group, day)
        return GroupBoard(day, await best(today), await best(week))

    async def played_in(self, chat: Chat, day: date) -> bool:
        """By anyone who is still in the group."""
        scores = (await self.leaders.of_day(chat.results_id, day)).scores
        return any(person not in chat.departed for person in scores)

    async def _deal_of(self, day: date) -> SetDeal:
        if not (daily := await self.deals.get(day)).deal:
            drawn = await self.decks.draw(HouseRules())
            daily = await self.deals.create(day, DailyDeal(day, drawn))
        assert daily.deal
        return daily.deal
