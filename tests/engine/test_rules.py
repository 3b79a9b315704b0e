"""One test for each rule of the game."""

from random import Random

import pytest

from engine import (
    DECK,
    Card,
    Deal,
    FourThatStay,
    FourToDealer,
    GameError,
    HouseRules,
    IllegalMove,
    Move,
    Moved,
    Rule,
    Rules,
    ThreeOfAKind,
    parse_cards,
)
from harness.decks import dealt, played_at_random


def play(deal, moves):
    for move in moves.split():
        deal = deal.play(Move.parse(move))
    return deal


def rule_broken(deal, move):
    with pytest.raises(IllegalMove) as refusal:
        play(deal, move)
    assert refusal.value.rule.value in str(refusal.value)
    return refusal.value.rule


@pytest.mark.parametrize(("players", "held"), [(2, 12), (3, 8), (4, 6)])
def test_cards_are_dealt_one_at_a_time_from_the_leader(players, held):
    deal = Deal.start(Rules(players), DECK)
    assert [len(deal.hand(seat)) for seat in range(players)] == [held] * players
    assert deal.hand(1)[:2] == (DECK[1], DECK[1 + players])
    assert (deal.board.table, deal.board.stock_size, deal.board.seat) == (DECK[24:28], 24, 0)


@pytest.mark.parametrize("players", [1, 6])
def test_two_to_five_play(players):
    with pytest.raises(GameError, match="2, 3, 4 or 5"):
        Rules(players)


def test_low_cards_pair_by_making_ten_and_the_rest_by_rank_whatever_the_suit():
    pairs = {(a.rank, b.rank) for a in DECK for b in DECK if a.pairs_with(b) and a.rank <= b.rank}
    assert pairs == {(1, 9), (2, 8), (3, 7), (4, 6), (5, 5), (10, 10), (11, 11), (12, 12), (13, 13)}
    assert all(Card.parse("3C").pairs_with(seven) for seven in parse_cards("7S 7H 7D 7C"))


def test_a_capture_sends_both_cards_to_the_pile():
    board = play(dealt("7D 7S 2C QH", "3H"), "3Hx7D").board
    assert (board.pile(0), board.table) == (parse_cards("3H 7D"), parse_cards("7S 2C QH"))
    assert board.events == (Moved(0, Move.parse("3Hx7D"), flipped=False, points=10),)


def test_a_card_that_pairs_must_capture():
    assert rule_broken(dealt("7D 7S 2C QH", "3H"), "3H") is Rule.MUST_CAPTURE


def test_the_flip_must_capture_too():
    assert rule_broken(dealt("7D 7S 2C QH", "KS", stock="8D"), "KS 8D") is Rule.MUST_CAPTURE


def test_a_card_captures_exactly_one_of_the_players_choice():
    deal = dealt("7D 7S 7C QH", "3H")
    assert play(deal, "3Hx7S").board.scores == (3, 0)
    assert rule_broken(deal, "3Hx7D+7S") is Rule.EXACTLY_ONE
    assert rule_broken(deal, "3Hx7D+7S+7C") is Rule.EXACTLY_ONE


def test_only_a_partner_on_the_table_is_captured():
    deal = dealt("7D 7S 2C QH", "3H")
    assert rule_broken(deal, "3HxQH") is Rule.PAIRS
    assert rule_broken(deal, "3Hx7C") is Rule.ON_TABLE


def test_a_player_plays_only_their_own_cards():
    assert rule_broken(dealt("7D 7S 2C QH", "3H", "KS"), "KS") is Rule.OWN_CARD


def test_the_flip_is_the_top_of_the_stock():
    assert rule_broken(dealt("7D 7S 2C QH", "KS", stock="JD JS"), "KS JS") is Rule.TOP_CARD


def test_a_player_may_lay_a_card_down_while_holding_a_capture():
    assert Card.parse("KS") in play(dealt("7D 7S 2C QH", "3H KS"), "KS").board.table


def test_the_flip_may_capture_the_card_just_laid():
    board = play(dealt("7D 7S 2C QH", "KS", stock="KD"), "KS KDxKS").board
    assert (board.scores, board.seat) == ((10, 0), 1)


def test_by_default_the_flip_takes_the_richest():
    deal = dealt("7S 7D 2C QH", "KS", stock="3C").take_turn(Move.parse("KS"))
    assert str(deal.board.turns[0]) == "KS/3Cx7D"


@pytest.mark.parametrize("rank", ["5", "10", "J", "Q", "K"])
def test_the_fourth_card_takes_three_of_a_rank(rank):
    three, sweep = f"{rank}H {rank}D {rank}S", f"{rank}Cx{rank}S+{rank}D+{rank}H"
    held = dealt(f"{three} 2C", f"{rank}C")
    assert held.board.events == (ThreeOfAKind(parse_cards(three)),)
    assert len(play(held, sweep).board.pile(0)) == 4
    assert rule_broken(held, f"{rank}Cx{rank}H") is Rule.ALL_THREE
    flipped = dealt(f"{three} 2C", "3C", stock=f"{rank}C")
    assert play(flipped, f"3C {sweep}").board.table == parse_cards("2C 3C")


def test_the_dealer_takes_four_of_a_rank_before_play():
    board = dealt("KH KD KS KC", players=3).board
    assert (board.table, board.scores) == ((), (0, 0, 20))
    assert board.events == (FourToDealer(parse_cards("KH KD KS KC")),)


def test_four_of_a_kind_that_pair_with_another_rank_stay():
    board = dealt("3H 3D 3S 3C").board
    assert (len(board.table), board.scores) == (4, (0, 0))
    assert board.events == (FourThatStay(board.table),)


def test_a_ready_made_pair_stays_and_goes_one_card_at_a_time():
    deal = dealt("KH KD 3S 7C", "KS")
    assert (len(deal.board.table), deal.board.events) == (4, ())
    assert rule_broken(deal, "KSxKH+KD") is Rule.EXACTLY_ONE


def test_red_cards_score():
    values = [Rules(2).value(card) for card in DECK if str(card).endswith("D")]
    assert values == [20, 2, 3, 4, 5, 6, 7, 8, 10, 10, 10, 10, 10]


@pytest.mark.parametrize(
    ("players", "black", "total", "target"),
    [(2, {}, 210, 105), (3, {"AS": 30}, 240, 80), (4, {"AS": 30, "AC": 40}, 280, 70)],
)
def test_black_aces_score_with_more_players(players, black, total, target):
    rules = Rules(players)
    assert {str(c): rules.value(c) for c in DECK if rules.value(c) and not c.is_red} == black
    assert (rules.total, rules.target) == (total, target)


def test_a_deal_ends_after_24_turns():
    almost = played_at_random(dealt("7D 7S 2C QH"), Random(1), turns=23)
    assert (almost.board.over, almost.board.winners) == (False, ())
    over = played_at_random(almost, Random(1))
    assert (over.board.over, over.moves) == (True, ())
    assert rule_broken(over, "KS") is Rule.DEAL_OVER


def test_the_highest_score_wins_and_equal_scores_share():
    random = Random(2)
    boards = [played_at_random(Deal.shuffled(Rules(2), random), random).board for _ in range(200)]
    outcomes = {((b.scores[0] > 105) - (b.scores[0] < 105), b.winners) for b in boards}
    assert outcomes == {(1, (0,)), (-1, (1,)), (0, (0, 1))}


@pytest.mark.parametrize(
    ("players", "house", "total"),
    [
        (4, {"black_aces": "none"}, 210),
        (2, {"black_aces": "spade"}, 240),
        (2, {"black_aces": "both"}, 280),
        (2, {"red_nine": 9}, 208),
        (4, {"scoring": "thai", "black_aces": "both", "red_nine": 9}, 218),
    ],
)
def test_house_rules_change_the_points(players, house, total):
    rules = Rules(players, HouseRules(**house))
    assert (rules.total, rules.target) == (total, total / players)


@pytest.mark.parametrize(
    ("preset", "totals"),
    [("standard", [210, 240, 280]), ("taiwan", [240, 240, 280]), ("thai", [218, 218, 218])],
)
def test_the_points_in_each_preset_for_two_three_and_four(preset, totals):
    assert [Rules(players, Rules.PRESETS[preset]).total for players in (2, 3, 4)] == totals


def test_the_presets_cannot_be_changed():
    with pytest.raises(TypeError):
        Rules.PRESETS["standard"] = HouseRules(peek=True)


def test_values_keep_the_positions_that_buttons_store():
    aces = ("by_players", "none", "spade", "both", "at_least_spade")
    assert HouseRules.choices()["black_aces"] == aces


@pytest.mark.parametrize(("players", "hand_size"), [(2, 12), (3, 8), (4, 6)])
def test_the_rules_divide_the_deck(players, hand_size):
    rules = Rules(players)
    assert (rules.deck, rules.hand_size, rules.layout_size, rules.turns) == (DECK, hand_size, 4, 24)
    assert (rules.layout(DECK), rules.stock(DECK)) == (DECK[24:28], DECK[28:])


def test_each_opponent_pays_for_both_red_fives_in_one_capture():
    def scores(move, **house):
        deal = dealt("5D 5S 2C QH", "5H", players=3, double_red_five=20, **house)
        return play(deal, move).board.scores

    assert scores("5Hx5D") == (50, -20, -20)
    assert scores("5Hx5S") == (5, 0, 0)
    assert scores("5Hx5D", scoring="thai") == (0, 0, 0)


def test_only_the_last_seat_peeks():
    deal = dealt("7D 7S 2C QH", players=3, peek=True)
    assert [deal.view(seat).bottom for seat in range(3)] == [None, None, deal.deck[51]]
    assert dealt("7D 7S 2C QH").view(1).bottom is None


@pytest.mark.parametrize("layout", ["KH KD KS 2C", "3H 3D 3S 3C", "5H 5D 2C 9S", "5S 5C 2C 9S"])
def test_the_redeal_rule_refuses_some_layouts(layout):
    with pytest.raises(GameError, match="redeal"):
        dealt(layout, redeal=True)
    assert len(dealt("3H 3D 3S 5H", redeal=True).board.table) == 4


def test_an_unknown_house_rule_value_is_refused():
    with pytest.raises(GameError, match="red_nine must be one of: 10, 9"):
        HouseRules(red_nine=8)
