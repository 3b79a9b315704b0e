"""The bot seldom makes a full collection, so a turn must leave nothing that needs one."""

import gc
from collections import Counter


async def test_turns_leave_no_reference_cycles(club):
    await club.deal(2)
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        await club.play(4)
        gc.collect()
        kinds = Counter(f"{type(each).__module__}.{type(each).__name__}" for each in gc.garbage)
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    ours = ("engine.", "tutor.", "tg_bot.chat.", "tg_bot.storage.", "tg_bot.tables.")
    del kinds["tg_bot.chat.state.place.Place"]  # a key of the caches that `club` makes and drops
    assert not {kind: count for kind, count in kinds.items() if kind.startswith(ours)}
