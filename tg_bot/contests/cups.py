"""Starting, playing and ending a group's cup."""

from dataclasses import dataclass, replace
from datetime import UTC, date, tzinfo
from typing import NamedTuple

from tg_bot.contests.cup import CUP_OVER, WEEK_DEALS, Cup, CupBoard, StoredCups, WonCups
from tg_bot.contests.decks import Decks
from tg_bot.contests.groups import Groups
from tg_bot.contests.scoresheet import Pair, Played
from tg_bot.contests.tries import Tries
from tg_bot.errors import Refusal
from tg_bot.hosting.clock import HOUR, SteadyClock
from tg_bot.people import Chat, Chats, People, Person
from tg_bot.results.deal import DecidedDeal
from tg_bot.results.set_deal import ContestDeal
from tg_bot.tables import Caller, Table, Tables
from tutor.wording.language import N_

RESULT_STAYS = HOUR  # for so long, asking for the cup shows the last one rather than start another
OUTSIDER = N_("This cup is for a group's members. Tap Play on its board in the group.")


class CupOutcome(NamedTuple):
    """A finished try. `following` is the player's next deal, which may have yet to open."""

    deal: DecidedDeal
    which: ContestDeal
    person: int
    board: CupBoard
    following: int | None
    pair: Pair | None  # this game, and the best of the others' on these cards

    @property
    def may_play(self) -> bool:
        return self.following is not None and self.following < self.board.opened


class Honour(NamedTuple):
    day: date
    winners: list[str]  # a name is empty for someone who has been erased


@dataclass(frozen=True)
class Cups:
    stored: StoredCups
    won: WonCups
    decks: Decks
    tries: Tries
    tables: Tables
    groups: Groups
    people: People
    chats: Chats
    clock: SteadyClock

    async def start(self, caller: Caller, chat: Chat, title: str, after: int = 0) -> None:
        """Does nothing while a cup is on, or soon after. `after` is the number of a cup whose
        result the caller has seen: it skips that wait, but only if that cup is the latest."""
        old, now = await self.stored.get(chat.results_id), self.clock()
        if not old.filed or (after != old.number and (after or now < old.closes + RESULT_STAYS)):
            return
        starter = (await self.people.enrolled(caller.user, caller.name)).id if caller.user else 0
        deals = tuple([await self.decks.draw(chat.options.house) for _ in range(WEEK_DEALS)])
        new = Cup(old.group, old.number + 1, title, starter, deals, won_before=old.won_so_far)
        new = replace(new, final=False, filed=False).scheduled(now, evening=False)
        await self.stored.change(old.group, lambda cup: new if cup.number == old.number else cup)

    async def reschedule(self, group: int, number: int, *, evening: bool) -> None:
        now = self.clock()

        def rescheduled(cup: Cup) -> Cup:
            cup.check_running(now, number)
            if cup.evening == evening:
                return cup
            if cup.sheet.rows:
                raise Refusal(N_("Someone has begun, so this cup stays as it is."))
            return cup.scheduled(now, evening=evening)

        await self.stored.change(group, rescheduled)

    async def check_may_end(self, caller: Caller, group: int, number: int) -> None:
        cup, person = await self.stored.get(group), await self.people.get(caller.user)
        cup.check_running(self.clock(), number)
        started = cup.starter and cup.starter == person.id
        if not (caller.admin or (started and not await self._has_left(person, group))):
            raise Refusal(N_("Only whoever started the cup, or an admin, can end it."))

    async def end(self, caller: Caller, group: int, number: int) -> None:
        await self.check_may_end(caller, group, number)
        now = self.clock()

        def closed(cup: Cup) -> Cup:
            return replace(cup, closes=min(cup.closes, now)) if cup.number == number else cup

        await self.stored.change(group, closed)

    async def seen_by(self, person: Person, group: int) -> Cup:
        await self.groups.find(person, group, OUTSIDER)
        return await self.stored.get(group)

    async def running_for(self, person: Person) -> list[Cup]:
        groups = [chat.results_id for chat in await self.groups.of(person)]
        return [cup for cup in await self.stored.get_many(groups) if cup.running(self.clock())]

    async def open_deal(self, person: Person, cup: Cup) -> ContestDeal | None:
        """The deal that they can play now, if any. Refuses if the cup is over or full."""
        cup.check_may_enter(self.clock(), cup.number, person.id)
        number = await self._following(person, cup)
        return None if number is None or number >= cup.opened(self.clock()) else cup.which(number)

    async def play(self, caller: Caller, group: int) -> Table | None:
        """The caller's table for their next deal. None if they have played all that are open."""
        person, now = await self.people.get(caller.user), self.clock()
        seen = await self.seen_by(person, group)
        if not await self.open_deal(person, seen):
            return None

        def entered(cup: Cup) -> Cup:
            cup.check_may_enter(now, seen.number, person.id)
            return replace(cup, sheet=cup.sheet.entering(person.id))

        # Chosen again, as the cup could be rescheduled until they were entered.
        cup = await self.stored.change(group, entered)
        if not (which := await self.open_deal(person, cup)):
            return None
        table = await self.tries.open(caller, cup.deals[which.number], which, cup.closes)
        if not (await self.stored.get(group)).running(self.clock()):  # it was ended meanwhile
            await self.tables.close(table.id, "closed")
            raise Refusal(CUP_OVER)
        return table

    async def count(self, deal: DecidedDeal, which: ContestDeal) -> None:
        """Safe to repeat. A deal that was finished after its cup closed counts for nothing."""
        [own] = deal.people

        def counted(cup: Cup) -> Cup:
            late = cup.final or deal.at > self.clock.local(UTC, cup.closes).timestamp()
            if late or cup.which(which.number) != which:
                return cup
            played = Played(deal.id, own.score)
            return replace(cup, sheet=cup.sheet.after(own.person, which.number, played))

        await self.stored.change(which.cup[0], counted)

    async def outcome(self, deal: DecidedDeal, which: ContestDeal) -> CupOutcome | None:
        """None if the deal does not count in its group's latest cup."""
        [own], cup = deal.people, await self.stored.get(which.cup[0])
        person = await self.people.with_id(own.person)
        counted = cup.which(which.number) == which and own.person in cup.sheet.scores(which.number)
        if not (person and counted):
            return None
        board = await self.board(cup, person.zone)
        following = await self._following(person, cup) if board.running else None
        scores = cup.sheet.scores(which.number)
        others = [row.person for row in board.rows if row.name and row.person != person.id]
        rival = max((each for each in others if each in scores), key=scores.__getitem__, default=0)
        left = await self._has_left(person, cup.group)
        pair = None if left else cup.sheet.pair(person.id, rival, which.number)
        return CupOutcome(deal, which, person.id, board, following, pair)

    async def board(self, cup: Cup, zone: tzinfo) -> CupBoard:
        names = await self.people.names(person for person, games in cup.sheet.rows.items() if games)
        now = self.clock()
        opens = self.clock.local(zone, at) if (at := cup.next_opening(now)) else None
        closes = self.clock.local(zone, cup.closes)
        return CupBoard(cup, cup.standings(names), cup.running(now), cup.opened(now), opens, closes)

    async def latest_board(self, group: int, zone: tzinfo) -> CupBoard:
        return await self.board(await self.stored.get(group), zone)

    async def honours(self, group: int, skip: int, most: int) -> tuple[list[Honour], bool]:
        """Who won the group's cups, latest first, and whether there are earlier ones."""
        counts = range((await self.stored.get(group)).won_so_far - skip, 0, -1)
        won = await self.won.get_many([f"{group}:{count}" for count in counts[:most]])
        names = await self.people.names(person for cup in won for person in cup.winners)
        honours = [Honour(cup.day, [names.get(each, "") for each in cup.winners]) for cup in won]
        return [each for each in honours if each.winners], len(counts) > most

    async def _has_left(self, person: Person, group: int) -> bool:
        return person.id in (await self.chats.by_results_id(group)).departed

    async def _following(self, person: Person, cup: Cup) -> int | None:
        """The first deal that they have not finished, and can still play."""
        for number, deal in enumerate(cup.deals[: cup.total]):
            finished = number in cup.sheet.rows.get(person.id, {})
            if not (finished or await self.tries.is_over(person, deal)):
                return number
        return None
