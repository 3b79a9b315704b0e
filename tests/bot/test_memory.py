"""What a turn leaves behind."""

import gc

from tg_bot.wiring import Supplier


def suppliers():
    return sum(type(each) is Supplier for each in gc.get_objects())


async def test_a_turn_is_freed_with_no_help_from_the_garbage_collector(club):
    await club.deal(3)
    gc.disable()
    try:
        before = suppliers()
        await club.play(3)
        assert suppliers() <= before
    finally:
        gc.enable()
