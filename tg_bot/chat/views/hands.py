"""A hand's job: keep one player's message true."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tg_bot.chat.delivery.failures import Barred, Gone, Migrated, Undelivered, Unsure
from tg_bot.chat.features.friends.screens import friends_lobby
from tg_bot.chat.features.play.hand_screens import closed_hand, coach_screen, hand_screen
from tg_bot.chat.screen import Secret
from tg_bot.chat.services import Services
from tg_bot.chat.state.hand import Hand, HandKey
from tg_bot.chat.state.place import Place
from tg_bot.chat.state.room import Room
from tg_bot.chat.state.shown import Shown
from tg_bot.storage.documents import Work
from tg_bot.storage.store import Claim
from tg_bot.tables.table import Table
from tutor.wording.language import speaking

EPHEMERAL_TRIES = 3


async def tend_hand(services: Services, claim: Claim) -> None:
    key = HandKey.parse(claim.key)
    async with services.stored.hands.working(claim, key, Hand.in_doubt) as work:
        with speaking(work.document.language):
            await _HandView(services, work, await services.tables.get(key.table)).draw()


class _HandView:
    def __init__(self, services: Services, work: Work[Hand], table: Table) -> None:
        self._services, self._work, self._table = services, work, table
        self._hand, self._user = work.document, work.document.key.user
        self._seated = table.seats_user(self._user) and not table.stopped

    async def draw(self) -> None:
        try:
            if self._hand.chat:
                await self._draw_hand()
        except Undelivered as failure:
            await self._recover(failure)
        try:
            for leftover in self._work.applied_to(self._hand).leftovers:
                await self._services.secrets.close(self._user, leftover.chat, leftover.message)
                self._work.note(partial(Hand.without, leftover=leftover))
        except Undelivered as failure:
            self._work.again_at(failure.retry_at(self._work.clock()))

    async def _draw_hand(self) -> None:
        hand, table, shown = self._hand, self._table, self._hand.shown
        if shown.message and shown.deal != table.deal_id:
            await self._retire(table.find_deal(shown.deal) or Table(table.id))
        elif self._seated and table.playing:
            await self._show(await self._open_hand())
        elif self._seated and table.in_lobby:
            if table.invitation:
                username = self._services.messenger.bot.username
                await self._show(Secret(friends_lobby(table, self._user, username)))
        elif table.kind == "solo" and not table.finished:  # given up
            self._note(lambda hand: hand.moved_to(0).closed())
        else:
            if shown.message or (self._seated and not table.group):
                await self._show(closed_hand(table, hand))
            # A hand in the private chat stays open, so that the next deal is sent there unasked.
            if hand.ephemeral or not self._seated:
                self._work.note(partial(_closed_unless_woken, seen=hand))

    async def _retire(self, earlier: Table) -> None:
        """The next deal gets a new message, and this one stays as a record of its own."""
        hand, secrets = self._hand, self._services.secrets
        last_look = closed_hand(earlier, hand, retired=True)
        if last_look.screen.digest != hand.shown.digest:
            await secrets.show(self._user, last_look, *hand.address)
        self._note(Hand.closed if hand.ephemeral else partial(replace, shown=Shown()))
        self._work.again()

    async def _open_hand(self) -> Secret:
        hand, table, searches = self._hand, self._table, self._services.searches
        page, view = hand.page_at(table), table.deal.view(table.seat_of(self._user))
        choosing = table.waits_for(self._user) and not table.deal.flipped
        if choosing and table.held is not None:
            graded = await searches.grade(view, table.deal.moves[table.held])
            return coach_screen(table, graded, why=page == "why")
        advised = choosing and page in ("hint", "options")
        return hand_screen(table, hand, await searches.advice(view) if advised else None)

    async def _show(self, secret: Secret) -> None:
        chat, old = self._hand.chat, self._hand.shown
        new = Shown(old.message, self._table.deal_id, self._occasion(), secret.screen.digest)
        if new == old:
            return
        kept = old.message if new.occasion == old.occasion else 0
        message = await self._services.secrets.show(self._user, secret, chat, kept)

        def note(hand: Hand) -> Hand:
            if hand.address != self._hand.address:  # its player has opened another since
                return hand if message == kept else hand.leaving(chat, message)
            hand = hand.moved_to(chat, message)
            return replace(hand, shown=replace(new, message=message), failures=0)

        self._work.note(note)

    def _occasion(self) -> str:
        """Changes whenever the player's phone should ring. A group does its own ringing, except
        in a slow game."""
        table, last = self._table, self._hand.shown.occasion
        if self._hand.ephemeral or not self._seated or (table.group and not table.options.slow):
            return last
        if table.in_lobby:
            return f"lobby.{len(table.people) if table.opener == self._user else 0}"
        if table.waits_for(self._user) and table.reminders:
            return f"{table.moment}.{table.reminders}"
        if table.finished and table.options.slow and table.kind != "solo":
            return "result"
        return "dealt" if last.startswith("lobby") else last

    async def _recover(self, failure: Undelivered) -> None:
        """Whatever goes wrong with an ephemeral hand, the next place to try is the private chat."""
        hand, table, work = self._hand, self._table, self._work
        failures = hand.failures + isinstance(failure, Unsure)
        if not isinstance(failure, Gone | Barred | Migrated) and not (
            hand.ephemeral and failures >= EPHEMERAL_TRIES
        ):
            if isinstance(failure, Unsure):
                self._note(lambda hand: replace(hand.in_doubt(), failures=failures))
            work.again_at(failure.retry_at(work.clock()))
        elif self._seated and table.live and (hand.ephemeral or isinstance(failure, Gone)):
            self._note(partial(replace, chat=self._user, shown=Shown(), failures=0))
            work.again()
        else:
            # Closed first, as the group then takes over calling this player.
            await self._services.stored.hands.change(hand.key, self._if_unmoved(Hand.closed))
            if table.home:
                await self._services.stored.rooms.change(Place.parse(table.home), Room.woken)

    def _note(self, change: Callable[[Hand], Hand]) -> None:
        self._work.note(self._if_unmoved(change))

    def _if_unmoved(self, change: Callable[[Hand], Hand]) -> Callable[[Hand], Hand]:
        """`change`, unless the player has opened the hand somewhere else since this job began."""
        return lambda hand: change(hand) if hand.address == self._hand.address else hand


def _closed_unless_woken(hand: Hand, seen: Hand) -> Hand:
    return hand.closed() if (hand.chat, hand.news) == (seen.chat, seen.news) else hand
