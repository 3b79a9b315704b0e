"""Leaving a match, erasing oneself, and what the others gain by either."""

import re

import pytest

from harness.decks import stacked
from tests.club import LEADER_WINS, labels, names_in

pytestmark = pytest.mark.usefixtures("text_only")


async def forget(club, user):
    await club.tap(user, await club.dm(user, "/forget"), "Erase")


async def leader_leaves_after_the_first_deal(club):
    """Returns Mei, Jon and what she scored."""
    await club.set_options(match="round")
    mei, jon = await club.deal(2, LEADER_WINS, hands=False)
    await club.play_out()
    score = re.search(r"🥇 Mei · (\d+)", club.table().text)[1]
    await club.say(mei, "/leave")
    return mei, jon, score


async def test_a_leaver_is_last_in_the_match_under_their_own_name(club):
    _, jon, score = await leader_leaves_after_the_first_deal(club)
    board = await club.board(jon, "All time")
    club.dealer.decks.append(stacked("2S 3S 4S 5S", "", "AH AD 9H 9D KH KD QH QD JH JD 10H 10D"))
    await club.tap(jon, club.table(), "Next deal")
    assert ("Mei 🤖" in club.table().text, "Normal" in club.table().text) == (True, False)
    await club.play_out()

    result = club.table().text
    assert "🏆 Jon wins the match!" in result
    sheet = re.search(
        rf"\nJon · .* = (\d+)\n🚪 Mei · {score} \+ 0 = {score}", await club.details(jon)
    )
    assert int(sheet[1]) < int(score)
    assert await club.board(jon, "All time") == board


@pytest.mark.parametrize("how", ["the button", "/join"])
async def test_a_leaver_can_return_between_deals(club, how):
    mei, jon, score = await leader_leaves_after_the_first_deal(club)
    assert "Mei left" in club.table().text
    await (club.say(mei, how) if how == "/join" else club.tap(mei, club.table(), "Take my seat"))
    assert "Mei left" not in club.table().text
    await club.tap(jon, club.table(), "Next deal")
    await club.play_out()
    assert re.search(rf"\nMei · {score} \+ [1-9]", await club.details(jon))
    assert [row[-4:] for row in await club.board(jon)] == ["of 2", "of 2"]


async def test_a_friend_by_link_can_return_between_deals(club):
    mei, jon = club.people[:2]
    await club.set_options(club.telegram.private(mei), match="round")
    await club.invite(mei, jon)
    await club.dm(mei, "/deal")
    await club.play_out(mei)
    result = club.last_dm(jon)
    await club.dm(jon, "/leave")
    await club.tap(jon, result, "Take my seat back")
    await club.tap(mei, club.last_dm(mei), "Next deal")
    assert all("deal 2 of 2" in club.hand(user).text for user in (mei, jon))
    assert "🤖" not in club.hand(mei).text


async def test_erasing_oneself_late_in_a_deal_is_leaving_it(club):
    mei, jon = await club.deal(2, LEADER_WINS, hands=False)
    await club.play_out(turns=22)
    await forget(club, jon)
    (notice,) = [message for message in club.seen(mei) if "A former player left" in message.text]
    assert labels(notice) == []
    await club.play_out()

    result = club.table()
    assert "🏆 Mei wins!" in result.text
    assert re.search("🚪 A former player · .* left the game", result.text)
    assert await club.board(mei) == ["1. Mei · won 1 of 1"]
    await club.tap(mei, result, "Rematch")
    assert names_in(club.table()) == ["Mei"]
    assert ("A former player" in result.text, "Normal" in result.text) == (True, False)


async def test_a_match_goes_on_after_its_leader_is_erased(club):
    _, jon, score = await leader_leaves_after_the_first_deal(club)
    await forget(club, club.people[0])
    assert "Take my seat back" not in labels(club.table())
    await club.tap(jon, club.table(), "Next deal")
    await club.play_out()
    assert "🏆 Jon wins the match!" in club.table().text
    assert f"🚪 A former player · {score} + 0" in await club.details(jon)


async def test_erasing_oneself_changes_nobody_elses_past(club):
    mei, jon = club.people[:2]
    await club.past_deal(jon, mei)
    await club.past_deal(mei, jon)
    await club.past_deal(mei, jon)
    (own, _), games = await club.board(mei, "All time"), (await club.say(mei, "/games")).text
    await forget(club, jon)
    assert await club.board(mei, "All time") == [own]
    assert (await club.say(mei, "/games")).text == games.replace("Jon", "A former player")
    assert "Head to head" not in (await club.dm(mei, "/games")).text

    await club.past_deal(jon, mei)
    assert "2. Jon · won 1 of 1" in await club.board(mei)
    assert labels(await club.dm(jon, "/games")) == ["1", "Export"]


async def test_dealing_and_leaving_again_and_again_costs_the_leaver_and_earns_nothing(club):
    club.pace, ratings = 10, []
    for _ in range(3):
        mei, jon = await club.deal(2, hands=False)
        await club.say(jon, "/leave")
        await club.end(mei)
        rows = re.findall(r"(\w+) · (\d+) ·", "\n".join(await club.board(mei, "All time")))
        ratings.append({name: int(rating) for name, rating in rows})
    first, second, third = ratings
    assert 1000 < first["Mei"] == second["Mei"] == third["Mei"]
    assert 1000 > first["Jon"] > second["Jon"] > third["Jon"]
    assert await club.board(mei) == ["1. Mei · won 1 of 1", "2. Jon · won 0 of 3"]
