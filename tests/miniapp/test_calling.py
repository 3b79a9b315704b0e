"""What the chat says, and does not say, to someone who plays in the app."""

from harness.decks import stacked
from tg_bot.hosting.clock import DAY
from tg_bot.miniapp.attendance import ATTENDANCE_SECONDS
from tg_bot.people import Options
from tg_bot.tables import Caller, Roster, Tables
from tg_bot.tables.timers import REMIND_AFTER

DECK = stacked("2C 3C 4C KS")


def sent_to(club, user):
    return len([c for c in club.telegram.calls if c.method.startswith("send") and to(c, user)])


def to(call, chat):
    return call.params.get("chat_id") == chat.id


async def friends_table(club, **options):
    """Mei is to play against Jon. Neither has a hand in the chat."""
    people, tables = club.people[:2], club.app.supplier.get(Tables)
    for user in people:
        await club.dm(user, "/start")
    mei, jon = (Caller(user.id, user.name, in_app=True) for user in people)
    table = await tables.open_for_friends(mei, Options(picture=False, **options))
    await tables.accept(jon, table.id, table.venue.invitation)
    club.dealer.decks.append(DECK)
    await tables.deal(mei, table.deal_id)
    return *people, f"table/{table.id}"


async def take_turns(club, guests, turns):
    for turn in range(turns):
        await (guest := guests[turn % 2]).until_step(2 * turn)
        await guest.play()
        await club.wait(20, step=20)


async def test_a_slow_game_calls_only_once_its_player_has_put_the_app_away(club, visit):
    mei, jon, page = await friends_table(club, turn_seconds=DAY)
    before = sent_to(club, mei), sent_to(club, jon)
    async with visit(mei, page) as one, visit(jon, page) as other:
        await take_turns(club, (one, other), 4)
        assert (sent_to(club, mei), sent_to(club, jon)) == before
    await club.wait(ATTENDANCE_SECONDS, step=ATTENDANCE_SECONDS)
    assert "Your turn" in club.last_dm(mei).text
    assert (sent_to(club, mei), sent_to(club, jon)) == (before[0] + 1, before[1])


async def test_a_friend_who_closes_the_app_is_called_before_their_time_runs_out(club, visit):
    mei, _, page = await friends_table(club)
    async with visit(mei, page):
        await club.settle()
    await club.wait(10)
    await club.wait(REMIND_AFTER, step=20)
    assert "Play soon" in club.last_dm(mei).text


async def test_a_group_is_not_told_of_each_turn_of_a_slow_game_in_the_app(club, at_table):
    await club.set_options(picture=False, turn_seconds=DAY)
    mei, jon = await club.deal(deck=DECK, hands=False)
    async with at_table(mei) as one, at_table(jon) as other:
        await other.act(f"look/{other.felt['key']}")
        before = sent_to(club, club.group)
        await take_turns(club, (one, other), 4)
        assert sent_to(club, club.group) == before
    await club.wait(ATTENDANCE_SECONDS, step=ATTENDANCE_SECONDS)
    assert sent_to(club, club.group) > before
    assert "Mei" in club.last(mei).text


async def test_a_hand_in_the_chat_rings_only_once_the_app_is_closed(club, visit):
    mei, jon, page = await friends_table(club, turn_seconds=DAY)
    await club.dm(jon, "/hand")
    before = sent_to(club, jon)
    async with visit(mei, page) as one, visit(jon, page) as other:
        await take_turns(club, (one, other), 3)
        assert sent_to(club, jon) == before
    await club.wait(ATTENDANCE_SECONDS, step=ATTENDANCE_SECONDS)
    assert (sent_to(club, jon), "Your turn" in club.last_dm(jon).text) == (before + 1, True)


async def test_a_rematch_in_the_chat_sends_a_hand_though_the_app_is_open(club, visit):
    mei = club.people[0]
    await club.dm(mei, "/new")
    (table,) = await club.app.supplier.get(Roster).seating(mei.id)
    await club.play_out(mei)
    async with visit(mei, f"table/{table.id}"):
        await club.tap(mei, club.last_dm(mei), "Rematch")
        await club.wait(10)
        assert "Your turn" in club.last_dm(mei).text


async def test_a_rematch_from_the_app_sends_no_hand_until_it_is_asked_for(club, visit):
    mei = club.people[0]
    await club.dm(mei, "/new")
    (table,) = await club.app.supplier.get(Roster).seating(mei.id)
    await club.play_out(mei)
    before = sent_to(club, mei)
    async with visit(mei, f"table/{table.id}") as guest:
        await guest.tap("Rematch")
        await club.wait(10)
    assert sent_to(club, mei) == before
    assert "Your turn" in (await club.dm(mei, "/hand")).text


async def test_a_friend_who_moves_from_the_chat_to_the_app_is_called_only_when_away(club, visit):
    mei, jon = club.people[:2]
    await club.invite(mei, jon)
    await club.tap(mei, club.last_dm(mei), "Deal")
    await club.play_out(mei)
    (table,) = await club.app.supplier.get(Roster).seating(mei.id)
    before = sent_to(club, mei)
    async with visit(mei, f"table/{table.id}") as guest:
        await guest.tap("Rematch")
        await club.wait(10)
        assert (guest.frame["step"], sent_to(club, mei)) == (0, before)
    await club.wait(180, step=20)
    assert sent_to(club, mei) > before
