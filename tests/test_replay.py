"""The load benchmark's yardstick makes the bot's own calls, and is caught if it does not."""

from telegram import Bot

from benchmarks import bare
from benchmarks.replay import Replay, Tape
from tests.club import Club
from tg_bot.playground import TOKEN, serve


async def test_the_bare_program_repeats_every_call_and_none_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    club = Club(tmp_path)
    async with serve(club.telegram) as url:
        await club.start(telegram_api_url=url)
        club.telegram.calls.clear()
        await club.deal()
        await club.play()
        await club.wait(10)
        await club.stop()
    calls = [call for call in club.telegram.calls if call.method != "getUpdates"]
    assert {"deleteMessage", "editEphemeralMessageMedia"} <= {call.method for call in calls}
    tape = Tape([(0, update) for update in club.telegram.updates], calls)
    replay = Replay(tape, latency=0)
    async with replay.serving() as url, Bot(TOKEN, f"{url}/bot") as bot:
        for following in tape.script().values():
            for method, params in following:
                await bare.call(bot, method, params)
        assert replay.unlike == 0
        await bot.delete_message(club.group.id, 999)
        assert replay.unlike == 1
