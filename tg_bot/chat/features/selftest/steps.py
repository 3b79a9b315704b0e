"""A self-test's job: try the next check when it is due, then ask about it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from tg_bot.chat.delivery.failures import Undelivered, Unsure, Wait
from tg_bot.chat.features.selftest import screens
from tg_bot.chat.services import Services
from tg_bot.chat.state.budget import Patience, Sender
from tg_bot.chat.state.place import Place
from tg_bot.chat.state.room import SELFTEST, Post, Room
from tg_bot.chat.state.selftest import Check, Selftest
from tg_bot.storage.store import Claim
from tutor.wording.language import speaking

SENDER = Sender("selftest", Patience.REPLY)


async def run_selftest(services: Services, claim: Claim) -> None:
    place, stored = Place.parse(claim.key), services.stored
    async with stored.selftests.working(claim, place) as work:
        before = test = work.document
        if not test.user:
            return
        with speaking(test.language):
            while test.check and not test.asked and test.due <= work.clock():
                test = await _tried(services, test, test.check)
            shown = Post(screens.progress(test), test.message)
        await stored.rooms.change(place, lambda room: room.posting(shown))
        if test.check is None:
            await _finish(services, test)
            test = Selftest(place)
        elif not test.asked:
            work.again_at(test.due)
        work.note(lambda latest: test if latest == before else latest)


async def _tried(services: Services, test: Selftest, check: Check) -> Selftest:
    """A passing fault of Telegram's is no finding, so the check is then tried again."""
    chat, now = test.place.chat, services.messenger.clock()
    try:
        if check == "mention":
            call = Post(screens.call(test), deal=SELFTEST)
            await services.stored.rooms.change(test.place, lambda room: room.posting(call))
        elif check != "link":
            sample = screens.sample(check)
            await services.secrets.show(
                test.user, sample, chat, test.ephemeral, SENDER, on_photo=False
            )
    except (Wait, Unsure) as failure:
        return replace(test, due=max(failure.until, now + 1))
    except Undelivered as failure:
        return test.concluded(str(failure) or "refused", now)
    return replace(test, asked=True)


async def _finish(services: Services, test: Selftest) -> None:
    failed = tuple(check for check, fault in test.faults.items() if fault)
    await services.stored.chats.change(test.place.chat, partial(replace, failed=failed))
    await services.stored.rooms.change(test.place, Room.after_selftest)
    if test.ephemeral:
        with suppress(Undelivered):
            await services.secrets.remove(test.user, test.place.chat, test.ephemeral)
