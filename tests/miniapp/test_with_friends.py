"""A table from its lobby to its rematch, between the app and the chat's buttons."""

import asyncio

from tests.club import LEADER_WINS, card_buttons, labels
from tg_bot.chat.state.hand import HandKey, Hands
from tg_bot.people import Chats
from tg_bot.tables.rematch import BREAK


def sitting(guest):
    [block] = [each for each in guest.top["blocks"] if each["kind"] == "chairs"]
    return [chair["name"] for chair in block["chairs"] if chair["name"]]


def messages(club, user):
    return club.seen(user, club.telegram.private(user))


async def closed_the_app(club, user, page):
    """The server hears of it a moment after the page has gone."""
    hands, key = Hands(club.app.store), HandKey(page.partition("/")[2], user.id)
    async with asyncio.timeout(60):
        while (await hands.get(key)).app_until:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    await club.settle()


async def test_someone_in_the_app_is_called_only_while_it_is_closed(club, visit):
    mei, jon = club.people[:2]
    await club.dm(mei, "/start")
    before = messages(club, mei)
    async with visit(mei) as app:
        await app.tap("Play a friend")
        page, link = app.page["address"], app.choices["Copy"]["copy"]
    await closed_the_app(club, mei, page)
    assert messages(club, mei) == before

    await club.follow(jon, link)
    assert "Mei, Jon" in club.last_dm(mei).text
    assert "🃏 Open table" in labels(club.last_dm(mei))
    async with visit(mei, page) as app:
        assert sitting(app) == ["Mei", "Jon"]
        club.dealer.decks.append(LEADER_WINS)
        await app.tap("Deal")
        await app.play()
        await club.settle()
        await club.tap(jon, club.hand(jon), card_buttons(club.hand(jon))[0])
        await app.until_step(4)
        assert messages(club, mei) == before
    await closed_the_app(club, mei, page)
    assert messages(club, mei) == before

    await club.wait(45)
    assert "Your turn" in club.last_dm(mei).text
    async with visit(mei, page):
        await club.settle()
    await closed_the_app(club, mei, page)
    assert messages(club, mei) == before, "a turn calls once"

    await club.play_out(mei)
    await club.tap(jon, club.last_dm(jon), "Rematch")
    assert card_buttons(club.last_dm(mei))


async def test_the_opener_sets_a_table_up_and_a_guest_only_looks(club, visit):
    mei, jon, ane = club.people[:3]
    async with visit(mei) as host:
        await host.tap("Play a friend")
        page = host.page["address"]
        for friend in (jon, ane):
            await club.follow(friend, host.choices["Copy"]["copy"])
        await host.open(page)
        for label in ("🤖 Players", "Remove Ane", "Cancel"):
            await host.tap(label)
        assert sitting(host) == ["Mei", "Jon", "Ane"]
        for label in ("Remove Ane", "Remove Ane", "+🤖 Expert", "+🤖 Easy", "−🤖"):
            await host.tap(label)
        assert sitting(host) == ["Mei", "Jon", "Expert"]
        await host.open(page)
        for label in ("⚙️ Settings", "Hints", "Off", "House rules", "Single rules ›", "Peek", "On"):
            await host.tap(label)
        await club.wait(5)  # so many changes at once may have used up the chat's budget
        assert "Hints: off · peek: on".lower() in club.last_dm(jon).text.lower()
        assert "You were removed" in club.last_dm(ane).text
        async with visit(jon, page) as guest:
            assert "⚙️ Settings" not in guest.choices
            refused = await guest.act(f"term/{page.partition('/')[2]}/turn/0")
            assert refused["text"] == "Whoever opened the table chooses these."
            await guest.tap("Deal")
            await guest.open(sheet=guest.page["menu"])
            await guest.tap("End the game")
            assert "Ask the others to end this game?" in guest.text
            await guest.tap("End the game")
            assert "Jon would like to end the game" in guest.text
            await guest.open(sheet=guest.page["menu"])
            await guest.tap("Leave")
            assert "A computer will play your cards." in guest.text
            await guest.tap("Leave")
            assert guest.page["address"] == "home"
        await club.settle()
        await club.wait(10)
        assert "You left this game" in club.last_dm(jon).text


async def test_a_member_joins_a_groups_lobby_and_only_then_changes_its_terms(club, visit):
    club.group.bot_admin = True
    mei, jon = club.people[:2]
    await club.say(mei, "/new")
    table = (await club.stored_table()).id
    async with visit(jon, f"link/{table}") as guest:
        assert "only its players and admins" in (await guest.act(f"term/{table}/turn/0"))["text"]
        await guest.tap("Join")
        for label in ("⚙️ Settings", "Turn time", "30 s"):
            await guest.tap(label)
        for wrong in ("nothing/0", "turn/x"):
            assert (await guest.act(f"term/{table}/{wrong}"))["type"] == "refusal"
        await guest.open()
        await guest.tap("Deal")
        await club.play_out()
        await guest.open()
        await guest.tap("Rematch")
        assert guest.felt["key"] == f"{table}-1"
    assert (await Chats(club.app.store).get(club.group.id)).options.turn_seconds == 30
    assert (await club.stored_table()).options.turn_seconds == 30


async def test_home_leads_to_a_rematch_that_is_offered(club, visit):
    mei, jon = club.people[:2]
    await club.invite(mei, jon)
    await club.tap(mei, club.last_dm(mei), "Deal")
    await club.play_out(mei)
    await club.wait(BREAK, step=BREAK)
    await club.tap(mei, club.last_dm(mei), "Rematch")
    async with visit(jon, "tables") as guest:
        assert "Mei would like a rematch." in guest.text
        await guest.open("home")
        assert guest.page["blocks"][0]["headline"] == "Mei would like a rematch."
        await guest.tap("Go on")
        await guest.tap("Join")
        assert sitting(guest) == ["Mei", "Jon"]
        await guest.open("tables")
        assert "rematch" not in guest.text


async def test_a_vote_takes_the_buttons_that_stay_in_sight_until_it_is_answered(club, at_table):
    mei, jon = await club.deal(hands=False)
    await club.end(jon)
    async with at_table(mei) as guest:
        assert [each["label"] for each in guest.page["choices"]] == ["Play on", "End the game"]
        assert "Card counter" in guest.choices
        await guest.tap("Play on")
        assert guest.page["choices"][-1]["label"] == "Card counter"
