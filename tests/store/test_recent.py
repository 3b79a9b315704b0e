from types import SimpleNamespace

from tg_bot.storage import recent


def test_it_holds_no_more_than_its_size_and_keeps_what_is_used():
    cache = recent.Recent(10)
    cache["used"] = "old"
    for number in range(100):
        cache[number] = number
        assert cache.get("used")
    cache["used"] = "new"
    assert cache.get("used") == "new"
    assert [cache.get(number) for number in (99, 98, 90, 0)] == [99, 98, None, None]


def test_what_goes_unused_is_dropped_in_time(monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(recent, "time", SimpleNamespace(monotonic=lambda: clock.now))
    cache = recent.Recent(10, seconds=60)
    cache["idle"] = cache["used"] = 1
    for _ in range(2):
        clock.now += 61
        cache["new"] = 1
        assert cache.get("used")
    assert cache.get("idle") is None
