"""A group's cup, through the chat."""

from dataclasses import replace
from datetime import UTC
from functools import partial

import pytest

from engine import HouseRules
from tests.club import labels
from tg_bot.chat.screens.cup import cup_board
from tg_bot.contests.cup import StoredCups
from tg_bot.contests.cups import Cups
from tg_bot.contests.scoresheet import Played, Scoresheet
from tg_bot.hosting.clock import DAY, HOUR
from tg_bot.people import People
from tg_bot.results.deal import DecidedDeals
from tg_bot.tables import Caller, Roster, Tables
from tutor import pictures
from tutor.wording.language import LANGUAGES, speaking


def said(club, chat=None):
    return [m for m in (chat or club.group).messages.values() if m.from_bot and not m.receiver]


def board(club, chat=None):
    return [m for m in said(club, chat) if {"End the cup", "Start another cup"} & {*labels(m)}][-1]


def rows(message):
    return [line for line in message.text.splitlines() if line.count(" · ") == 2]


async def skip(club, seconds):
    await club.wait(seconds, step=seconds)


async def play(club, user, chat=None):
    """Tap Play on the board, and play that deal out with the first card each time."""
    await club.tap(user, board(club, chat), "Play")
    tables = club.app.supplier.get(Tables)
    table = (await club.app.supplier.get(Roster).seating(user.id))[-1]
    while table.playing:
        if table.to_play.computer:
            await club.wait(5)
            table = await tables.get(table.id)
        else:
            table = await tables.play(Caller(user.id), table.deal_id, table.step, choice=0)
    await club.wait(10)
    return club.last_dm(user)


async def score(club, user, *scores):
    """As if they had played the first deals, with these scores."""
    person = await People(club.app.store).enrolled(user.id, user.name)

    def scored(cup, number):
        return replace(cup, sheet=cup.sheet.after(person.id, number, Played("", scores[number])))

    for number in range(len(scores)):
        await StoredCups(club.app.store).change(club.group.id, partial(scored, number=number))


async def end(club, user, chat=None):
    await club.tap(user, board(club, chat), "End the cup")
    await club.tap(user, club.last(user, chat), "End the cup")
    await club.wait(30, step=15)


async def test_a_week_has_one_board_and_one_podium(club):
    mei, jon, ane = club.people[:3]
    await club.say(mei, "/cup")
    assert "Deals open: 1 of 7." in board(club).text
    result = await play(club, mei)
    assert "Cup · deal 1 of 7" in result.text
    assert "The next deal opens" in result.text
    assert "every open deal" in (await club.tap(mei, result, "Next deal")).text
    assert rows(board(club)) == ["🥇 Mei · 1 ⭐ · 1 deal"]

    await club.restart()
    await skip(club, DAY)
    assert "Deals open: 2 of 7." in board(club).text
    await club.tap(mei, result, "Next deal")
    assert "deal 2 of 7" in club.hand(mei).text
    assert "deal 1 of 7" in (await play(club, jon)).text  # late, and he plays as she did
    assert rows(board(club)) == ["🥇 Mei · 1.5 ⭐ · 1 deal", "🥇 Jon · 1.5 ⭐ · 1 deal"]
    await score(club, ane, 999)

    await skip(club, 6 * DAY)
    await club.restart()
    await skip(club, HOUR)
    _hello, first, podium = said(club)
    assert rows(first) == rows(podium)
    assert rows(podium) == [
        "🥇 Ane · 3 ⭐ · 1 deal",
        "🥈 Mei · 1.5 ⭐ · 1 deal",
        "🥈 Jon · 1.5 ⭐ · 1 deal",
    ]
    assert podium.photo
    assert "Ane wins the cup!" in podium.text
    assert not club.hand(mei)
    assert (await club.tap(mei, result, "Next deal")).text == "That cup is over."
    assert "· Ane" in (await club.say(jon, "/stats")).text


async def test_places_count_and_one_wild_deal_does_not(club):
    mei, jon, ane, ming = club.people[:4]
    await club.say(mei, "/cup")
    await score(club, mei, 200, 10, 10)
    await score(club, jon, 60, 20, 20)
    await score(club, ane, 50, 20, 15)
    await score(club, ming, 50)
    await club.wait(10)
    assert rows(board(club)) == [
        "🥇 Jon · 8.5 ⭐ · 3 deals",
        "🥈 Mei · 6 ⭐ · 3 deals",
        "🥈 Ane · 6 ⭐ · 3 deals",
        "4. 小明 · 1.5 ⭐ · 1 deal",
    ]


async def test_an_evening_is_chosen_before_anyone_begins(club):
    mei, jon = club.people[:2]
    await club.tap(mei, await club.say(mei, "/daily"), "Cup")
    await club.tap(jon, board(club), "Make it three in an evening")
    assert "Deals open: 3 of 3." in board(club).text
    back = next(b for b in board(club).buttons if b.label.startswith("Make it seven"))
    result = await play(club, mei)
    assert labels(board(club)) == ["Play", "End the cup"]
    assert "stays as it is" in (await club.tap(jon, board(club), back)).text
    await club.tap(mei, result, "Next deal")
    assert "deal 2 of 3" in club.hand(mei).text

    await skip(club, 4 * HOUR)
    assert "no winner" in said(club)[-1].text
    assert not said(club)[-1].photo
    assert "The cup is over" in (await club.say(jon, "/cup")).text
    assert "Cup winners" not in labels(await club.say(jon, "/stats"))
    await skip(club, HOUR)
    assert "Deals open: 1 of 7." in (await club.say(jon, "/cup")).text


async def test_a_forwarded_link_admits_no_outsider_or_leaver(club):
    mei, jon = club.people[:2]
    stranger = club.telegram.add_user("Stranger")
    await club.say(mei, "/cup")
    link = (await club.tap(jon, board(club), "Play", follow=False)).url
    assert "for a group's members" in (await club.follow(stranger, link)).text
    assert "A cup is for a group" in (await club.dm(stranger, "/cup")).text
    assert labels(await club.dm(jon, "/cup")) == ["Play · Cards"]
    club.telegram.leave(jon, club.group)
    assert "for a group's members" in (await club.follow(jon, link)).text
    assert "A cup is for a group" in (await club.dm(jon, "/cup")).text


async def test_only_the_starter_or_an_admin_ends_it_and_open_tries_close(club):
    admin, starter, other = club.people[:3]
    await club.say(starter, "/cup")
    await club.tap(other, board(club), "Play")
    assert club.hand(other)
    assert "Only whoever started" in (await club.tap(other, board(club), "End the cup")).text
    await end(club, starter)
    assert not club.hand(other)
    assert not [t for t in await club.app.supplier.get(Roster).seating(other.id) if t.playing]

    await club.tap(starter, board(club), "Start another cup")
    await club.tap(starter, await club.dm(starter, "/forget"), "Erase")
    assert "Only whoever started" in (await club.tap(starter, board(club), "End the cup")).text
    club.group.admins.add(admin.id)
    await end(club, admin)
    assert "The cup is over" in board(club).text


async def test_forgetting_keeps_the_score_and_earns_no_second_try(club):
    mei, jon = club.people[:2]
    await club.say(mei, "/cup")
    await play(club, jon)
    await score(club, mei, 999)
    await club.tap(jon, await club.dm(jon, "/forget"), "Erase")
    await club.wait(10)
    assert rows(board(club)) == ["🥇 Mei · 2 ⭐ · 1 deal", "🥈 A former player · 1 ⭐ · 1 deal"]
    assert "every open deal" in (await club.tap(jon, board(club), "Play")).text
    await skip(club, DAY)
    await club.tap(jon, board(club), "Play")
    assert "deal 2 of 7" in club.hand(jon).text


async def test_it_follows_the_group_into_a_supergroup(club):
    mei, jon, ane = club.people[:3]
    club.group = old = club.telegram.add_group("Small", [mei, jon, ane], supergroup=False)
    await club.say(mei, "/cup")
    link = (await club.tap(ane, board(club), "Play", follow=False)).url
    await score(club, ane, 999)
    club.telegram.migrate(old)
    new = old
    await club.wait(30, step=15)
    club.telegram.leave(ane, new)
    assert "for a group's members" in (await club.follow(ane, link)).text
    await play(club, jon, new)
    await skip(club, 7 * DAY)
    await club.wait(10)
    assert "Ane wins the cup!" in said(club, new)[-1].text
    assert said(club, new)[-1].photo
    assert "· Ane" in (await club.say(jon, "/stats", new)).text


async def test_fifty_fit_a_phone_and_each_finds_their_place(club):
    crowd = [club.telegram.add_user(f"{n:02} {'W' * 21}") for n in range(51)]
    club.group = club.telegram.add_group("Crowd", crowd)
    await club.say(crowd[0], "/cup")
    for n, user in enumerate(crowd[:50]):
        await score(club, user, 200 - n)
    await club.wait(10)
    assert "… and 40 more" in board(club).text
    assert "full: 50 people" in (await club.tap(crowd[50], board(club), "Play")).text
    await club.tap(crowd[36], board(club), "My place")
    own = club.last(crowd[36])
    assert "place 37 of 50" in own.text
    assert f"37. {crowd[36].name} · 14 ⭐ · 1 deal" in rows(own)
    await club.tap(crowd[36], own, "▶")
    assert rows(own)[-1].startswith("50. ")

    cups = club.app.supplier.get(Cups)
    full = await cups.board(await cups.stored.get(club.group.id), UTC)
    for language in LANGUAGES:
        with speaking(language):
            screen = cup_board(full)
        assert screen.within(1024) == screen
        assert len(screen.html.splitlines()) <= 17


async def test_stats_remembers_every_winner_and_a_podium_needs_no_photo(club):
    mei, jon = club.people[:2]
    club.telegram.forbid_photos(club.group)
    for number in range(8):
        await club.say(mei, "/cup")
        await score(club, mei, 50)
        await score(club, jon, 60 if number else 50)
        await skip(club, 8 * DAY)
        await club.wait(40, step=10)
    assert "Jon wins the cup!" in said(club)[-1].text
    assert not said(club)[-1].photo
    await club.tap(mei, await club.say(mei, "/stats"), "Cup winners")
    winners = club.last(mei)
    assert winners.text.count("· Jon") == 7
    await club.tap(mei, winners, "▶")
    assert winners.text.endswith("2027 · Mei and Jon")


async def test_an_ending_that_is_cut_short_is_repeated_without_a_second_podium(club):
    mei, jon = club.people[:2]
    await club.say(mei, "/cup")
    await score(club, mei, 60)
    await score(club, jon, 50)
    await end(club, mei)
    await StoredCups(club.app.store).change(club.group.id, partial(replace, filed=False))
    await club.wait(30, step=15)
    assert sum(bool(message.photo) for message in said(club)) == 1
    await club.tap(mei, await club.say(mei, "/stats"), "Cup winners")
    assert club.last(mei).text.count("Mei") == 1


@pytest.mark.parametrize(("late", "counted"), [(0, ["🥇 Mei · 1 ⭐ · 1 deal"]), (1, [])])
async def test_a_deal_not_yet_counted_at_the_close_counts_if_it_was_in_time(club, late, counted):
    mei, stored = club.people[0], StoredCups(club.app.store)
    await club.set_options(house=HouseRules(red_nine=9))
    await club.say(mei, "/cup")
    await play(club, mei)
    [(person, row)] = (await stored.get(club.group.id)).sheet.rows.items()
    deal = await DecidedDeals(club.app.store).get(row[0].deal)
    assert deal.options.house.red_nine == 9
    uncounted = partial(replace, sheet=Scoresheet({person: {}}), closes=deal.at - late)
    await stored.change(club.group.id, uncounted)
    await club.wait(10)
    assert rows(board(club)) == counted


async def test_a_buried_table_is_a_tap_from_the_menus_new(club):
    await club.say(club.people[0], "/new")
    buried = club.table()
    await club.tap(club.people[1], await club.say(club.people[1], "/new"), "Bring the table")
    assert club.table().id > buried.id


def test_a_name_that_the_font_lacks_is_never_drawn_as_boxes():
    def drawn(name):
        steps = [pictures.PodiumStep(1, (name,), "9"), pictures.PodiumStep(2, ("Jon",), "7")]
        return pictures.podium(steps)

    assert drawn("Mei 🌸") == drawn("Mei") != drawn("Ane")
    assert drawn("小明") == drawn("Александра") == drawn("🌸")
