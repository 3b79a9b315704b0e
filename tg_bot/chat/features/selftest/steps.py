"""A self-test's job: try the next check when it is due, then ask about it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from tg_bot.chat.delivery.failures import Undelivered, Unsure, Wait
from tg_bot.chat.delivery.secret_sender import SecretSender
from tg_bot.chat.features.selftest import screens
from tg_bot.chat.flows.group_tables import GroupTables
from tg_bot.chat.place import Place
from tg_bot.chat.state.budget import Patience, Sender
from tg_bot.chat.state.hand import Hand, HandKey, Hands
from tg_bot.chat.state.room import SELFTEST, Post, Room, Rooms
from tg_bot.chat.state.selftest import Check, Selftest, Selftests
from tg_bot.hosting.clock import Clock
from tg_bot.people import Chat, Chats
from tg_bot.storage.store import Claim
from tutor.wording.language import speaking

SENDER = Sender("selftest", Patience.REPLY)


@dataclass(frozen=True)
class SelftestRunner:
    selftests: Selftests
    rooms: Rooms
    chats: Chats
    hands: Hands
    group_tables: GroupTables
    secrets: SecretSender
    clock: Clock

    async def begin(self, test: Selftest) -> None:
        """`test` takes the place of any that is under way."""
        earlier = await self.selftests.get(test.place)
        await self.selftests.change(test.place, lambda _: test)
        if earlier.ephemeral != test.ephemeral:
            await self._remove_sample(earlier)

    async def run(self, claim: Claim) -> None:
        place = Place.parse(claim.key)
        async with self.selftests.working(claim) as work:
            before = test = work.document
            if not test.user:
                return
            with speaking(test.language):
                while test.check and not test.asked and test.due <= work.clock():
                    test = await self._try_check(test, test.check)
                shown = Post(screens.progress(test), test.message)
            await self.rooms.post(place, shown)
            if test.check is None:
                await self._finish(test)
                test = Selftest(place)
            elif not test.asked:
                work.again_at(test.due)
            work.note(lambda latest: test if latest == before else latest)

    async def _try_check(self, test: Selftest, check: Check) -> Selftest:
        """After a temporary fault of Telegram's, the check is tried again."""
        chat, now = test.place.chat, self.clock()
        try:
            if check == "mention":
                await self.rooms.post(test.place, Post(screens.call(test), deal=SELFTEST))
            elif check != "link":
                sample = screens.sample(check)
                await self.secrets.show(
                    test.user, sample, chat, test.ephemeral, SENDER, on_photo=False
                )
        except (Wait, Unsure) as failure:
            return replace(test, due=max(failure.until, now + 1))
        except Undelivered as failure:
            return test.concluded(str(failure) or "refused", now)
        return replace(test, asked=True)

    async def _finish(self, test: Selftest) -> None:
        chat = await self.chats.change(test.place.chat, partial(replace, failed=test.failed))
        await self.rooms.change(test.place, partial(_with_only_the_report, report=test.message))
        for table in await self.group_tables.all_in(chat, test.place):
            for user in table.users if table.playing else ():
                await self.hands.change(HandKey(table.id, user), partial(_rerouted, chat=chat))
        await self._remove_sample(test)

    async def _remove_sample(self, test: Selftest) -> None:
        if test.ephemeral:
            with suppress(Undelivered):
                await self.secrets.remove(test.user, test.place.chat, test.ephemeral)


def _with_only_the_report(room: Room, report: int) -> Room:
    for prompt in room.outbox.prompts:
        if prompt.message == report:
            room = room.without_prompt(prompt)
    return room.after_selftest()


def _rerouted(hand: Hand, chat: Chat) -> Hand:
    """A hand that is open in the group follows the test's findings, as a new one would."""
    if not hand.ephemeral:
        return hand
    if chat.ephemerals_fail:
        return replace(hand.moved_to(hand.key.user), no_photos=False).needing_redraw()
    return replace(hand, no_photos="picture" in chat.failed).needing_check()
