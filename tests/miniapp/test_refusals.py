"""A bad request changes nothing, and is told why."""

import json
from contextlib import AsyncExitStack

import pytest
from aiohttp import WSCloseCode

from harness.decks import stacked
from harness.guests import Guest
from tg_bot.miniapp.audience import ASKING, PAGES_EACH
from tg_bot.miniapp.login import LIFETIME
from tg_bot.miniapp.requests import MAX_BYTES
from tg_bot.playground.launching import init_data

DECK = stacked("2C 3C 4C KS", "8H", "7D")


@pytest.fixture
async def table(club):
    """Mei is to play, against Jon. The test must leave it so."""
    await club.deal(deck=DECK, hands=False)
    before = await club.stored_table()
    yield before.id
    assert (await club.stored_table()).current.moves == before.current.moves


async def final_refusal(guest):
    """The refusal's text, after checking that the socket then closes."""
    refusal = await guest.hear()
    assert (refusal["type"], refusal["final"], await guest.hear()) == ("refusal", True, None)
    assert guest.socket.close_code == WSCloseCode.POLICY_VIOLATION
    return refusal["text"]


async def test_a_forged_login(club, address, table):
    mei, sam = club.people[0], club.people[-1]
    forged = init_data(club.telegram, sam).replace(str(sam.id), str(mei.id))
    hello = {"do": "hello", "init_data": forged, "table": table, "language": "es"}
    async with Guest(address, hello) as guest:
        assert "No sé quién eres" in await final_refusal(guest)


async def test_a_move_with_no_login(address, table):
    async with Guest(address, {"do": "play", "deal": table, "step": 0, "choice": 0}) as guest:
        assert "cannot tell who you are" in await final_refusal(guest)


async def test_an_expired_login_and_one_that_expires_while_open(club, visit, table):
    late = visit(club.people[0])
    async with visit(club.people[0]) as early:
        await early.until_step(0)
        club.now += LIFETIME
        await early.play()
        assert "open too long" in await final_refusal(early)
    async with late:
        assert "open too long" in await final_refusal(late)
    club.now -= LIFETIME


@pytest.mark.parametrize("asked", ["ours", "0123456789ab", "../x", "table:*"])
async def test_someone_with_no_seat(club, visit, table, asked):
    async with visit(club.people[-1], table if asked == "ours" else asked) as guest:
        assert "no seat" in (why := await final_refusal(guest)) or "is over" in why


async def test_a_forwarded_direct_link_seats_nobody(club, address, table):
    hello = {"do": "hello", "init_data": init_data(club.telegram, club.people[-1], table)}
    async with Guest(address, hello) as guest:
        assert "no seat" in await final_refusal(guest)


async def test_a_request_about_another_table(club, visit, table):
    mei = club.people[0]
    await club.dm(mei, "/solo")
    async with visit(mei, table) as guest:
        await guest.until_step(0)
        assert "no seat" in (await guest.refusal(guest.move(deal="0123456789ab")))["text"]


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"step": 2}, "has changed"),
        ({"choice": 99}, "has changed"),
        ({"choice": -1}, "has changed"),
        ({"choice": "0"}, "could not read"),
        ({"seat": 1}, "could not read"),
        ({"do": "peek"}, "could not read"),
    ],
)
async def test_a_stale_or_malformed_move(club, visit, table, changes, why):
    async with visit(club.people[0]) as mei:
        await mei.until_step(0)
        refusal = await mei.refusal(mei.move(**changes))
        assert (why in refusal["text"], refusal["final"]) == (True, False)
        assert (await mei.ask("counter"))["families"]


async def test_a_move_or_a_hint_out_of_turn(club, visit, table):
    async with visit(club.people[1]) as jon:
        await jon.until_step(0)
        assert "Mei's turn" in (await jon.refusal(jon.move(choice=0)))["text"]
        assert "Mei's turn" in (await jon.ask("hint"))["text"]
        assert "Finish this deal" in (await jon.ask("review"))["text"]
        assert "Finish this deal" in (await jon.ask("again"))["text"]


async def test_an_oversized_request(club, visit, table):
    async with visit(club.people[0]) as mei:
        await mei.until_step(0)
        await mei.socket.send_str(json.dumps(mei.move()) + " " * MAX_BYTES)
        assert (await mei.hear(), mei.socket.close_code) == (None, WSCloseCode.MESSAGE_TOO_BIG)


async def test_an_oversized_login(address, table):
    async with Guest(address, {"do": "hello", "init_data": "x" * MAX_BYTES}) as guest:
        assert (await guest.hear(), guest.socket.close_code) == (None, WSCloseCode.MESSAGE_TOO_BIG)


@pytest.mark.parametrize("data", [b"", b"\xff"])
async def test_binary_junk(club, visit, table, data):
    async with visit(club.people[0]) as mei:
        await mei.until_step(0)
        await mei.socket.send_bytes(data)
        assert "could not read" in (await mei.refusal())["text"]


async def test_a_flood_is_slowed_and_then_disconnected(club, visit, table):
    async with visit(club.people[0]) as mei:
        await mei.until_step(0)
        answers = [(await mei.ask("counter"))["type"] for _ in range(ASKING.burst + 1)]
        assert answers.count("counter") == ASKING.burst - 1  # the hello cost one
        assert "Not so fast" in (await mei.refusal(mei.move()))["text"]
        club.now += 5
        assert (await mei.ask("counter"))["type"] == "counter"
        assert any([(await mei.refusal("junk"))["final"] for _ in range(30)])


async def test_one_page_too_many_puts_out_the_oldest(club, visit, table):
    async with AsyncExitStack() as stack:
        pages = []
        for _ in range(PAGES_EACH + 1):
            pages.append(await stack.enter_async_context(visit(club.people[0])))
            await pages[-1].until_step(0)
        assert "somewhere else" in await final_refusal(pages[0])
        assert (await pages[1].ask("counter"))["families"]


async def test_a_doubled_move_is_made_once(club, visit):
    mei, _ = await club.deal(deck=DECK, hands=False)
    async with visit(mei) as one, visit(mei) as other:
        for guest in (one, other):
            await guest.until_step(0)
        move = one.move()
        await one.socket.send_json(move)
        for guest in (one, other):
            assert "Jon's turn" in (await guest.refusal(move))["text"]
    assert (await club.stored_table()).step == 2


async def test_hints_that_are_off_stay_off(club, visit):
    mei = club.people[0]
    await club.choose(mei, "Hints", "Off")
    await club.deal(deck=DECK, hands=False)
    async with visit(mei) as guest:
        await guest.until_step(0)
        for question in ("hint", "counter"):
            assert "Hints are off" in (await guest.ask(question))["text"]


async def test_a_player_who_leaves_stops_seeing_the_hand(club, visit):
    _, jon, _ = await club.deal(3, hands=False)
    async with visit(jon) as guest:
        await guest.until_step(0)
        await club.say(jon, "/leave")
        refusal = await guest.refusal()
        assert ("You left" in refusal["text"], await guest.hear()) == (True, None)
