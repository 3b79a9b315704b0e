import asyncio
from types import SimpleNamespace

import pytest

from tg_bot.hosting import slack


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    clock.thread_time = clock.monotonic = lambda: clock.now
    monkeypatch.setattr(slack, "time", clock)
    return clock


async def race(clock, steps):
    """The order in which a tap of so many steps ends, and three pieces of other work start."""
    waiting, order = slack.Slack(), []

    async def tap():
        for _ in range(steps):
            clock.now += 2 * slack.QUIET
            await asyncio.sleep(0)
        order.append("tap")

    async def other(name):
        await waiting.wait("jobs")
        order.append(name)

    await asyncio.gather(*map(other, "abc"), tap())
    return order


async def test_other_work_waits_for_a_tap_and_keeps_its_order(clock):
    assert await race(clock, 10) == ["tap", "a", "b", "c"]


async def test_a_loop_that_is_never_quiet_starves_nothing(clock):
    assert await race(clock, 1000) == ["a", "b", "c", "tap"]


@pytest.fixture
async def waiting(clock, monkeypatch):
    monkeypatch.setattr(slack, "HEAD_START", 3600)
    return slack.Slack()


async def tap_at_the_store(waiting):
    """Begin a tap, which calls Telegram once the event that this returns is set."""
    stored = asyncio.Event()

    async def handle():
        await stored.wait()
        waiting.end_head_start()

    async def accept():
        waiting.give_head_start()
        stored.handling = asyncio.create_task(handle())

    await asyncio.create_task(accept())
    return stored


async def ends(task):
    for _ in range(50):
        await asyncio.sleep(0)
    return task.done()


async def test_other_work_waits_until_every_tap_has_called_telegram(waiting):
    first, second = await tap_at_the_store(waiting), await tap_at_the_store(waiting)
    picture = asyncio.create_task(waiting.wait("pictures"))
    waiting.end_head_start()  # a call that is no tap's
    first.set()
    assert not await ends(picture)
    second.set()
    assert await ends(picture)


async def test_a_stream_of_taps_holds_work_up_only_until_it_is_late(waiting, clock):
    first = await tap_at_the_store(waiting)
    picture = asyncio.create_task(waiting.wait("pictures"))
    assert not await ends(picture)
    second = await tap_at_the_store(waiting)
    clock.now += slack.LATE
    first.set()
    assert await ends(picture)
    second.set()


async def test_a_tap_that_never_calls_telegram_loses_its_head_start(clock):
    waiting = slack.Slack()
    stuck = await tap_at_the_store(waiting)
    await asyncio.wait_for(waiting.wait("jobs"), 30)
    assert not stuck.handling.done()
    stuck.set()
