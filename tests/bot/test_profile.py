"""The bot's descriptions, which a stranger reads in an empty chat."""

import asyncio

from telegram import Bot

from tests.club import until
from tg_bot.chat.flows import profile
from tg_bot.playground import Hang, view


async def describe(club):
    """Returns how many texts were set."""
    club.telegram.calls.clear()
    await profile.describe(club.app.supplier.get(Bot))
    return sum(call.method.startswith("setMy") for call in club.telegram.calls)


def read_in(club, language):
    stranger = club.telegram.add_user("Stranger", language)
    return view.screen(club.telegram, stranger)["bot"]["description"]


async def test_a_running_bot_describes_itself_once_and_keeps_nobody_waiting(club):
    telegram, stop, slow = club.telegram, asyncio.Event(), Hang()
    telegram.fail("getMyDescription", slow)
    telegram.fail("setMyDescription", 502)
    running = asyncio.create_task(club.app.until(stop))
    await slow.reached.wait()
    assert await club.dm(club.people[0], "/help")
    slow.release()
    await until(lambda: len(telegram.short_descriptions) == 7)
    stop.set()
    await running
    for language, word in {"fr": "card", "es-MX": "cartas", "zh-CN": "捡", "zh-TW": "撿"}.items():
        assert word in read_in(club, language)
    assert await describe(club) == 0

    texts = [*telegram.descriptions.values(), *telegram.short_descriptions.values()]
    new = [each for each in map(profile.digest, texts) if each not in profile.OWN_TEXTS]
    assert not new, f"Add these to OWN_TEXTS: {' '.join(new)}"


async def test_an_earlier_versions_text_is_renewed_and_the_hosts_is_kept(club, monkeypatch):
    club.telegram.descriptions["es"] = "El bot de la peña"
    await describe(club)
    monkeypatch.setattr(profile, "DESCRIPTION", "Reworded")
    await describe(club)
    assert [read_in(club, each) for each in ("ru", "es")] == ["Reworded", "El bot de la peña"]


async def test_everyone_reads_a_default_that_the_host_writes_later(club):
    await describe(club)
    club.telegram.descriptions[""] = "Our club's bot"
    await describe(club)
    assert {read_in(club, each) for each in ("en", "ru", "zh")} == {"Our club's bot"}
    assert all(club.telegram.short_descriptions.values())


async def test_a_refusal_is_only_logged(club, caplog):
    club.telegram.fail("setMyDescription", (400, "Bad Request: BOT_DESC_INVALID"), times=None)
    assert await describe(club) == 1
    assert "descriptions were not set" in caplog.text
