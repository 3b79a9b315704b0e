"""A hand's job: keep one player's message true."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial

from telegram import Bot

from tg_bot.chat.delivery.failures import (
    Barred,
    Gone,
    Migrated,
    NoPhotos,
    Refused,
    Undelivered,
    Unsure,
    Wait,
)
from tg_bot.chat.delivery.secret_sender import SecretSender
from tg_bot.chat.place import Place
from tg_bot.chat.screen import Secret
from tg_bot.chat.screens.alerts import alerts_for, waiting_turn, with_missed_turn
from tg_bot.chat.screens.buttons import AppButton
from tg_bot.chat.screens.contests import contest_result
from tg_bot.chat.screens.hand import closed_hand, closed_try, coach_screen, hand_screen, hand_title
from tg_bot.chat.screens.lobby import friends_lobby
from tg_bot.chat.screens.markup import with_stale_picture
from tg_bot.chat.screens.result import past_result
from tg_bot.chat.screens.waiting_hand import waiting_hand, waits_quietly
from tg_bot.chat.state.budget import Patience, Sender
from tg_bot.chat.state.hand import Hand, Hands
from tg_bot.chat.state.room import Room, Rooms
from tg_bot.chat.state.shown import Shown
from tg_bot.chat.views.calling_back import call_if_away
from tg_bot.chat.views.lost_replies import HELD_AFTER_CLAIM, send_and_tell
from tg_bot.contests.scoring import Scorer
from tg_bot.hosting.clock import Clock, SteadyClock
from tg_bot.people import People, Person
from tg_bot.results.deal import DecidedDeal
from tg_bot.searches import SearchPool
from tg_bot.storage.documents import Work
from tg_bot.storage.store import Claim
from tg_bot.tables import Table, Tables
from tg_bot.tables.timers import deadline
from tg_bot.wiring import Supplier
from tutor.wording.language import speaking

EPHEMERAL_TRIES = 3
INVISIBLE = "\N{WORD JOINER}"


async def keep_hand(
    claim: Claim, hands: Hands, tables: Tables, clock: Clock, supplier: Supplier
) -> None:
    interrupted = partial(Hand.interrupted, until=clock() + HELD_AFTER_CLAIM)
    async with hands.working(claim, interrupted) as work:
        hand = work.document
        if claim.inherited and hand.chat > 0:  # the last run may have sent it
            await supplier.get(Rooms).note_unsure_send(Place(hand.chat))
        if clock() < hand.busy_until:
            work.again_at(hand.busy_until)
            return
        this_run = supplier.given({Work[Hand]: work, Table: await tables.get(hand.key.table)})
        with speaking(hand.language):
            await this_run.get(_HandView).draw()


@dataclass(frozen=True)
class _HandView:
    work: Work[Hand]
    table: Table
    secrets: SecretSender
    searches: SearchPool
    hands: Hands
    rooms: Rooms
    app_button: AppButton
    bot: Bot
    tables: Tables
    people: People
    scorer: Scorer
    clock: SteadyClock

    @property
    def user(self) -> int:
        return self.work.document.key.user

    @property
    def seated(self) -> bool:
        return self.table.seats_user(self.user) and not self.table.stopped

    @property
    def in_app(self) -> bool:
        return self.work.clock() < self.work.document.app_until

    @property
    def sender(self) -> Sender:
        """A hand that is only waiting can bear to be late, unless its player has just asked."""
        hand, table = self.work.document, self.table
        asked = table.waits_for(self.user) or not hand.shown.digest
        patience = Patience.AWAITED if asked else Patience.IDLE
        return Sender(str(hand.key), patience if table.playing else Patience.TABLE)

    async def draw(self) -> None:
        work = self.work
        try:
            if work.document.chat:
                await self._draw_hand()
            elif work.document.on_call:
                call_if_away(work, self.table)
        except Undelivered as failure:
            await self._recover(failure)
        try:
            for leftover in work.current.leftovers:
                with suppress(Barred):  # it is kept for when the bot is let back in
                    await self.secrets.remove(self.user, leftover.chat, leftover.message)
                    work.note(partial(Hand.without, leftover=leftover))
        except Undelivered as failure:
            work.again_at(failure.retry_at(work.clock()))

    async def _draw_hand(self) -> None:
        hand, table, shown = self.work.document, self.table, self.work.document.shown
        if shown.message and shown.deal != table.deal_id:
            await self._retire(await self.tables.result(shown.deal))
        elif self.seated and table.playing:
            await self._show_cards()
            self._start_clock()
            if self.in_app and waiting_turn(table, self.user):
                self.work.again_at(hand.app_until)
        elif self.seated and table.in_lobby:
            if table.venue.invitation:
                lobby = friends_lobby(table, self.user, self.bot.username)
                await self._show(Secret(self.app_button.added_to(lobby, table, private=True)))
        elif table.ending.reason == "closed" and not table.finished and shown.message:
            await self._deliver(closed_try(table, hand), alerting=False)
            self.work.note(partial(Hand.closed_unless_asked_again, seen=hand))
        elif hand.ephemeral or (
            table.ending.reason in ("replaced", "closed") and not table.finished
        ):
            self._note(Hand.removed)  # the group, or the next game, says the rest
        elif not table.queues_user(self.user) or table.stopped:
            asked_back = self.user in table.asked_back and table.in_lobby
            if shown.message or ((self.seated or asked_back) and not table.venue.group):
                await self._show(await self._closed())
            # Otherwise it stays open, so that the next deal is sent to the private chat unasked.
            if table.stopped or not (asked_back or self.user in table.users):
                self.work.note(partial(Hand.closed_unless_asked_again, seen=hand))

    async def _closed(self) -> Secret:
        if outcome := await self.scorer.outcome_at(self.table):
            return Secret(contest_result(outcome, self.bot.username))
        closed = closed_hand(self.table, self.work.document)
        if self.work.document.on_call and not self.table.stopped:
            return Secret(self.app_button.added_to(closed.screen, self.table, private=True))
        return closed

    async def _retire(self, earlier: DecidedDeal | None) -> None:
        """Each deal has its own message, and only a result stays once the next has begun."""
        hand, table, now = self.work.document, self.table, self.work.clock()

        def onward(hand: Hand) -> Hand:
            if now < hand.app_until:
                return hand.given_up_for_app(on_call=table.venue.kind == "invited")
            return replace(hand, shown=Shown())

        if hand.ephemeral:
            self._note(Hand.removed)
        elif hand.shown.photo or not (earlier and earlier.played_out):
            self._note(lambda hand: onward(hand.discarding(*hand.address)))
        else:
            result = Secret(past_result(earlier, hand_title(self.table, hand)))
            await self.secrets.show(self.user, result, *hand.address, self.sender, on_photo=False)
            self._note(onward)
        self.work.again()

    async def _show_cards(self) -> None:
        try:
            await self._show(await self._cards())
        except NoPhotos:
            self.work.note(partial(replace, no_photos=True))
            await self._show(await self._cards())

    def _start_clock(self) -> None:
        """A turn is timed from when the hand first shows it, however far behind the bot is."""
        if self.work.document.yet_to_show(self.table):
            self.work.note(partial(replace, turn_seen_at=self.work.clock()))

    async def _cards(self) -> Secret:
        hand, table, searches = self.work.current, self.table, self.searches
        page, view = hand.page_at(table), table.deal.view(table.seat_of(self.user))
        choosing = table.waits_for(self.user) and not table.deal.flipped
        if choosing and table.current.held is not None:
            graded = await searches.grade(view, table.deal.moves[table.current.held])
            return coach_screen(table, hand, graded)
        advice = None
        if choosing and page in ("hint", "options", "why"):
            advice = await searches.advice_soon(view)
            if advice is None:  # the cards can be played meanwhile
                self.work.again()
        screen = hand_screen(table, hand, advice, await self._deadline()).screen
        if waits_quietly(table, hand):
            screen = waiting_hand(screen, table, self.user)
        elif not hand.ephemeral:
            screen = with_missed_turn(screen, table, self.user)
        if page == "hand":
            screen = self.app_button.added_to(screen, table, private=not hand.ephemeral)
        return Secret(screen)

    async def _deadline(self) -> datetime:
        """Only a try, or a turn that is being called, shows it and needs the player's time zone."""
        table = self.table
        called = table.venue.contest or table.wait.reminders or table.options.slow
        zone = (await self.people.get(self.user)).zone if called else UTC
        return self.clock.local(zone, table.venue.closes or deadline(table))

    async def _show(self, secret: Secret) -> None:
        alerts = () if self.work.current.ephemeral else alerts_for(self.table, self.user)
        await self._deliver(secret, alerting=not set(alerts) <= set(self.work.current.alerts))
        if alerts != self.work.current.alerts:
            self.work.note(partial(replace, alerts=alerts))

    async def _deliver(self, secret: Secret, *, alerting: bool) -> None:
        hand, screen = self.work.current, secret.screen
        old, photo = hand.shown, bool(screen.picture)
        new = Shown(old.message, self.table.deal_id, self._occasion(), screen.digest, photo)
        rings, loses_photo = alerting or new.occasion != old.occasion, old.photo and not photo
        if old.message and new.digest == old.digest and not rings:
            return
        if not hand.ephemeral and (rings or loses_photo or not old.message):
            # A group's own result has rung already, and the Mini App has shown its own.
            told = self.table.venue.group or self.in_app
            await self._send(secret, new, silent=bool(old.message and told) and not rings)
            return
        # An ephemeral edit can succeed and never arrive, and its repeat would be "not modified".
        marked = hand.ephemeral and not old.digest and not hand.invisible_mark
        screen = with_stale_picture(screen) if loses_photo else screen
        secret = Secret(replace(screen, html=screen.html + INVISIBLE * marked))
        await self.secrets.show(self.user, secret, *hand.address, self.sender, on_photo=old.photo)
        self._note(
            partial(_drawn, seen=hand, shown=replace(new, photo=photo or old.photo), marked=marked)
        )

    async def _send(self, secret: Secret, shown: Shown, *, silent: bool = False) -> None:
        """Move the hand to a new message in the private chat."""
        user, before = self.user, self.work.document.address
        sending = self.secrets.send(user, secret, self.sender, silent=silent)
        message = await send_and_tell(self.rooms, Place(user), sending)

        def note(hand: Hand) -> Hand:
            if hand.address != before:  # its player has opened another since
                return hand.discarding(user, message)
            return replace(hand.moved_to(user, message), shown=replace(shown, message=message))

        self.work.note(note)

    def _occasion(self) -> str:
        """Changes whenever the player's phone should ring. A group does its own ringing, except
        in a slow game."""
        table, hand = self.table, self.work.document
        last = hand.shown.occasion
        if hand.ephemeral or not self.seated or (table.venue.group and not table.options.slow):
            return last
        if table.in_lobby:
            return f"lobby.{len(table.people) if table.opener == self.user else 0}"
        if turn := waiting_turn(table, self.user):
            return last if table.options.slow and self.in_app else turn[0]
        if table.finished and table.options.slow and table.venue.kind != "solo":
            return "result"
        return "dealt" if last.startswith("lobby") else last

    async def _recover(self, failure: Undelivered) -> None:
        hand, table, work = self.work.document, self.table, self.work
        failures = hand.failures + isinstance(failure, Unsure)
        temporary = isinstance(failure, Wait | Unsure)
        broken = failures >= EPHEMERAL_TRIES if temporary else not isinstance(failure, Barred)
        if hand.ephemeral and broken and await self._moved_to_private():
            self.secrets.note_fallback(failure)
            return
        if isinstance(failure, Gone) and not hand.ephemeral and self.seated:
            self._note(partial(replace, shown=Shown()))
            work.again()
        elif temporary or (hand.ephemeral and not isinstance(failure, Gone | Migrated)):
            # The hand is kept: Telegram, or the bot's place in the group, may come back.
            at = failure.retry_at(work.clock())
            work.again_at(at)
            if isinstance(failure, Unsure):
                self._note(lambda hand: replace(hand.interrupted(at), failures=failures))
            if temporary and table.waits_for(self.user) and not table.wait.reminders:
                self._note(partial(replace, turn_seen_at=at))
        else:
            # Closed first, as the group then takes over calling this player.
            blocked = isinstance(failure, Refused)
            close = Hand.after_block if blocked else Hand.closed
            await self.hands.change(hand.key, self._if_unmoved(close))
            if blocked:
                await self.people.change(self.user, _blocked)
            if table.venue.home:
                await self.rooms.change(Place.parse(table.venue.home), Room.needing_check)

    async def _moved_to_private(self) -> bool:
        """Possible only if the player has ever started the private chat."""
        with suppress(Undelivered):
            if self.seated and self.table.playing:
                private = replace(self.work.current, chat=self.user, page="hand", no_photos=False)
                secret = hand_screen(self.table, private, None, await self._deadline())
                shown = Shown(0, self.table.deal_id, photo=bool(secret.screen.picture))
                await self._send(secret, shown)
                self.work.note(partial(replace, no_photos=False))
                self.work.again()
                return True
        return False

    def _note(self, change: Callable[[Hand], Hand]) -> None:
        self.work.note(self._if_unmoved(change))

    def _if_unmoved(self, change: Callable[[Hand], Hand]) -> Callable[[Hand], Hand]:
        """`change`, unless the player has opened the hand somewhere else since this job began."""
        address = self.work.document.address  # holding `self` would keep the job's table alive
        return lambda hand: change(hand) if hand.address == address else hand


def _drawn(hand: Hand, seen: Hand, shown: Shown, marked: bool) -> Hand:
    """Keeps any request for a redraw that came while the edit was on its way."""
    asked_again = seen.shown.digest and not hand.shown.digest
    shown = replace(shown, digest="") if asked_again else shown
    return replace(hand, shown=shown, invisible_mark=marked, failures=0)


def _blocked(person: Person) -> Person:
    """Nothing is stored about someone who has been erased."""
    return replace(person, blocked=True) if person.id else person
