"""A self-test's job: try the next check when it is due, then ask about it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from tg_bot.chat.delivery.failures import Undelivered, Unsure, Wait
from tg_bot.chat.delivery.secret_sender import SecretSender
from tg_bot.chat.features.selftest import screens
from tg_bot.chat.place import Place
from tg_bot.chat.state.budget import Patience, Sender
from tg_bot.chat.state.room import SELFTEST, Post, Room, Rooms
from tg_bot.chat.state.selftest import Check, Selftest, Selftests
from tg_bot.hosting.clock import Clock
from tg_bot.people import Chats
from tg_bot.storage.store import Claim
from tutor.wording.language import speaking

SENDER = Sender("selftest", Patience.REPLY)


@dataclass(frozen=True)
class SelftestRunner:
    selftests: Selftests
    rooms: Rooms
    chats: Chats
    secrets: SecretSender
    clock: Clock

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
                call = Post(screens.call(test), deal=SELFTEST)
                await self.rooms.post(test.place, call)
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
        failed = tuple(check for check, fault in test.faults.items() if fault)
        await self.chats.change(test.place.chat, partial(replace, failed=failed))
        await self.rooms.change(test.place, Room.after_selftest)
        if test.ephemeral:
            with suppress(Undelivered):
                await self.secrets.remove(test.user, test.place.chat, test.ephemeral)
