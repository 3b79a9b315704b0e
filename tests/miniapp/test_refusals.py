"""A bad request changes nothing, and is told why."""

import json
from contextlib import AsyncExitStack

import pytest
from aiohttp import WSCloseCode

from harness.decks import stacked
from harness.guests import Guest
from tg_bot.miniapp import visit as visits
from tg_bot.miniapp.audience import ASKING, PAGES_EACH, Audience
from tg_bot.miniapp.login import LIFETIME
from tg_bot.miniapp.requests import MAX_BYTES
from tg_bot.playground.launching import init_data
from tg_bot.searches import SearchPool

DECK = stacked("2C 3C 4C KS", "8H", "7D")


@pytest.fixture
async def table(club):
    """Mei is to play, against Jon. The test must leave it so."""
    await club.set_options(turn_seconds=0)  # or a test that moves the clock would race the timer
    await club.deal(deck=DECK, hands=False)
    before = await club.stored_table()
    yield before.id
    assert (await club.stored_table()).current.moves == before.current.moves


async def refusal(guest):
    return await guest.until(lambda said: said["type"] == "refusal")


async def final_refusal(guest, said=None):
    """The refusal's text, after checking that the socket then closes."""
    said = said or await refusal(guest)
    assert (said["type"], said["final"], await guest.hear()) == ("refusal", True, None)
    assert guest.socket.close_code == WSCloseCode.POLICY_VIOLATION
    return said["text"]


async def still_works(guest):
    await guest.open()
    return (await guest.tap("Card counter"))["type"] == "view"


async def test_a_forged_login(club, address, table):
    mei, sam = club.people[0], club.people[-1]
    forged = init_data(club.telegram, sam).replace(str(sam.id), str(mei.id))
    hello = {"do": "hello", "init_data": forged, "page": f"table/{table}", "language": "es"}
    async with Guest(address, hello) as guest:
        assert "No sé quién eres" in await final_refusal(guest, guest.greeting)


async def test_a_move_with_no_login(address, table):
    async with Guest(address, {"do": "act", "action": f"play/{table}/0/0"}) as guest:
        assert "cannot tell who you are" in await final_refusal(guest, guest.greeting)


async def test_an_expired_login_and_one_that_expires_while_open(club, visit, at_table, table):
    late = visit(club.people[0])
    async with at_table(club.people[0]) as early:
        club.now += LIFETIME
        assert "open too long" in await final_refusal(early, await early.play())
    async with late:
        assert "open too long" in await final_refusal(late, late.greeting)
    club.now -= LIFETIME


async def test_an_outsider_cannot_tell_a_table_from_none(club, visit, table):
    club.group.bot_admin = True
    async with visit(club.telegram.add_user("Eve")) as guest:
        for name in ("table", "link", "counter", "why", "details"):
            await guest.open(f"{name}/0123456789ab")
            nothing = guest.page | {"address": ""}
            await guest.open(f"{name}/{table}")
            assert (guest.page | {"address": ""}, nothing["felts"]) == (nothing, [])
        for name in ("hint", "look", "take-place", "play-on", "agree-to-end"):
            assert (await guest.act(f"{name}/{table}"))["type"] == "refusal"


async def test_addresses_that_lead_nowhere(club, visit, at_table, table):
    bad = ["", "peek", "table", f"table/{table}/1", "table:*", "../x", "table/" + "a" * 200]
    async with at_table(club.people[0]) as mei:
        for each in bad:
            for request in ({"page": each}, {"page": "home", "sheet": each or "/"}):
                assert "could not read" in (await mei.ask({"do": "open"} | request))["text"]
        assert "could not read" in (await mei.open(f"play/{table}/0/0"))["text"]
        assert "could not read" in (await mei.act(f"table/{table}"))["text"]
        assert await still_works(mei)
    async with visit(club.people[0], "peek") as guest:
        assert "could not read" in await final_refusal(guest, guest.greeting)


async def test_a_stale_or_malformed_move(club, at_table, table):
    move = {"do": "act", "action": f"play/{table}/0/0"}
    async with at_table(club.people[0]) as mei:
        for changes, why in [
            ({"action": "play/0123456789ab/0/0"}, "is over"),
            ({"action": f"play/{table}-1/0/0"}, "earlier deal"),
            ({"action": f"play/{table}/2/0"}, "has changed"),
            ({"action": f"play/{table}/0/99"}, "has changed"),
            ({"action": f"play/{table}/0/-1"}, "has changed"),
            ({"action": f"play/{table}/0/x"}, "could not read"),
            ({"action": f"play/{table}/0"}, "could not read"),
            ({"seat": 1}, "could not read"),
            ({"do": "peek"}, "could not read"),
        ]:
            said = await mei.ask(move | changes)
            assert (why in said["text"], said["final"]) == (True, False)
        assert await still_works(mei)


async def test_a_move_or_a_hint_out_of_turn(club, at_table, table):
    async with at_table(club.people[1]) as jon:
        assert "Mei's turn" in (await jon.act(f"play/{table}/0/0"))["text"]
        assert "Mei's turn" in (await jon.act(f"hint/{table}"))["text"]
        assert "Finish this deal" in (await jon.act(f"rematch/{table}"))["text"]
        await jon.open(f"review/{table}")
        assert (jon.page["felts"], len(jon.page["blocks"])) == ([], 1)


async def test_advice_that_was_not_asked_for_cannot_be_read(club, at_table, table):
    async with at_table(club.people[0]) as mei:
        await mei.open(sheet=f"why/{table}")
        assert "★" not in mei.text
    assert (await club.stored_table()).current.helped == ()


async def test_a_fault_is_logged_and_told_and_the_visit_goes_on(
    club, at_table, table, monkeypatch, caplog
):
    async with at_table(club.people[0]) as mei:
        with monkeypatch.context() as patch:
            patch.setattr(SearchPool, "advice", None)
            await mei.tap("Hint")
            assert "Something went wrong" in mei.text
        assert "table_page failed" in caplog.text
        caplog.clear()
        assert await still_works(mei)


async def test_a_change_whose_news_was_lost_is_found_at_a_beat(club, at_table, monkeypatch):
    monkeypatch.setattr(visits, "BEAT_SECONDS", 0.02)
    monkeypatch.setattr(Audience, "wake", lambda *_: None)
    mei, _ = await club.deal(deck=DECK, hands=False)
    async with at_table(mei) as guest:
        for _ in range(2):
            await guest.until(lambda said: said["type"] == "beat")
        await club.play_out(turns=1)
        await guest.until_step(2)


async def test_a_live_page_is_drawn_again_unasked(club, visit, monkeypatch):
    monkeypatch.setattr(visits, "BEAT_SECONDS", 0.02)
    async with visit(club.people[0]) as guest:
        assert "My tables" not in guest.choices
        await club.dm(club.people[0], "/invite")
        await guest.until(lambda said: said["type"] == "view" and "My tables" in guest.choices)


async def test_an_oversized_request(club, at_table, table):
    async with at_table(club.people[0]) as mei:
        move = {"do": "act", "action": f"play/{table}/0/0"}
        await mei.socket.send_str(json.dumps(move) + " " * MAX_BYTES)
        assert (await mei.hear(), mei.socket.close_code) == (None, WSCloseCode.MESSAGE_TOO_BIG)


async def test_an_oversized_login(address):
    async with Guest(address) as guest:
        await guest.socket.send_json({"do": "hello", "init_data": "x" * MAX_BYTES, "page": "home"})
        assert (await guest.hear(), guest.socket.close_code) == (None, WSCloseCode.MESSAGE_TOO_BIG)


async def test_binary_junk(club, at_table, table):
    async with at_table(club.people[0]) as mei:
        for data in (b"", b"\xff"):
            await mei.socket.send_bytes(data)
            assert "could not read" in (await refusal(mei))["text"]


async def test_a_flood_is_slowed_and_then_disconnected(club, at_table, table):
    async with at_table(club.people[0]) as mei:
        answers = [(await mei.open())["type"] for _ in range(ASKING.burst + 1)]
        assert answers.count("view") == ASKING.burst - 1  # the hello cost one
        assert "Not so fast" in (await mei.play())["text"]
        async with at_table(club.people[0]) as again:  # which may try again
            assert (again.greeting["final"], await again.hear()) == (False, None)
        club.now += 5
        assert await still_works(mei)
        assert any([(await mei.ask({"do": "junk"}))["final"] for _ in range(30)])


async def test_one_page_too_many_puts_out_the_oldest(club, at_table, table):
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        pages = [await enter(at_table(club.people[0])) for _ in range(PAGES_EACH + 1)]
        assert "somewhere else" in await final_refusal(pages[0])
        assert await still_works(pages[1])


async def test_a_doubled_move_is_made_once(club, at_table):
    mei, _ = await club.deal(deck=DECK, hands=False)
    async with at_table(mei) as one, at_table(mei) as other:
        move = one.felt["options"][0]["act"]
        await one.act(move)
        for guest in (one, other):
            assert "Jon's turn" in (await guest.act(move))["text"]
    assert (await club.stored_table()).step == 2


async def test_hints_that_are_off_stay_off(club, at_table):
    mei = club.people[0]
    await club.choose(mei, "Hints", "Off")
    await club.deal(deck=DECK, hands=False)
    async with at_table(mei) as guest:
        table = guest.felt["key"]
        assert not guest.choices
        assert "Hints are off" in (await guest.act(f"hint/{table}"))["text"]
        await guest.open(sheet=f"counter/{table}")
        assert "Hints are off" in guest.text


async def test_a_player_who_leaves_stops_seeing_the_hand_until_they_return(club, at_table):
    _, jon, _ = await club.deal(3, hands=False)
    async with at_table(jon) as guest:
        await club.say(jon, "/leave")
        await guest.until(lambda _: "Jon left" in guest.text)
        assert (guest.felt["you"], guest.frame["hand"], guest.felt["options"]) == (None, [], [])
        await guest.tap("Take my seat back")
        assert guest.frame["hand"]
