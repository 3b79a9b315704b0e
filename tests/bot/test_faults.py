"""Telegram, Redis and stored data going wrong."""

import asyncio
import json
import logging
from pathlib import Path

import httpx
import pytest
from pydantic import SecretStr

from harness.decks import stacked
from harness.programs import free_port
from harness.redis_servers import RedisServer
from tests.club import card_buttons, until
from tg_bot.hosting.logs import log_to_stderr
from tg_bot.playground import TOKEN, Hang, LostReply
from tg_bot.storage import backup

DECK = stacked("7D 7S 2C QH", "3H KS")


def tables(club):
    return [m for m in club.seen(club.people[4]) if m.text.startswith("Chinese Ten")]


async def test_a_redelivered_update_is_harmless(club):
    mei, jon = club.people[:2]
    await club.say(mei, "/new")
    await club.say(jon, "/join")
    await club.say(jon, "/leave")
    before = len(club.telegram.published)
    await club.restart()
    for update in list(club.telegram.updates):
        club.telegram.queue.repeat(update)
    await club.wait(10)
    assert ("Jon" in club.table().text, len(club.telegram.published)) == (False, before)


async def test_a_request_cut_short_is_taken_up_again_and_acts_once(club):
    mei, _ = club.people[:2]
    lobby = await club.say(mei, "/new")
    club.telegram.fail("answerCallbackQuery", hang := Hang())
    club.telegram.tap(mei, lobby, "+🤖")
    await hang.reached.wait()
    await club.app.worker.cancel()
    await club.wait(10)
    assert lobby.text.count("🤖") == 1
    assert [call.method for call in club.telegram.calls].count("answerCallbackQuery") == 1


@pytest.mark.parametrize("fault", [429, 500, 502, LostReply()])
async def test_a_run_of_faults_heals(club, fault):
    await club.deal(2, DECK)
    await club.dm(club.people[1], "/start")
    club.telegram.fail("*", fault, times=5)
    club.telegram.fail("getUpdates", 500 if fault == 429 else fault, times=2)
    club.telegram.tap(club.people[0], club.hand(club.people[0]), "3♥️")
    await club.wait(30)
    assert "stock 23" in club.table().text
    assert "Your turn" in club.hand(club.people[1]).text


async def test_a_send_that_timed_out_but_arrived_leaves_no_second_table(club):
    mei, jon = club.people[:2]
    for method in ("sendMessage", "sendPhoto"):
        club.telegram.fail(method, LostReply())
    await club.say(mei, "/new")
    chatter = club.telegram.say(jon, club.group, "oh, a game")
    club.telegram.heal()
    club.telegram.fail("deleteMessage", 502)
    await club.wait(30)
    assert len(tables(club)) == 1
    assert chatter in club.telegram.seen_by(mei, club.group)
    assert "Hello" in club.seen(mei)[0].text


async def test_no_tap_is_confirmed_or_lost_while_redis_is_away(club, tmp_path):
    with RedisServer(tmp_path, "--appendfsync", "always") as redis:
        await club.restart(redis_url=SecretStr(redis.url))
        mei, _ = await club.deal(2, DECK)
        redis.kill()
        polls = len(club.telegram.calls)
        club.telegram.tap(mei, club.hand(mei), "3♥️")
        await until(lambda: len(club.telegram.calls) > polls + 2)
        assert club.telegram.pending == 1
        redis.start()
        await club.wait(10)
        assert "stock 23" in club.table().text
        await club.stop()


@pytest.mark.parametrize(
    "damage",
    [
        lambda raw: raw[:100] + b"\xff",
        lambda raw: raw.replace(b'"user":100002', b'"user":"Jon"'),
        lambda raw: raw.replace(b'"moves":[]', b'"moves":["3H"]'),
    ],
    ids=["cut short", "a seat", "illegal move"],
)
async def test_a_bad_record_is_set_aside_whole_and_affects_one_table(club, caplog, damage):
    mei, jon, owner = club.people[:3]
    await club.restart(chinese_ten_owner=owner.id)
    await club.dm(owner, "/start")
    other = club.telegram.add_group("Other", club.people)
    await club.deal(2, DECK, other)
    await club.deal(2, DECK)
    store, name = club.app.store, f"table:{(await club.stored_table(other)).id}"
    raw = await store.get(name)
    assert await store.swap(name, raw, damage(raw), 600)

    assert "game is over" in (await club.tap(mei, club.table(other), "My hand")).text

    await club.wait(10)
    assert club.hand(mei, other) is None
    assert "was damaged" in club.last(jon, other).text
    assert f"damaged-{name}:1" in club.last_dm(owner).text
    assert [await store.get(n) async for n in store.names("damaged-")] == [damage(raw)]
    assert f"{name} is damaged" in caplog.text
    assert "3H" not in caplog.text
    await club.tap(mei, club.hand(mei, club.group), "3♥️")
    assert "stock 23" in club.table().text
    assert "Tap Join" in (await club.say(jon, "/new", other)).text


async def test_a_person_whose_progress_is_damaged_is_told_in_their_language(club):
    mei = club.people[0]
    await club.tap(mei, await club.dm(mei, "/language"), "Español")
    await club.app.store.put(f"learner:{mei.id}", b"{", 600)
    await club.dm(mei, "/lessons")
    await club.wait(5)
    assert sum("dañado" in m.text for m in club.seen(mei, club.telegram.private(mei))) == 1


@pytest.mark.parametrize("kind", ["table", "room", "person", "learner"])
async def test_a_document_from_a_newer_version_is_refused_and_left_untouched(club, kind):
    mei, _ = await club.deal(2, DECK)
    key = {"table": (await club.stored_table()).id, "room": f"{club.group.id}:0"}.get(kind, mei.id)
    store, name, newer = club.app.store, f"{kind}:{key}", b'{"format":99,"unheard_of":true}'
    club._check_for_leaks = lambda: asyncio.sleep(0)  # it could not read them either
    assert await store.swap(name, await store.get(name), newer, 600, wake=kind == "table")

    answer = await club.say(mei, "/review" if kind == "learner" else "/table")
    await club.wait(200, step=50)

    assert "newer version" in answer.text
    assert await store.get(name) == newer
    assert [each async for each in store.names("damaged-")] == []


async def test_stopping_finishes_the_work_in_hand(club):
    mei, _ = await club.deal(2, DECK)
    club.telegram.fail("answerCallbackQuery", hang := Hang())
    tap = club.telegram.tap(mei, club.hand(mei), "3♥️")
    await hang.reached.wait()
    stopping = asyncio.create_task(club.stop())
    await until(lambda: club.app.loops[-1].done())
    assert not stopping.done()
    hang.release()
    await stopping
    assert (tap.answered, "stock 23" in club.table().text) == (True, True)


async def test_the_webhook_checks_its_secret_and_the_size_of_a_body(club):
    port = free_port()
    url = f"http://127.0.0.1:{port}/telegram"
    await club.restart(chinese_ten_webhook_url=url, chinese_ten_webhook_port=port)
    await club.deal(2, DECK)
    await club.play()
    assert "stock 23" in club.table().text

    secret = next(c.params["secret_token"] for c in club.telegram.calls if c.method == "setWebhook")
    update = json.dumps(club.telegram.updates[-1] | {"update_id": 1})
    async with httpx.AsyncClient(trust_env=False) as http:

        async def status(body, token):
            headers = {"X-Telegram-Bot-Api-Secret-Token": token}
            return (await http.post(url, content=body, headers=headers)).status_code

        assert [await status(update, wrong) for wrong in ("", secret[:-1])] == [403, 403]
        assert await status(" " * 300_000 + update, secret) == 200
        assert await status("[" * 100_000, secret) == 200
        assert await status("[]", secret) == 200


async def test_health_and_metrics_are_served_once_a_port_is_set(club, tmp_path):
    port = free_port()
    with RedisServer(tmp_path) as redis:
        await club.restart(chinese_ten_metrics_port=port, redis_url=SecretStr(redis.url))
        await club.say(club.people[0], "/new")
        async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http:
            assert (await http.get("/health")).status_code == 200
            assert (
                'requests_total{kind="command",outcome="done"}' in (await http.get("/metrics")).text
            )
            redis.kill()
            assert (await http.get("/health")).status_code == 503
        await club.stop()


def test_logs_hold_no_token_and_no_card(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    log_to_stderr(TOKEN)
    logging.getLogger("telegram").error("%s gave 3HxRJ, <10S>, ⚫🃏 and K♦️ in room:-5:0", TOKEN)
    assert capsys.readouterr().err.endswith(
        "7000000010:[token] gave [card]x[card], <[card]>, [card] and [card]\ufe0f in room:-5:0\n"
    )
    logging.getLogger("telegram").error("A♤ takes 9♧")
    assert capsys.readouterr().err.endswith(" [card] takes [card]\n")


async def test_the_first_releases_backup_restores_and_plays_on(club, either_store):
    """Never remake or edit the fixture: every later version must open it as it is."""
    await club.restart(redis_url=either_store)
    fixture = Path(__file__).parents[1] / "fixtures" / "backup-v1.json"
    await backup.restore(club.app.store, backup.read(fixture), overwrite=True)
    await club.restart()
    mei, jon, ane = club.people[:3]
    club.now += 3600  # past every time in the fixture
    await club.wait(10)
    await club.say(mei, "/table")
    assert "stock 17" in club.table().text
    assert (await club.record()).deal().board.over
    for user in (mei, jon, ane):
        await club.tap(user, club.table(), "My hand")
    await club.play(17)
    assert "deal 2 of 3" in club.table().text
    assert "Ane · 139 + " in await club.details(mei)
    assert "won 1 of 2" in (await club.say(mei, "/stats")).text
    assert "own rank" in (await club.dm(jon, "/tutorial")).text
    assert "1 of 6" in (await club.dm(jon, "/lessons")).text
    assert len(card_buttons(await club.dm(club.people[4], "/hand"))) == 10
    assert not [name async for name in club.app.store.names("damaged-")]
