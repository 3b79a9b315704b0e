import asyncio
from types import SimpleNamespace

import pytest

from tg_bot.hosting import slack


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(slack, "time", SimpleNamespace(thread_time=lambda: clock.now))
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
        await waiting.wait()
        order.append(name)

    await asyncio.gather(*map(other, "abc"), tap())
    return order


async def test_other_work_waits_for_a_tap_and_keeps_its_order(clock):
    assert await race(clock, 10) == ["tap", "a", "b", "c"]


async def test_a_loop_that_is_never_quiet_starves_nothing(clock):
    assert await race(clock, 1000) == ["a", "b", "c", "tap"]
