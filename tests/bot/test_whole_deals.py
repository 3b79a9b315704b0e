"""Deals played to the end by tapping. `Club` checks after every step that nothing leaked."""

import pytest

from harness.decks import stacked
from harness.faces import cards_in
from tests.club import card_buttons, labels


@pytest.mark.parametrize("route", ["ephemeral", "private"])
@pytest.mark.parametrize("players", [2, 3, 4])
async def test_a_deal_is_played_to_the_end(club, players, route):
    club.telegram.ephemeral = "supported" if route == "ephemeral" else "ignored"
    people = await club.deal(players)
    table, hands = club.table(), {user: club.hand(user) for user in people}
    assert {hand.chat.is_private for hand in hands.values()} == {route == "private"}
    held = {u: {cards_in(b.label)[0] for b in card_buttons(hand)} for u, hand in hands.items()}
    first = people.index(club.on_turn())
    seated = people[first:] + people[:first]

    await club.play(24)

    assert table not in club.seen(people[0])
    table = club.table()
    deal = (await club.record()).deal()
    assert deal.board.over
    details = await club.details(people[0])
    for seat, user in enumerate(seated):
        assert held[user] == set(deal.deck[seat:24:players])
        score, target = deal.board.scores[seat], deal.rules.target
        margin = f"{score - target:+g}".replace("-", "−")
        heading = table.text.split(f" {user.name} · ")[1].splitlines()[0]
        pile = details.split(f"\n{user.name}: ")[1].splitlines()[0]
        assert heading == f"{score} points · {margin if score != target else 0}"
        assert deal.rules.points(cards_in(pile)) == score
        assert club.hand(user) is None
    assert f"🏆 {seated[deal.board.winners[0]].name}" in table.text
    assert all(call.status == 200 for call in club.telegram.calls)


async def test_a_rematch_passes_the_deal_on_and_leaves_the_result(club):
    await club.deal(3)
    leader = club.on_turn()
    await club.play(24)
    result = club.table()
    rematch = result.buttons[0]
    assert "not in this game" in (await club.tap(club.people[4], result, rematch)).text

    await club.tap(leader, result, rematch)

    assert f"{leader.name} · 0 points · 8 cards · dealer" in club.table().text
    assert "🏆" in result.text
    assert "Rematch" not in labels(result)
    assert "already begun" in (await club.tap(leader, result, data=rematch.data)).text
    assert (await club.record()).deal().board.over


async def test_a_rematch_sends_private_hands_unasked(club):
    club.telegram.ephemeral = "refused"
    mei, jon = await club.deal(2)
    await club.play(24)
    await club.tap(mei, club.last_dm(mei), "Rematch")
    assert [len(card_buttons(club.last_dm(user))) for user in (mei, jon)] == [12, 12]


async def test_the_table_tells_what_each_player_did(club):
    await club.deal(2, stacked("7D 7S 2C QH", "3H", "KS", stock="4S KD"))
    mei, jon = club.people[:2]
    tap = await club.tap(mei, club.hand(mei), "3♥️")
    await club.tap(jon, club.hand(jon), "K♤")
    assert tap.text == "Mei took 7♦️ with 3♥️ (+10), flipped 4♤"
    assert club.table().text.splitlines() == [
        "Chinese Ten · stock 22 · target 105",
        "Table: 7♤  2♧  Q♥️  4♤",
        "",
        "Mei took 7♦️ with 3♥️ (+10), flipped 4♤",
        "Jon laid K♤, flipped K♦️ and took K♤ (+10)",
        "",
        "▶ Mei · 10 points · 11 cards",
        "▫️ Jon · 10 points · 11 cards · dealer",
    ]


@pytest.mark.parametrize(
    ("layout", "news"),
    [
        ("JH JD JS 2C", "The fourth J, played or flipped, takes J♥️ J♦️ J♤"),
        ("KH KD KS KC", "The dealer takes K♥️ K♦️ K♤ K♧"),
        ("3H 3D 3S 3C", "no 7 could ever be captured"),
    ],
)
async def test_a_special_layout_is_announced_and_explained(club, layout, news):
    mei, _ = await club.deal(2, stacked(layout))
    assert news in club.table().text
    await club.tap(mei, club.table(), "Hint")
    assert news in club.hand(mei).text


async def test_a_restart_mid_deal_loses_nothing(club, either_store):
    await club.restart(redis_url=either_store)
    await club.deal(2)
    await club.play(5)
    await club.stop()
    player = club.on_turn()
    club.telegram.tap(player, club.hand(player), card_buttons(club.hand(player))[0])
    await club.start()
    await club.wait(5)
    assert "stock 18" in club.table().text
    await club.play(18)
    assert "🏆" in club.table().text
