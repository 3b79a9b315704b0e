"""Who is dealt into a rematch, and on what terms."""

import pytest

from tests.club import labels, names_in
from tg_bot.hosting.clock import DAY, HOUR, MINUTE

pytestmark = pytest.mark.usefixtures("text_only")


async def finished(club, players=2, **options):
    await club.set_options(**options)
    people = await club.deal(players, hands=False)
    await club.play_out()
    return people


async def finished_by_link(club, **options):
    mei, jon = club.people[:2]
    await club.set_options(club.telegram.private(mei), **options)
    await club.invite(mei, jon)
    await club.dm(mei, "/deal")
    await club.play_out(mei)
    return mei, jon


@pytest.mark.parametrize(
    ("turn", "pause", "dealt"),
    [(90, 25 * MINUTE, True), (90, 30 * MINUTE, False), (DAY, 20 * HOUR, True), (DAY, DAY, False)],
)
async def test_a_rematch_is_dealt_at_once_only_before_a_break(club, turn, pause, dealt):
    _, jon = await finished(club, turn_seconds=turn)
    await club.wait(pause, step=pause)
    await club.tap(jon, club.table(), "Rematch")
    assert ("stock 24" in club.table().text, "Join" in labels(club.table())) == (dealt, not dealt)


async def test_after_a_break_only_those_who_tap_are_dealt_in(club):
    mei, jon, ane = await finished(club, 3)
    await club.wait(3 * DAY, step=3 * DAY)
    await club.tap(jon, club.table(), "Rematch")
    assert names_in(club.table()) == ["Jon"]
    await club.tap(ane, club.table(), "Join")
    await club.tap(jon, club.table(), "Deal")
    assert "not in this game" in (await club.tap(mei, club.table(), "My hand")).text
    await club.play_out()
    rows = await club.board(mei, "All time")
    assert {row.split()[1]: row[-1] for row in rows} == {"Mei": "1", "Jon": "2", "Ane": "2"}


async def test_two_who_tap_rematch_together_after_a_break_both_sit_down(club):
    mei, jon, _ = await finished(club, 3)
    await club.wait(HOUR, step=HOUR)
    for user in (mei, jon):
        club.telegram.tap(user, club.table(), "Rematch")
    await club.wait(10)
    assert sorted(names_in(club.table())) == ["Jon", "Mei"]


async def test_after_a_break_a_friend_by_link_is_asked_and_not_dealt_in(club):
    mei, jon = await finished_by_link(club)
    result = club.last_dm(mei)
    await club.wait(3 * DAY, step=3 * DAY)
    await club.tap(jon, club.last_dm(jon), "Rematch")
    assert (names_in(club.last_dm(jon)), labels(result)) == (["Jon"], ["Review", "Details"])
    assert "It takes two" in (await club.tap(jon, club.last_dm(jon), "Deal")).text
    assert "Jon would like a rematch" in club.last_dm(mei).text
    await club.tap(mei, club.last_dm(mei), "Join")
    await club.tap(jon, club.last_dm(jon), "Deal")
    assert all("stock 24" in club.hand(user).text for user in (mei, jon))


async def test_a_rematch_that_nobody_takes_up_ends_for_the_friend_who_was_asked(club):
    mei, jon = await finished_by_link(club)
    await club.wait(HOUR, step=HOUR)
    await club.tap(jon, club.last_dm(jon), "Rematch")
    await club.wait(2 * DAY, step=DAY)
    assert "This game was ended" in club.last_dm(mei).text
    assert "Join" not in labels(club.last_dm(mei))


@pytest.mark.parametrize("how", ["Rematch", "/new"])
@pytest.mark.parametrize(("pause", "kept"), [(25 * MINUTE, True), (31 * MINUTE, False)])
async def test_a_place_in_the_queue_lapses_after_a_break(club, how, pause, kept):
    mei, _ = await finished(club)
    await club.tap(club.people[2], club.table(), "I'm next")
    await club.wait(pause, step=pause)
    assert ("Waiting for a seat: Ane" in club.table().text) == kept
    await (club.say(mei, how) if how == "/new" else club.tap(mei, club.table(), how))
    assert ("Ane" in club.table().text) == kept


async def test_a_table_by_link_keeps_its_terms_whatever_its_opener_chooses_later(club):
    mei, jon = await finished_by_link(club, turn_seconds=DAY, hints=False)
    result, private = club.last_dm(mei), club.telegram.private(mei)
    await club.choose(mei, "Turn time", "30 s", chat=private)
    await club.choose(mei, "Hints", "On", chat=private)
    await club.tap(mei, result, "Rematch")
    await club.wait(HOUR, step=10 * MINUTE)
    assert ("stock 24" in club.hand(jon).text, "Hint" in labels(club.hand(jon))) == (True, False)


async def test_hints_turned_off_in_a_lobby_stay_off(club):
    mei, jon = club.people[:2]
    lobby = await club.say(mei, "/new")
    await club.from_menu(mei, lobby, "Hints: off")
    for user, label in ((jon, "Join"), (mei, "Deal")):
        await club.tap(user, lobby, label)
    await club.play_out()
    await club.tap(jon, club.table(), "Rematch")
    assert ("stock 24" in club.table().text, "Hint" in labels(club.table())) == (True, False)
    await club.play_out()
    await club.choose(mei, "Turn time", "5 min")
    await club.tap(jon, club.table(), "Rematch")
    assert "Hints: Off" in club.table().text


async def test_new_terms_are_shown_and_bind_only_those_who_accept_them(club):
    mei, jon = await finished(club, turn_seconds=DAY)
    await club.choose(mei, "Turn time", "30 s")
    assert "The settings have changed" in club.table().text
    await club.tap(mei, club.table(), "Rematch")
    lobby = club.table()
    assert (names_in(lobby), "Turn time: 30 s" in lobby.text) == (["Mei"], True)
    await club.tap(jon, lobby, "Join")
    await club.tap(mei, lobby, "Deal")
    await club.wait(35)
    assert "stock 23" in club.table().text


async def test_a_change_that_is_taken_back_needs_no_consent(club):
    mei, _ = await finished(club)
    await club.choose(mei, "Turn time", "30 s", "Turn time", "90 s")
    await club.tap(mei, club.table(), "Rematch")
    assert "stock 24" in club.table().text
