"""The two games with 54 cards."""

from random import Random

import pytest

from engine import (
    DECK,
    JOKERS,
    Board,
    Card,
    Deal,
    FourToDealer,
    GameError,
    HouseRules,
    Move,
    Rules,
    Turn,
    View,
    parse_cards,
)
from harness.decks import dealt

MAINLAND = Rules.PRESETS["mainland"]
BLACK, RED = JOKERS


def test_the_jokers_are_outside_the_standard_deck_and_pair_only_with_each_other():
    assert (len(DECK), [str(card) for card in JOKERS]) == (52, ["BJ", "RJ"])
    assert (Card.parse("RJ"), RED.is_red, BLACK.is_red) == (RED, True, False)
    assert [card for card in (*DECK, BLACK) if card.pairs_with(RED)] == [BLACK]


@pytest.mark.parametrize(
    ("rules", "hand", "layout", "turns", "values", "total"),
    [
        (Rules(5), 5, 4, 25, [30, 40, 10, 10], 300),
        (Rules(5, Rules.PRESETS["taiwan"]), 5, 4, 25, [30, 40, 10, 10], 300),
        (Rules(2, MAINLAND), 12, 6, 24, [0, 0, 30, 0], 240),
        (Rules(3, MAINLAND), 8, 6, 24, [0, 0, 30, 0], 240),
        (Rules(4, MAINLAND), 6, 6, 24, [0, 0, 30, 0], 240),
    ],
)
def test_how_each_is_dealt_and_scored(rules, hand, layout, turns, values, total):
    deal = Deal.shuffled(rules, Random(0))
    assert {len(deal.hand(seat)) for seat in range(rules.players)} == {hand}
    assert (len(deal.deck), len(deal.board.table), deal.board.stock_size) == (54, layout, turns)
    assert [rules.value(card) for card in parse_cards("AS AC RJ BJ")] == values
    assert (rules.total, rules.target) == (total, total / rules.players)


def test_a_joker_must_take_the_other():
    deal = dealt("RJ 2C 3C 4C KS QS", "BJ", variant="mainland")
    assert deal.play(Move.parse("BJxRJ")).board.scores == (30, 0)
    with pytest.raises(GameError, match="must capture"):
        deal.play(Move(BLACK))


def test_five_keep_the_special_layouts_but_deal_again_for_both_jokers():
    assert isinstance(dealt("KH KD KS KC", players=5).board.special, FourToDealer)
    assert len(dealt("KH KD RJ 7C", players=5).board.table) == 4
    with pytest.raises(GameError, match="redeal"):
        dealt("RJ BJ 2C 3C", players=5)


@pytest.mark.parametrize("pair", ["3H 7C", "KH KC", "5S 5H", "RJ BJ"])
def test_the_mainland_game_deals_again_for_any_pair(pair):
    assert len(dealt("2S 2H 4S 4H 3H 3C", variant="mainland").board.table) == 6
    with pytest.raises(GameError, match="redeal"):
        dealt(f"2S 2H 4S 4H {pair}", variant="mainland")


@pytest.mark.parametrize(
    ("players", "house", "names"),
    [
        (5, {"variant": "mainland"}, "variant mainland is for 2, 3 or 4"),
        (5, {"scoring": "thai"}, "scoring thai is for 2, 3 or 4"),
        (2, {"variant": "mainland", "scoring": "thai"}, "scoring thai .* variant mainland"),
        (2, {"variant": "mainland", "black_aces": "both"}, "black_aces both .* variant mainland"),
    ],
)
def test_rules_that_make_no_sense_together_are_refused_by_name(players, house, names):
    with pytest.raises(GameError, match=names):
        Rules(players, HouseRules(**house))


@pytest.mark.parametrize(
    "attempt",
    [
        lambda rules: Deal.start(rules, DECK + JOKERS),
        lambda rules: Board.opened(rules, (RED, *DECK[:3])),
        lambda rules: Board.opened(rules, DECK[:4], [Turn.parse("KS/RJ")]),
        lambda rules: View.from_table(rules, (RED,), DECK[:1]),
        lambda rules: View.from_history(rules, (RED, *DECK[4:9]), DECK[:4]),
    ],
)
def test_the_standard_game_refuses_a_joker(attempt):
    with pytest.raises(GameError, match="only the five-player and mainland games have jokers"):
        attempt(Rules(4))
