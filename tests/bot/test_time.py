"""Local days, deadlines, and a host whose clock jumps."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.club import LEADER_WINS, card_buttons, labels
from tg_bot.hosting.clock import DAY, HOUR

pytestmark = pytest.mark.usefixtures("text_only")

TAIPEI, MADRID = ZoneInfo("Asia/Taipei"), ZoneInfo("Europe/Madrid")


@pytest.mark.parametrize("zone_from", ["the language", "a choice"])
async def test_a_streak_counts_the_players_own_days(club, zone_from):
    """In UTC, the early morning falls on the day before, and its own day is missed."""
    mei = club.telegram.add_user("美", "zh-hant" if zone_from == "the language" else "en")
    if zone_from == "a choice":
        await club.dm(mei, "/timezone Taipei")
    for day, hour in ((20, 21), (21, 21), (22, 21), (23, 7), (24, 21)):
        club.now = datetime(2027, 1, day, hour, tzinfo=TAIPEI).timestamp()
        await club.dm(mei, "/tutorial")
    assert re.findall(r"🔥\D*(\d+)", (await club.dm(mei, "/start")).text) == ["5"]
    club.now = datetime(2027, 1, 26, 1, tzinfo=TAIPEI).timestamp()
    assert "🔥" not in (await club.dm(mei, "/start")).text


async def test_a_person_and_a_group_each_choose_their_zone_in_two_taps(club):
    mei, jon = club.people[:2]
    own = await club.choose(mei, "🕒", "Tokyo", chat=club.telegram.private(mei))
    groups = await club.choose(mei, "🕒", "Honolulu")
    assert re.search(r"Fri, Jan 15 17:0\d \(Tokyo\)", own.text)
    assert re.search(r"Thu, Jan 14 22:0\d \(Honolulu\)", groups.text)
    assert "✓ Tokyo" in labels(await club.dm(mei, "/timezone"))
    assert "✓ Honolulu" in labels(await club.choose(jon, "🕒"))
    assert "(Lisbon)" in (await club.dm(jon, "/timezone lisbon")).text
    assert re.search(r"Jan 15 16:0\d \(UTC\+08\)", (await club.dm(jon, "/timezone UTC+8")).text)
    assert "do not know that time zone" in (await club.dm(jon, "/timezone Atlantis")).text


async def test_a_bystander_cannot_change_the_groups_zone_during_a_game(club):
    mei, _ = await club.deal(2, hands=False)
    assert "only its players" in (await club.say(club.people[4], "/timezone Tokyo")).text
    assert "✓ Tokyo" not in labels(await club.choose(mei, "🕒"))


@pytest.mark.parametrize("eve", [(3, 26), (10, 29)])
async def test_the_daily_puzzle_keeps_its_hour_through_summer_time(club, eve):
    mei = club.people[0]
    await club.dm(mei, "/timezone Madrid")
    club.now = datetime(2027, *eve, 9, tzinfo=MADRID).timestamp()
    await club.dm(mei, "/tutorial")
    await club.tap(mei, home := await club.dm(mei, "/start"), "🌐 More…")
    await club.tap(mei, home, "🔔")
    asked = club.now
    await club.wait(3 * DAY + 2 * HOUR, step=HOUR)
    sent = [m.at for m in club.seen(mei, club.telegram.private(mei)) if m.at > asked]
    assert [datetime.fromtimestamp(at, MADRID).hour for at in sent] == [9, 9, 9]


@pytest.fixture
async def watchful(club):
    """As in production, a step of over ten seconds is time that the bot has missed."""
    club.longest_gap = 10
    await club.restart()


@pytest.mark.usefixtures("watchful")
@pytest.mark.parametrize("restart", [False, True], ids=["running", "restarted"])
@pytest.mark.parametrize("jump", ["back", "forward", "asleep"])
async def test_a_jump_of_eight_hours_costs_no_turn_and_stops_no_chat(club, jump, restart):
    mei, jon = await club.deal(2, LEADER_WINS)
    await club.play(2)
    if restart:
        await club.stop()
    if jump == "asleep":
        club.now += 8 * HOUR
    else:
        club.host_clock_error = 8 * HOUR * (1 if jump == "forward" else -1)
    if restart:
        await club.start()

    await club.wait(60)
    assert "stock 22" in club.table().text
    assert "Past deals" in labels(await club.say(jon, "/stats"))
    await club.play(2)
    assert ("stock 20" in club.table().text, len(card_buttons(club.hand(mei)))) == (True, 10)
    assert "🤖" not in club.table().text
    await club.wait(95)
    assert ("stock 19" in club.table().text, "Mei 🤖" in club.table().text) == (True, True)


@pytest.mark.usefixtures("watchful")
async def test_computers_and_lobbies_outlast_a_clock_that_goes_forward_and_back(club):
    mei, jon = club.people[:2]
    lobby = await club.say(jon, "/new")
    await club.dm(mei, "/new")
    for error in (8 * HOUR, 0):
        club.host_clock_error = error
        assert await club.play_by_hands(mei, turns=2) == 2
    assert "Join" in labels(lobby)


@pytest.mark.parametrize("where", ["group", "link"])
async def test_a_slow_turn_shows_a_deadline_that_stays_true(club, where):
    mei, jon = club.people[:2]
    chat = club.group if where == "group" else club.telegram.private(mei)
    await club.set_options(chat, turn_seconds=DAY)
    await club.say(mei, "/timezone Taipei", chat)
    club.dealer.decks.append(LEADER_WINS)
    if where == "group":
        await club.deal(2, hands=False)
    else:
        await club.invite(mei, jon)
        await club.dm(mei, "/deal")
    deadline = f"Play by Sat, Jan 16 {datetime.fromtimestamp(club.now, TAIPEI):%H:%M} (Taipei)."
    assert deadline in club.last(mei, chat).text

    await club.wait(20 * HOUR, step=10 * HOUR)
    call = await club.dm(mei, "/hand")
    assert ("Sat, Jan 16" in call.text, "day" in call.text) == (True, False)
    await club.wait(4 * HOUR - 60, step=2 * HOUR)
    assert "stock 24" in club.hand(mei).text
    await club.wait(120, step=60)
    assert "stock 23" in club.hand(mei).text
