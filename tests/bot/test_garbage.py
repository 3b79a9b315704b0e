"""The bot seldom makes a collection, so a turn must leave nothing that needs one."""

import gc
from collections import Counter

import pytest

from tg_bot.playground import Flood, LostReply, Refusal


@pytest.mark.parametrize(
    ("method", "fault"),
    [
        ("", None),
        ("editMessageMedia", Flood(1)),
        ("editMessageMedia", LostReply()),
        ("editMessageMedia", Refusal(400, "Bad Request: message is not modified")),
        ("deleteMessage", LostReply()),
    ],
)
async def test_turns_leave_no_reference_cycles(club, method, fault):
    await club.deal(2)
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        await club.play(3)
        if fault:
            club.telegram.fail(method, fault)
        await club.play(1)
        await club.wait(10)  # for a sign to be sent and removed
        gc.collect()
        kinds = Counter(f"{type(each).__module__}.{type(each).__name__}" for each in gc.garbage)
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert not club.telegram.faults
    ours = ("engine.", "tutor.", "tg_bot.chat.", "tg_bot.storage.", "tg_bot.tables.")
    del kinds["tg_bot.chat.state.place.Place"]  # a key of the caches that `club` makes and drops
    assert not {kind: count for kind, count in kinds.items() if kind.startswith(ours)}
