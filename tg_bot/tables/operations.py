"""All that a person can do at a table. Every front end comes in this way."""

import hmac
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from hashlib import blake2b
from random import Random
from typing import Literal

from tg_bot.errors import Refusal
from tg_bot.hosting.clock import Clock
from tg_bot.people import Options, People
from tg_bot.results.deal import DecidedDeal
from tg_bot.results.history import History
from tg_bot.results.set_deal import SetDeal
from tg_bot.searches import SearchPool
from tg_bot.tables import play, rematch, seating
from tg_bot.tables.parts import Ending, Seat, Venue, Wait
from tg_bot.tables.roster import Roster
from tg_bot.tables.stored import StoredTables
from tg_bot.tables.table import GAME_OVER, Table, table_id
from tutor.wording.language import N_

REMEMBERED_REQUESTS = 12
INVITATION_ENDED = N_("That invitation has ended. Ask for a new one, or send /invite.")
EMBLEMS = "🦊🐼🐸🐙🦉🐯🐳🦋🐢🦁🐧🦄🐝🐨🦀🐘🦜🐰🐷🐵🐶🐱🐭🐮🐴🐔🦆🐬🦒🦔"

Change = Callable[[Table], Table]
Arrival = Callable[[Table, Seat, float], Table]


@dataclass(frozen=True)
class Caller:
    """Who asks. `group` is one that the front end has just seen them in, and `admin` whether they
    run it. Asking again under the same `request` changes nothing more."""

    user: int
    name: str = ""
    request: str = ""
    group: int = 0
    admin: bool = False
    in_app: bool = False


@dataclass(frozen=True)
class Tables:
    """Each operation is one atomic change. It returns the table as it then stands, or raises
    `Refusal`. `deal` is always a `Table.deal_id`."""

    stored: StoredTables
    roster: Roster
    people: People
    history: History
    searches: SearchPool
    random: Random
    now: Clock

    async def get(self, table: str) -> Table:
        return await self.stored.get(table) if table else Table("")

    async def find(self, caller: Caller, deal: str) -> Table:
        return _current(await self.get(table_id(deal)), caller, deal)

    async def result(self, deal: str) -> DecidedDeal | None:
        """A busy bot can show a result before the table's job has filed it, so this files it."""
        for result in (await self.get(table_id(deal))).unfiled:
            await self.history.file(result)
        found = await self.history.deals.get(deal)
        return found if found.seats else None

    async def open_in_group(
        self,
        caller: Caller,
        options: Options,
        home: str,
        title: str,
        *,
        emblem: bool = False,
        number: int = 0,
    ) -> Table:
        """A caller with no `user` opens an empty table."""
        mark = await self._free_emblem(caller) if emblem else ""
        venue = Venue("group", caller.group, home, title, mark, number)
        return await self._open(caller, venue, options)

    async def open_for_friends(self, caller: Caller, options: Options) -> Table:
        emblem, secret = await self._free_emblem(caller), play.new_secret(self.random)
        return await self._open(caller, Venue("invited", emblem=emblem, invitation=secret), options)

    async def open_solo(self, caller: Caller, options: Options, levels: Sequence[str]) -> Table:
        """Deals at once, and ends the caller's last game against computers."""

        def begin(table: Table) -> Table:
            for level in levels:
                table = seating.add_computer(table, caller.user, level)
            return play.deal(table, caller.user, self.random, self.now())

        table = await self._open(caller, Venue("solo"), options, begin)
        for other in await self.roster.seating(caller.user):
            if other.venue.kind == "solo" and other.id != table.id:
                await self.close(other.id)
        return table

    async def open_practice(
        self, caller: Caller, past: DecidedDeal, turn: int, level: str
    ) -> Table:
        """Play one's own deal on from `turn`, against computers. It ends any earlier practice."""
        seat = past.seat_of((await self.people.get(caller.user)).id)
        if seat is None or turn not in range(seat, len(past.moves) // 2, len(past.seats)):
            raise Refusal(N_("You can review only your own finished deals."))
        options = replace(past.options, match="deal", goal=0, hints=True)
        table = await self._open(
            caller, Venue("solo"), options, lambda new: play.resumed(new, past, seat, turn, level)
        )
        for other in await self.roster.seating(caller.user):
            if other.current.practice and other.id != table.id:
                await self.close(other.id)
        return table

    async def open_set(
        self, caller: Caller, table: str, venue: Venue, deal: SetDeal, own: Options
    ) -> Table:
        """Deals at once, unless `table` exists. Of the caller's `own` options, only those apply
        that do not change the game."""
        options = Options(deal.house, by_hand=own.by_hand, hints=False, picture=own.picture)
        return await self._open(caller, venue, options, lambda t: play.laid_out(t, deal), table)

    async def accept(self, caller: Caller, table: str, invitation: str) -> Table:
        """Sit down by a link."""
        found = await self.invited_to(caller, table, invitation)
        return await self.sit(caller, found.deal_id, invitation)

    async def invited_to(self, caller: Caller, table: str, invitation: str) -> Table:
        """The table, if this link still lets the caller in."""
        found = await self.get(table)
        if found.stopped or found.venue.kind != "invited":
            raise Refusal(INVITATION_ENDED)
        if found.is_dealt and caller.user not in found.users:
            raise Refusal(N_("That game began without you. Send /invite to start your own."))
        _check_admits(found, caller, invitation)
        return found

    async def sit(self, caller: Caller, deal: str, invitation: str = "") -> Table:
        return await self._arrive(caller, deal, "sit", seating.join, invitation)

    async def queue_up(self, caller: Caller, deal: str) -> Table:
        """Wait for a seat at a group's table. To stop waiting is to `leave`."""
        return await self._arrive(caller, deal, "queue", seating.queue_up, "")

    async def give_up_other_places(self, caller: Caller, table: Table) -> None:
        """So that no rematch or queue beside `table` deals the caller in a second time."""
        for other in await self._places_beside(caller, table):
            with suppress(Refusal):
                await self.leave(caller, other.deal_id)

    def in_use(self, table: Table) -> bool:
        return rematch.in_use(table, self.now())

    def still_waiting(self, table: Table) -> tuple[Seat, ...]:
        return rematch.without_stale_queue(table, self.now()).queue

    async def leave(self, caller: Caller, deal: str, *, the_group: bool = False) -> Table:
        def go(table: Table) -> Table:
            table.check_may_end()
            return seating.leave(table, caller.user, the_group=the_group)

        return await self._change(caller, deal, "leave", go)

    async def remove(self, caller: Caller, deal: str, user: int) -> Table:
        remove = partial(seating.remove, user=caller.user, other=user, admin=caller.admin)
        return await self._change(caller, deal, "remove", remove)

    async def add_computer(self, caller: Caller, deal: str, level: str) -> Table:
        add = partial(seating.add_computer, user=caller.user, level=level)
        return await self._change(caller, deal, "add", add)

    async def remove_computer(self, caller: Caller, deal: str) -> Table:
        remove = partial(seating.remove_computer, user=caller.user)
        return await self._change(caller, deal, "remove", remove)

    async def allow_hints(self, caller: Caller, deal: str, allowed: bool) -> Table:
        allow = partial(seating.allow_hints, user=caller.user, allowed=allowed)
        return await self._change(caller, deal, "hints", allow)

    async def deal(self, caller: Caller, deal: str) -> Table:
        shuffle = partial(play.deal, user=caller.user, random=self.random, now=self.now())
        return await self._change(caller, deal, "deal", shuffle)

    async def deal_again(self, caller: Caller, deal: str) -> Table:
        """If another player has opened the rematch's lobby already, the caller sits down in it."""
        again = partial(rematch.deal_again, user=caller.user, random=self.random, now=self.now())
        try:
            return await self._change(caller, deal, "again", again)
        except Refusal:
            table = await self.get(table_id(deal))
            if table.in_lobby and caller.user in table.asked_back:
                return await self.sit(caller, table.deal_id)
            if table.live and table.deal_id != deal:
                raise Refusal(N_("The next game has already begun.")) from None
            raise

    async def take_hint(self, caller: Caller, deal: str) -> Table:
        """Call before giving advice, so that the move which follows is marked as helped."""

        def helped(table: Table) -> Table:
            table.check_playing(caller.user)
            table.check_hints()
            table = play.helped(table, caller.user)
            return table.with_current(hinted=table.step) if table.waits_for(caller.user) else table

        return await self._change(caller, deal, "hint", helped)

    async def look(self, caller: Caller, deal: str, *, rethink: bool = False) -> Table:
        """The caller looks at their cards, which shows that they are here."""

        def attend(table: Table) -> Table:
            table.check_playing(caller.user)
            table = seating.come_back(table, caller.user, self.now())
            return table.with_current(held=None) if rethink else table

        return await self._change(caller, deal, "look", attend)

    async def play(
        self,
        caller: Caller,
        deal: str,
        step: int,
        choice: int,
        *,
        coach: bool = False,
        despite_coach: bool = False,
    ) -> Table:
        """With `coach`, a costly move is not made but `held`, until it is rethought."""
        objects = coach and not despite_coach and await self._costly(caller, deal, step, choice)

        def take_turn(table: Table) -> Table:
            move = play.chosen(table, caller.user, step, choice)
            table = seating.come_back(table, caller.user, self.now())
            if table.current.held is not None and not despite_coach:
                raise Refusal(N_("The coach has a word for you first."))  # a doubled tap
            if objects and play.coach_may_speak(table):
                return play.helped(table, caller.user).with_current(coached=step, held=choice)
            table = play.played_in_app(table, caller.user) if caller.in_app else table
            return play.move(table, move, self.now())

        return await self._change(caller, deal, "play", take_turn)

    async def stop(self, caller: Caller, deal: str) -> Table:
        asker = await self._seat_for(caller, await self.find(caller, deal))
        stop = partial(seating.stop, asker=asker, admin=caller.admin)
        return await self._change(caller, deal, "stop", stop)

    async def play_on(self, caller: Caller, deal: str) -> Table:
        return await self._change(caller, deal, "on", lambda t: seating.play_on(t, caller.user))

    async def set_options(self, table: str, options: Options) -> None:
        await self.stored.change(table, lambda each: seating.set_options(each, options))

    async def set_number(self, table: str, number: int) -> None:
        """For a table that another now stands beside or, with 0, one that is alone again."""
        await self.stored.change(
            table, lambda each: replace(each, venue=replace(each.venue, number=number))
        )

    async def close(self, table: str, reason: Literal["replaced", "closed"] = "replaced") -> None:
        """For a table that another has replaced, or whose contest has closed."""
        await self.stored.change(table, lambda each: each.ended(reason))

    async def move(self, table: str, group: int, home: str) -> None:
        """For a group whose id has changed."""

        def moved(table: Table) -> Table:
            return replace(table, venue=replace(table.venue, group=group, home=home))

        await self.stored.change(table, lambda each: moved(each) if each.venue.group else each)

    async def _places_beside(self, caller: Caller, table: Table) -> list[Table]:
        """The other tables of its home at which the caller sits or waits."""
        own = await self.roster.involving(caller.user) if table.venue.number else []
        beside = (t for t in own if t.venue.home == table.venue.home and t.id != table.id)
        return [t for t in beside if t.seats_user(caller.user) or t.queues_user(caller.user)]

    async def _arrive(
        self, caller: Caller, deal: str, operation: str, take_place: Arrival, invitation: str
    ) -> Table:
        # Checked first too, so that nothing is stored about a stranger who is refused.
        _check_admits(found := await self.find(caller, deal), caller, invitation)
        for other in await self._places_beside(caller, found):
            if other.live and other.seats_user(caller.user):
                reason = N_("You have a seat at table {number}. Send /leave to give it up first.")
                raise Refusal(reason, number=other.venue.number)
        seat = await self._seat_for(caller, found)

        def arrive(table: Table) -> Table:
            _check_admits(table, caller, invitation)
            return take_place(table, seat, self.now())

        table = await self._change(caller, deal, operation, arrive)
        await self.give_up_other_places(caller, table)
        # Named again, as the newcomer may have a namesake there.
        return await self.stored.completed(table)

    async def _seat_for(self, caller: Caller, table: Table) -> Seat:
        """The table is listed for them first, so that /forget finds wherever they appear."""
        if not caller.user:
            return Seat(0)
        await self.roster.note_table(caller.user, table)
        person = await self.people.enrolled(caller.user, caller.name)
        return Seat(caller.user, person=person.id, known_name=person.name)

    async def _open(
        self,
        caller: Caller,
        venue: Venue,
        options: Options,
        begin: Change = lambda table: table,
        new_id: str = "",
    ) -> Table:
        # The id comes from the request, so that a repeated one finds the table that it opened.
        seed = f"{caller.user} {caller.group} {caller.request or self.random.random()}"
        new_id = new_id or blake2b(seed.encode(), digest_size=6).hexdigest()
        table = Table(new_id, venue, options, wait=Wait(self.now()), ending=Ending())
        if caller.user:
            table = seating.join(table, await self._seat_for(caller, table), self.now())
        return await self.stored.create(new_id, begin(table))

    async def _free_emblem(self, caller: Caller) -> str:
        used = {table.venue.emblem for table in await self.roster.seating(caller.user)}
        return self.random.choice([each for each in EMBLEMS if each not in used] or EMBLEMS)

    async def _change(self, caller: Caller, deal: str, operation: str, change: Change) -> Table:
        mark = f"{caller.request}.{operation}"

        def once(table: Table) -> Table:
            if caller.request and mark in table.handled:
                return table
            if (after := change(_current(table, caller, deal))) == table:
                return table
            departed = {*table.departed, *table.users}.difference(after.users)
            handled = (*table.handled, mark)[-REMEMBERED_REQUESTS:]
            return replace(after, departed=tuple(departed), handled=handled)

        return await self.stored.change(table_id(deal), once)

    async def _costly(self, caller: Caller, deal: str, step: int, choice: int) -> bool:
        table = await self.get(table_id(deal))
        if not (table.moment == f"{deal}.{step}" and table.playing and play.coach_may_speak(table)):
            return False
        move = play.chosen(table, caller.user, step, choice)
        view = table.deal.view(table.deal.board.seat)
        return (await self.searches.grade(view, move)).worth_stopping


def _current(table: Table, caller: Caller, deal: str) -> Table:
    if table.stopped or caller.group not in (0, table.venue.group):
        raise Refusal(GAME_OVER)
    if table.deal_id != deal:
        raise Refusal(N_("That button is from an earlier deal."))
    return table


def _check_admits(table: Table, caller: Caller, invitation: str) -> None:
    if table.keeps_place_for(caller.user):
        return
    if table.venue.group:
        if caller.group != table.venue.group:
            raise Refusal(N_("Only its group can sit at that table. Tap Join there."))
    elif not (table.venue.invitation and hmac.compare_digest(table.venue.invitation, invitation)):
        raise Refusal(INVITATION_ENDED)
