"""Making a challenge, and playing it."""

from dataclasses import dataclass, replace
from functools import partial
from hashlib import blake2b
from random import Random
from typing import NamedTuple

from engine import HouseRules
from tg_bot.contests.challenge import OPEN_FOR, SIZES, Challenge, ChallengeBoard, StoredChallenges
from tg_bot.contests.contestants import Contestant, Contestants
from tg_bot.contests.decks import Decks
from tg_bot.contests.scoresheet import Pair, Played, Scoresheet
from tg_bot.contests.tries import TRY_USED, Tries
from tg_bot.errors import Refusal
from tg_bot.hosting.clock import HOUR, SteadyClock
from tg_bot.people import Chats, People, Person
from tg_bot.results.deal import DecidedDeal
from tg_bot.results.history import History
from tg_bot.results.set_deal import ContestDeal, SetDeal
from tg_bot.tables import Caller, Table, Tables
from tutor.wording.language import N_

ID_BYTES = 12
JUST_FINISHED = HOUR
NOT_FOUND = N_("I cannot find that challenge. Send /challenge to start your own.")


class ChallengeOutcome(NamedTuple):
    """A finished try, and the challenge as its player sees it now."""

    deal: DecidedDeal
    which: ContestDeal
    board: ChallengeBoard

    @property
    def pair(self) -> Pair | None:
        return self.board.beside(self.board.rival_in(self.which.number), self.which.number)


@dataclass(frozen=True)
class Challenges:
    stored: StoredChallenges
    contestants: Contestants
    decks: Decks
    tries: Tries
    tables: Tables
    history: History
    people: People
    chats: Chats
    random: Random
    clock: SteadyClock

    async def offer(self, caller: Caller) -> ChallengeBoard:
        """On the deal that the caller has just finished, if that is fair, or on a fresh one."""
        past = await self.history.of_person(await self.people.get(caller.user))
        last = (await self.history.page(past, 1)).deals
        deal = next((each for each in last if self.clock.wall() < each.at + JUST_FINISHED), None)
        if deal and deal.can_be_set:
            return await self.on_deal(caller, deal.id)
        hinted = bool(deal and deal.kind == "solo" and deal.helped)
        return (await self.fresh(caller, 1))._replace(after_hints=hinted)

    async def on_deal(self, caller: Caller, deal_id: str) -> ChallengeBoard:
        """The same deal always gives the same challenge."""
        person, deal = await self._person(caller), await self.tables.result(deal_id)
        seat = deal.seat_of(person.id) if deal and deal.can_be_set else None
        if deal is None or seat is None:
            raise Refusal(N_("That deal cannot be a challenge. Send /challenge for fresh cards."))
        levels = tuple(each.computer for each in deal.seats if each.computer)
        cards = SetDeal(deal.options.house, seat, levels, deal.deck, deal.salt)
        key = blake2b(b"challenge", key=deal.salt.encode(), digest_size=ID_BYTES).hexdigest()
        sheet = Scoresheet().after(person.id, 0, Played(deal.id, deal.seats[seat].score))
        new = Challenge(key, person.id, (cards,), self.clock() + OPEN_FOR, sheet, begun=True)
        await self.tries.use_up(caller.user, cards)
        await self._list_for(person.id, key)
        return await self.board(await self.stored.create(key, new), person)

    async def fresh(self, caller: Caller, size: int) -> ChallengeBoard:
        """Until someone begins it, asking again gives the same set, with its week renewed."""
        if size not in SIZES:
            raise Refusal(N_("A challenge has one, three or seven deals."))
        person = await self._person(caller)
        house = (await self.chats.get(caller.user)).options.house
        key = (await self.contestants.get(person.id)).fresh.get(size)
        if not key or _is_spent(await self.stored.get(key), house):
            renewed = partial(Contestant.with_fresh, size=size, old=key, new=self._new_id())
            key = (await self.contestants.change(person.id, renewed)).fresh[size]
        await self._create(Challenge(key, person.id), size, house)
        closes = self.clock() + OPEN_FOR
        challenge = await self.stored.change(
            key, lambda old: old if old.begun else replace(old, closes=closes, closed=False)
        )
        return await self.board(challenge, person)

    async def back(self, caller: Caller, key: str, friend: int) -> ChallengeBoard:
        """A fresh set between the challenger and `friend`, asked for by either. If both ask, they
        get the same one."""
        person, old = await self._person(caller), await self._find(key)
        pair = {old.challenger, friend}
        if person.id not in pair or friend not in old.friends or not old.is_decided_for(friend):
            raise Refusal(NOT_FOUND)
        [rival] = pair - {person.id}
        if not await self.people.with_id(rival):
            raise Refusal(NOT_FOUND)
        new_id = self._new_id()
        old = await self.stored.change(
            key, lambda each: replace(each, returns={friend: new_id} | each.returns)
        )
        new = Challenge(old.returns[friend], person.id, invited=rival)
        await self._list_for(rival, new.id)
        return await self.board(await self._create(new, len(old.deals), old.deals[0].house), person)

    async def look(self, caller: Caller, key: str) -> ChallengeBoard:
        """Opening the link takes no place on the board, but the challenge now waits for them."""
        challenge, person = await self._find(key), await self._person(caller)
        board = await self.board(challenge, person)
        if board.may_play:
            # Someone who played before /forget is a new person now, but has had their try.
            entered = person.id in challenge.sheet.rows
            if not entered and await self.tries.is_lost(person, challenge.deals[0]):
                raise Refusal(TRY_USED)
            await self._list_for(person.id, key)
        return board

    async def play(self, caller: Caller, key: str) -> Table | None:
        """The table of the caller's next deal. None if they have finished, or it is too late."""
        board = await self.look(caller, key)
        number = board.challenge.next_for(board.viewer)
        if number is None or not board.is_open:
            return None
        challenge = await self.stored.change(key, lambda each: each.entering(board.viewer))
        which = ContestDeal("challenge", key, number, len(challenge.deals))
        return await self.tries.open(caller, challenge.deals[number], which, challenge.closes)

    async def latest(self, person: Person) -> list[Challenge]:
        """Those in their list, latest first, except their own that nobody has begun."""
        keys = (await self.contestants.get(person.id)).challenges
        kept = reversed(await self.stored.get_many([*keys]))
        return [c for c in kept if c.deals and (c.begun or c.challenger != person.id)]

    async def waiting_for(self, person: Person) -> ChallengeBoard | None:
        """Of the challenges that they have yet to finish, the latest in their list."""
        for challenge in await self.latest(person):
            if challenge.awaits(person.id, self.clock()):
                return await self.board(challenge, person)
        return None

    async def count(self, deal: DecidedDeal, which: ContestDeal) -> None:
        """Safe to repeat."""
        if deal.played_out and deal.people:
            [own], now = deal.people, self.clock()
            played = Played(deal.id, own.score)
            await self.stored.change(
                which.id, lambda each: each.after(own.person, which.number, played, now)
            )

    async def outcome(self, deal: DecidedDeal, which: ContestDeal) -> ChallengeOutcome | None:
        challenge = await self.stored.get(which.id)
        if not (challenge.deals and deal.people):
            return None
        board = await self.board_for(challenge, deal.people[0].person)
        return ChallengeOutcome(deal, which, board) if board else None

    async def board(self, challenge: Challenge, viewer: Person) -> ChallengeBoard:
        names = await self.people.names([challenge.challenger, *challenge.sheet.rows])
        closes = self.clock.local(viewer.zone, challenge.closes)
        return ChallengeBoard(challenge, viewer, names, closes, self.clock() < challenge.closes)

    async def board_for(self, challenge: Challenge, viewer: int) -> ChallengeBoard | None:
        """None if they have been erased."""
        person = await self.people.with_id(viewer)
        return await self.board(challenge, person) if person else None

    async def _create(self, new: Challenge, size: int, house: HouseRules) -> Challenge:
        await self._list_for(new.challenger, new.id)
        if (found := await self.stored.get(new.id)).deals:
            return found
        deals = tuple([await self.decks.draw(house) for _ in range(size)])
        dealt = replace(new, deals=deals, closes=self.clock() + OPEN_FOR)
        return await self.stored.create(new.id, dealt)

    async def _find(self, key: str) -> Challenge:
        if not (challenge := await self.stored.get(key)).deals:
            raise Refusal(NOT_FOUND)
        return challenge

    async def _list_for(self, person: int, key: str) -> None:
        await self.contestants.change(person, lambda own: own.in_challenge(key))

    async def _person(self, caller: Caller) -> Person:
        return await self.people.enrolled(caller.user, caller.name)

    def _new_id(self) -> str:
        return self.random.randbytes(ID_BYTES).hex()


def _is_spent(challenge: Challenge, house: HouseRules) -> bool:
    return challenge.begun or any(deal.house != house for deal in challenge.deals)
