"""What holds in every deal."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import (
    DECK,
    Deal,
    GameError,
    HouseRules,
    Move,
    NotationError,
    Rules,
    Turn,
    View,
    parse_cards,
)
from harness.decks import played_at_random
from tests.strategies import EVERY_RULES, deals


@given(deals())
def test_cards_and_points_are_conserved(deal):
    board, seats = deal.board, range(deal.rules.players)
    piles = [card for seat in seats for card in board.pile(seat)]
    in_play = [*board.table, *deal.deck[len(deal.deck) - board.stock_size :]]
    in_play += [card for seat in seats for card in deal.hand(seat)]
    assert sorted(piles + in_play) == list(deal.rules.deck)
    assert sum(board.scores) + deal.rules.points(in_play) == deal.rules.total
    assert [board.hand_size(seat) for seat in seats] == [len(deal.hand(seat)) for seat in seats]


@given(deals(turns=st.just(25)))
def test_the_table_always_ends_empty(deal):
    assert (deal.board.table, deal.board.stock_size) == ((), 0)
    assert sum(deal.board.scores) == deal.rules.total


def test_every_allowed_set_of_rules_ends_with_every_card_and_point_won():
    random = Random(0)
    for rules in EVERY_RULES:
        board = played_at_random(Deal.shuffled(rules, random), random).board
        won = [card for seat in range(rules.players) for card in board.pile(seat)]
        assert (board.table, sorted(won), sum(board.scores)) == ((), [*rules.deck], rules.total)
    assert len(EVERY_RULES) == 120 * 4 + 120 * 3 + 48 * 3  # standard, Thai and mainland


@given(deals())
def test_a_record_rebuilds_its_deal(deal):
    record = deal.record()
    rules = Rules(record["players"], HouseRules(**record["rules"]))
    deck = parse_cards(" ".join(record["deck"]))
    assert Deal.start(rules, deck, map(Turn.parse, record["turns"])) == deal


@given(deals(), st.randoms(use_true_random=True))
def test_a_view_does_not_depend_on_hidden_cards(deal, random):
    view = deal.view(deal.board.seat)
    swap = dict(zip(view.unseen, random.sample(view.unseen, len(view.unseen)), strict=True))
    other = Deal.start(deal.rules, tuple(swap.get(c, c) for c in deal.deck), deal.board.turns)
    assert other.view(view.seat) == view


@given(deals())
def test_a_history_rebuilds_the_view(deal):
    board, view = deal.board, deal.view(deal.board.seat)
    rebuilt = View.from_history(
        deal.rules, view.hand, board.opening, board.turns, bottom=view.bottom
    )
    assert rebuilt == view
    assert view.moves == deal.moves


def test_shuffling_under_the_redeal_rule_skips_refused_layouts():
    random, rules = Random(0), Rules(2, HouseRules(redeal=True))
    layouts = [set(Deal.shuffled(rules, random).board.table) for _ in range(1500)]
    assert not any(layout >= set(parse_cards("5H 5D")) for layout in layouts)


def test_a_deal_prints_no_cards():
    assert "AS" not in repr(Deal.start(Rules(2), DECK))


def test_a_bad_deck_is_refused_by_name():
    with pytest.raises(GameError, match="lacks KC"):
        Deal.start(Rules(2), DECK[:51])
    with pytest.raises(GameError, match="AS appears more than once"):
        Deal.start(Rules(2), (*DECK[:51], DECK[0]))


@pytest.mark.parametrize("text", ["KS/5Dx5C", "3Hx7D/KC", "10H/KCxKS+KH+KD"])
def test_notation_round_trips(text):
    assert str(Turn.parse(text)) == text


@pytest.mark.parametrize("text", ["", "1H", "3Hx", "x7D", "3Hx7D+", "3Hx7Dx7S"])
def test_malformed_moves_are_refused(text):
    with pytest.raises(NotationError):
        Move.parse(text)
