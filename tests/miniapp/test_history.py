"""Past deals, reviews, records and contests, over the socket."""

import re
from urllib.parse import unquote

from tests.daily import finish, play_through, try_of
from tg_bot.contests.challenges import Challenges
from tg_bot.contests.contestants import Contestant
from tg_bot.contests.daily import Daily
from tg_bot.people import Chat
from tg_bot.tables import Tables

CARD = re.compile(r'"((?:10|[2-9AJQK])[SHDC])"')
MEMBERS_ONLY = "only for people who play in that group"


def rows(guest):
    return [row for block in guest.top["blocks"] for row in block.get("rows", ())]


def last_move(deal):
    return len(deal.moves) - 1


async def decided(club, deal_id):
    return await club.app.supplier.get(Tables).result(deal_id)


async def play_try(club, user, choose=lambda deal: 0):
    table = await play_through(club, user, await try_of(club, user), choose)
    await club.wait(10)
    return table.result


async def test_a_replay_shows_each_person_only_what_they_saw(club, visit):
    club.group.bot_admin = True
    mei, jon, ane = club.people[:3]
    deal = await decided(club, await club.past_deal(mei, jon))
    async with visit(jon, "games") as guest:
        await guest.open(rows(guest)[0]["go"])
        assert "Mei wins" in guest.text
        await guest.tap("Replay")
        assert guest.choices["‹ Back"]["look"] == "off"
        await guest.tap("Next ›")
        assert [frame["step"] for frame in (*guest.felt["earlier"], guest.frame)] == [1, 2]
        assert len(guest.frame["hand"]) == 12
        hidden = {*map(str, deal.deck.split())} - {*guest.frame["hand"], *guest.frame["layout"]}
        hidden -= {card for seat in guest.frame["seats"] for card in seat["pile"]}
        assert len(hidden) == 34
        assert not hidden & {*CARD.findall("".join(guest.heard))}
        await guest.open(f"replay/{deal.id}/999")
        assert [seat["score"] for seat in guest.frame["seats"]] == [s.score for s in deal.seats]
    async with visit(ane, f"replay/{deal.id}/-5") as guest:
        assert (guest.felt["you"], guest.frame["hand"]) == (None, [])
        assert {*CARD.findall("".join(guest.heard))} == {*guest.frame["layout"]}
        await guest.open(f"review/{deal.id}")
        assert "only your own" in guest.text


async def test_a_groups_deals_and_boards_are_only_for_its_members(club, visit):
    mei, jon = club.people[:2]
    for _ in range(2):
        deal = await club.past_deal(mei, jon)
    await club.say(mei, "/cup")
    group = club.group.id
    boards = [f"{name}/{group}" for name in ("standings", "board", "cup", "games")]
    async with visit(mei, "stats") as guest:
        assert "2 deals" in guest.text
        await guest.open(rows(guest)[0]["go"])
        assert guest.text.startswith("Cards\n🥇 Mei 2 won 2 of 2")
        await guest.open("games")
        assert "Jon: you lead 2–0" in guest.text
        for board in boards:
            await guest.open(board)
            assert MEMBERS_ONLY not in guest.text
    club.telegram.leave(jon, club.group)
    await club.wait(10)
    for user in (jon, club.telegram.add_user("Eve")):
        async with visit(user, "contests") as guest:
            assert "Cards" not in guest.text
            for board in boards:
                await guest.open(board)
                assert MEMBERS_ONLY in guest.text
            assert MEMBERS_ONLY in (await guest.act(f"playcup/{group}"))["text"]
            for name in ("game", "replay", "record") if user != jon else ():
                await guest.open(f"{name}/{deal}")
                assert "players and its group" in guest.text


async def test_a_review_outlasts_a_rematch_and_leads_to_practice(club, visit):
    mei, jon = club.people[:2]
    await club.invite(mei, jon)
    await club.tap(mei, club.last_dm(mei), "Deal")
    await club.play_out(mei)
    async with visit(mei, "games") as guest:
        deal = rows(guest)[0]["go"].removeprefix("game/")
        await guest.open(f"review/{deal}")
        costly = rows(guest)
        [chart] = (each for each in guest.page["blocks"] if each["kind"] == "chart")
        assert (len(chart["outlook"]), len(chart["losses"]), chart["par"]) == (13, 12, 105)
        assert f"you scored {chart['outlook'][-1]:.0f}" in guest.text
        assert "Skill is what your moves lost" in guest.text
        await club.tap(jon, club.last_dm(jon), "Rematch")
        await guest.until(lambda _said: guest.choices["Back to the table"]["note"])
        assert rows(guest) == costly
        await guest.open(next(row["go"] for row in costly if row["go"].startswith("retry")))
        assert "Find a better move" in guest.text
        assert not guest.felt["marks"]
        retry, options = guest.page["address"], guest.felt["options"]
        await guest.tap("Show the answer")
        [best] = guest.felt["marks"]
        await guest.open(retry)
        await guest.act(next(each["act"] for each in options if each["card"] == best["cards"][0]))
        assert guest.page["title"].startswith("✅")
        hand = guest.frame["hand"]
        await guest.tap("Play on from here")
        assert (guest.page["title"], guest.frame["hand"]) == ("Practice, unrated", hand)
        await guest.open(f"graded/{deal}/99")
        assert guest.page["title"] == "Turn 12 of 12"


async def test_a_long_daily_board_ends_with_ones_own_row(club, visit):
    mei, jon = club.people[:2]
    await club.past_deal(mei, jon)
    await finish(club, mei, last_move)
    daily = club.app.supplier.get(Daily)
    day = (await daily.board(Chat(club.group.id))).day
    for user in range(1, 61):
        person = await daily.people.enrolled(user, f"Player {user}")
        await daily.leaders.enter(club.group.id, Contestant(person.id).after_daily(day, 300), day)
    async with visit(mei, f"board/{club.group.id}") as guest:
        assert [row["own"] for row in rows(guest)] == [False] * 50 + [True]


async def test_a_set_deals_cards_wait_until_one_has_finished_it(club, visit):
    mei, jon = club.people[:2]
    await club.past_deal(mei, jon)
    await finish(club, mei, last_move)
    async with visit(mei, f"board/{club.group.id}") as guest:
        assert [(row["name"], row["own"]) for row in rows(guest)] == [("Mei", True)]
        await guest.open("games")
        await guest.open(rows(guest)[0]["go"])
        hers = guest.page["address"].removeprefix("game/")
        assert "?start=today&text=Chinese Ten" in unquote(guest.choices["Share"]["link"])
        await guest.tap("Side by side")
        own, tutors = guest.page["felts"]
        assert own["frame"] == tutors["frame"]
        assert own["marks"] != tutors["marks"]
    async with visit(jon, "contests") as guest:
        await guest.act("daily")
        his = guest.felt["key"]
        for deal in (his, hers):
            await club.wait(10)
            pages = [f"{name}/{deal}" for name in ("game", "record", "replay", "review", "both")]
            pages += [f"graded/{deal}/1", f"retry/{deal}/0", f"both/{his}/{hers}"]
            for address in (*pages, f"both/{hers}/{his}"):
                await guest.open(address)
                assert (guest.page["felts"], [*guest.choices]) == ([], ["‹ Back"])
            for action in (f"practise/{deal}/0", f"challengeon/{deal}"):
                assert (await guest.act(action))["type"] == "refusal"


async def test_a_challenge_from_its_link_to_the_challenge_back(club, visit):
    mei, jon = club.people[:2]
    async with visit(mei, "contests") as guest:
        await guest.tap("New challenge")
        address = guest.page["address"]
        assert f"start=ch_{address.partition('/')[2]}" in unquote(guest.choices["Share"]["link"])
        await guest.tap("Play")
        await play_try(club, mei)
    async with visit(jon, "challenge/unknown") as guest:
        assert guest.text.endswith("I cannot find that challenge.")
        await guest.open(address)
        assert "Mei challenges you" in guest.page["blocks"][0]["headline"]
        assert guest.choices["Learn to play"]["look"] == "main"
        assert not rows(guest)[0]["go"]
        person = await club.app.supplier.get(Challenges).people.get(jon.id)
        assert await club.app.supplier.get(Challenges).waiting_for(person)
        await guest.tap("Play")
        await play_try(club, jon, last_move)
        await guest.open(address)
        await guest.tap("Side by side")
        assert "The two games part here." in guest.text
        names = [felt["players"][felt["you"]]["name"] for felt in guest.page["felts"]]
        assert names == ["Jon", "Mei"]
        await guest.open(address)
        await guest.tap("Challenge back")
        assert len(guest.frame["hand"]) == 12
    async with visit(mei, "contests") as guest:
        assert [(row["name"], row["value"]) for row in rows(guest)] == [
            ("Jon", "Play"),
            ("Jon", ""),
        ]


async def test_a_cup_deal_is_compared_with_the_best_of_the_others(club, visit):
    mei, jon = club.people[:2]
    await club.past_deal(mei, jon)
    await club.say(mei, "/cup")
    for user, choose in ((mei, last_move), (jon, lambda deal: 0)):
        async with visit(user, f"cup/{club.group.id}") as guest:
            await guest.tap("Play")
            await club.dm(user, "/hand")
            deal = await play_try(club, user, choose)
            await guest.open(f"cup/{club.group.id}")
            assert guest.choices["Play"]["look"] == "off"
            await guest.open(f"game/{deal.id}")
            assert ("Side by side" in guest.choices) == (user == jon)
    await club.tap(jon, club.last_dm(jon), "Side by side")
    assert "Mei" in club.last_dm(jon).text
