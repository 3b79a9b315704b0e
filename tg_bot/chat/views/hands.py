"""A hand's job: keep one player's message true."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from tg_bot.chat.delivery.failures import (
    Barred,
    Gone,
    Migrated,
    NoPhotos,
    Undelivered,
    Unsure,
    Wait,
)
from tg_bot.chat.features.friends.screens import friends_lobby
from tg_bot.chat.features.open_table.buttons import with_open_table
from tg_bot.chat.features.play.hand_screens import closed_hand, coach_screen, hand_screen
from tg_bot.chat.features.play.lines import with_stale_picture
from tg_bot.chat.screen import Secret
from tg_bot.chat.services import Services
from tg_bot.chat.state.budget import Patience, Sender
from tg_bot.chat.state.hand import Hand, HandKey
from tg_bot.chat.state.place import Place
from tg_bot.chat.state.room import Room
from tg_bot.chat.state.shown import Shown
from tg_bot.chat.views.rooms import HELD_AFTER_CLAIM
from tg_bot.storage.documents import Work
from tg_bot.storage.store import Claim
from tg_bot.tables.table import Table
from tutor.wording.language import speaking

EPHEMERAL_TRIES = 3
INVISIBLE = "\N{WORD JOINER}"


async def tend_hand(services: Services, claim: Claim) -> None:
    key, now = HandKey.parse(claim.key), services.messenger.clock()
    interrupted = partial(Hand.interrupted, until=now + HELD_AFTER_CLAIM)
    async with services.stored.hands.working(claim, key, interrupted) as work:
        if now < work.document.busy_until:
            work.again_at(work.document.busy_until)
            return
        with speaking(work.document.language):
            await _HandView(services, work, await services.tables.get(key.table)).draw()


class _HandView:
    def __init__(self, services: Services, work: Work[Hand], table: Table) -> None:
        self._services, self._secrets, self._work = services, services.secrets, work
        self._table, self._user = table, work.document.key.user
        self._seated = table.seats_user(self._user) and not table.stopped
        # A hand that is only waiting can bear to be late, unless its player has just asked for it.
        asked = table.waits_for(self._user) or not work.document.shown.digest
        patience = Patience.AWAITED if asked else Patience.IDLE
        self._sender = Sender(str(work.document.key), patience if table.playing else Patience.TABLE)

    async def draw(self) -> None:
        work = self._work
        try:
            if work.document.chat:
                await self._draw_hand()
        except Undelivered as failure:
            await self._recover(failure)
        try:
            for leftover in work.current.leftovers:
                with suppress(Barred):  # it is kept for when the bot is let back in
                    await self._secrets.remove(self._user, leftover.chat, leftover.message)
                    work.note(partial(Hand.without, leftover=leftover))
        except Undelivered as failure:
            work.again_at(failure.retry_at(work.clock()))

    async def _draw_hand(self) -> None:
        hand, table, shown = self._work.document, self._table, self._work.document.shown
        if shown.message and shown.deal != table.deal_id:
            await self._retire(table.find_deal(shown.deal))
        elif self._seated and table.playing:
            await self._show_cards()
            self._start_clock()
        elif self._seated and table.in_lobby:
            if table.invitation:
                username = self._services.messenger.bot.username
                await self._show(Secret(friends_lobby(table, self._user, username)))
        elif hand.ephemeral or (table.ending == "replaced" and not table.finished):
            self._note(Hand.removed)  # the group, or the next game, says the rest
        elif not table.queues_user(self._user) or table.stopped:
            if shown.message or (self._seated and not table.group):
                await self._show(closed_hand(table, hand))
            # Otherwise it stays open, so that the next deal is sent to the private chat unasked.
            if table.stopped or self._user not in table.users:
                self._work.note(partial(_closed_unless_woken, seen=hand))

    async def _retire(self, earlier: Table | None) -> None:
        """Each deal has its own message, and only a result stays once the next has begun."""
        hand = self._work.document
        if hand.ephemeral:
            self._note(Hand.removed)
        elif hand.shown.photo or not earlier:
            self._note(lambda hand: replace(hand.leaving(*hand.address), shown=Shown()))
        else:
            last_look = closed_hand(earlier, hand, retired=True)
            await self._secrets.show(
                self._user, last_look, *hand.address, self._sender, on_photo=False
            )
            self._note(partial(replace, shown=Shown()))
        self._work.again()

    async def _show_cards(self) -> None:
        try:
            await self._show(await self._cards())
        except NoPhotos:
            self._work.note(partial(replace, no_photos=True))
            await self._show(await self._cards())

    def _start_clock(self) -> None:
        """A turn is timed from when the hand first shows it, however far behind the bot is."""
        if self._work.document.yet_to_show(self._table):
            self._work.note(partial(replace, late_until=self._work.clock()))

    async def _cards(self) -> Secret:
        hand, table, searches = self._work.current, self._table, self._services.searches
        page, view = hand.page_at(table), table.deal.view(table.seat_of(self._user))
        choosing = table.waits_for(self._user) and not table.deal.flipped
        if choosing and table.held is not None:
            graded = await searches.grade(view, table.deal.moves[table.held])
            return coach_screen(table, hand, graded)
        advice = None
        if choosing and page in ("hint", "options", "why"):
            advice = await searches.advice_soon(view)
            if advice is None:  # the cards can be played meanwhile
                self._work.again()
        screen = hand_screen(table, hand, advice).screen
        return Secret(with_open_table(screen, self._services, table, private=not hand.ephemeral))

    async def _show(self, secret: Secret) -> None:
        hand, screen = self._work.current, secret.screen
        old, photo = hand.shown, bool(screen.picture)
        new = Shown(old.message, self._table.deal_id, self._occasion(), screen.digest, photo)
        rings, loses_photo = new.occasion != old.occasion, old.photo and not photo
        if old.message and new.digest == old.digest and not rings:
            return
        if not hand.ephemeral and (rings or loses_photo or not old.message):
            # A group's own result has rung already.
            await self._send(
                secret, new, silent=bool(old.message and self._table.group) and not rings
            )
            return
        # An ephemeral edit can succeed and never arrive, and its repeat would be "not modified".
        marked = hand.ephemeral and not old.digest and not hand.marked
        screen = with_stale_picture(screen) if loses_photo else screen
        secret = Secret(replace(screen, html=screen.html + INVISIBLE * marked))
        await self._secrets.show(
            self._user, secret, *hand.address, self._sender, on_photo=old.photo
        )
        self._note(
            partial(_drawn, seen=hand, shown=replace(new, photo=photo or old.photo), marked=marked)
        )

    async def _send(self, secret: Secret, shown: Shown, *, silent: bool = False) -> None:
        """Move the hand to a new message in the private chat."""
        user, before = self._user, self._work.document.address
        message = await self._secrets.send(user, secret, self._sender, silent=silent)

        def note(hand: Hand) -> Hand:
            if hand.address != before:  # its player has opened another since
                return hand.leaving(user, message)
            return replace(hand.moved_to(user, message), shown=replace(shown, message=message))

        self._work.note(note)

    def _occasion(self) -> str:
        """Changes whenever the player's phone should ring. A group does its own ringing, except
        in a slow game."""
        table, hand = self._table, self._work.document
        last = hand.shown.occasion
        if hand.ephemeral or not self._seated or (table.group and not table.options.slow):
            return last
        if table.in_lobby:
            return f"lobby.{len(table.people) if table.opener == self._user else 0}"
        if table.waits_for(self._user) and table.reminders:
            return f"{table.moment}.{table.reminders}"
        if table.finished and table.options.slow and table.kind != "solo":
            return "result"
        return "dealt" if last.startswith("lobby") else last

    async def _recover(self, failure: Undelivered) -> None:
        hand, table, work = self._work.document, self._table, self._work
        failures = hand.failures + isinstance(failure, Unsure)
        passing = isinstance(failure, Wait | Unsure)
        broken = failures >= EPHEMERAL_TRIES if passing else not isinstance(failure, Barred)
        if hand.ephemeral and broken and await self._moved_to_private():
            self._secrets.note_fallback(failure)
            return
        if isinstance(failure, Gone) and not hand.ephemeral and self._seated:
            self._note(partial(replace, shown=Shown()))
            work.again()
        elif passing or (hand.ephemeral and not isinstance(failure, Gone | Migrated)):
            # The hand is kept: Telegram, or the bot's place in the group, may come back.
            at = failure.retry_at(work.clock())
            work.again_at(at)
            if isinstance(failure, Unsure):
                self._note(lambda hand: replace(hand.interrupted(at), failures=failures))
            if passing and table.waits_for(self._user) and not table.reminders:
                self._note(partial(replace, late_until=at))
        else:
            # Closed first, as the group then takes over calling this player.
            await self._services.stored.hands.change(hand.key, self._if_unmoved(Hand.closed))
            if table.home:
                await self._services.stored.rooms.change(Place.parse(table.home), Room.woken)

    async def _moved_to_private(self) -> bool:
        """Possible only if the player has ever started the private chat."""
        with suppress(Undelivered):
            if self._seated and self._table.playing:
                private = replace(self._work.current, chat=self._user, page="hand", no_photos=False)
                secret = hand_screen(self._table, private, None)
                shown = Shown(0, self._table.deal_id, photo=bool(secret.screen.picture))
                await self._send(secret, shown)
                self._work.note(partial(replace, no_photos=False))
                self._work.again()
                return True
        return False

    def _note(self, change: Callable[[Hand], Hand]) -> None:
        self._work.note(self._if_unmoved(change))

    def _if_unmoved(self, change: Callable[[Hand], Hand]) -> Callable[[Hand], Hand]:
        """`change`, unless the player has opened the hand somewhere else since this job began."""
        address = self._work.document.address  # holding `self` would keep the job's table alive
        return lambda hand: change(hand) if hand.address == address else hand


def _drawn(hand: Hand, seen: Hand, shown: Shown, marked: bool) -> Hand:
    """A doubt that was raised while the edit was on its way must stand."""
    doubted = seen.shown.digest and not hand.shown.digest
    return replace(
        hand, shown=replace(shown, digest="") if doubted else shown, marked=marked, failures=0
    )


def _closed_unless_woken(hand: Hand, seen: Hand) -> Hand:
    return hand.closed() if (hand.chat, hand.news) == (seen.chat, seen.news) else hand
