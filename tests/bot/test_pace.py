"""Telegram's message limits, and waiting."""

from tests.club import card_buttons, until
from tg_bot.playground import Flood, Hang


def refused(club):
    return [call for call in club.telegram.calls if call.status == 429]


async def play_without_the_table(club, people, turns):
    for _ in range(turns):
        user = next(u for u in people if club.hand(u) and "Your turn" in club.hand(u).text)
        await club.tap(user, club.hand(user), card_buttons(club.hand(user))[0])


async def test_fast_turns_merge_into_fewer_edits_and_the_last_is_drawn(club):
    people = await club.deal(4)
    club.pace, before = 1, len(club.telegram.published)
    await play_without_the_table(club, people, 24)
    await club.wait(5)
    assert len(club.telegram.published) - before <= 12
    assert "🏆" in club.table().text
    assert not refused(club)


async def test_a_group_never_gets_twenty_messages_in_a_minute(club):
    club.pace = 1
    for index in range(100):
        await club.say(club.people[index % 5], ["/help", "/rules", "/start"][index % 3])
    times = [shown.at for shown in club.telegram.published]
    assert 15 < max(sum(t <= other <= t + 60 for other in times) for t in times) <= 20
    assert not refused(club)


async def test_the_bot_slows_down_where_ephemeral_messages_count_too(club):
    club.telegram.ephemerals_count = True
    people = await club.deal(2)
    for _ in range(400):
        if "🏆" in club.table().text:
            break
        await club.wait(2)
        for user in people:
            if (hand := club.hand(user)) and "Your turn" in hand.text:
                await club.tap(user, hand, card_buttons(hand)[0])
    assert "🏆" in club.table().text
    assert 0 < len(refused(club)) <= 8


async def test_one_chats_wait_delays_no_other_chat_and_no_answer(club):
    mei, jon = await club.deal(2)
    other = club.telegram.add_group("Other", [mei, jon])
    await club.wait(5)
    club.telegram.fail("editMessageMedia", hang := Hang(), chat=club.group)
    player = club.on_turn()
    move = club.telegram.tap(player, club.hand(player), card_buttons(club.hand(player))[0])
    await hang.reached.wait()

    stranger = club.telegram.tap(club.people[4], club.table(), "My hand")
    club.telegram.say(mei, other, "/new")
    await until(lambda: move.answered and stranger.answered and len(club.seen(mei, other)) == 2)
    assert "stock 24" in club.table().text
    hang.release()
    await club.settle()
    assert "stock 23" in club.table().text


async def test_a_429_is_obeyed_and_the_table_then_heals(club):
    await club.deal(2)
    club.telegram.fail("editMessageMedia", Flood(20))
    await club.play()
    await club.wait(15)
    assert "stock 24" in club.table().text
    await club.wait(10)
    assert "stock 23" in club.table().text


async def test_a_waiting_player_is_mentioned_once_and_the_mention_is_tidied_away(club):
    mei, _ = await club.deal(2)
    player = club.on_turn()
    await club.wait(45)
    (reminder,) = [message for message in club.seen(mei) if "⏰" in message.text]
    assert [entity["user"]["id"] for entity in reminder.entities] == [player.id]
    await club.play()
    assert reminder not in club.seen(mei)
