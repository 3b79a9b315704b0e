"""The compiled parts of the search, against the engine and against plain Python."""

from collections import Counter
from itertools import combinations, product
from math import prod
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Deal, Move, Rules, View, parse_cards
from engine.cards import JOKER
from engine.moves import moves_for
from harness.decks import dealt
from tests import strategies
from tutor.computers.players import greedy
from tutor.search import beliefs, playout
from tutor.search.clues import read_clues
from tutor.search.families import LEARNED_FILE, columns, families
from tutor.search.jit import kernel, seeded_rng
from tutor.search.lookup import lookup_for, mask, numbers
from tutor.search.packed_view import pack

# As kernels they are cached on disk, which saves compiling them on every run.
choose, make_move, play_out, draw_guess = (
    kernel(part.py_func)
    for part in (playout.choose, playout.move, playout.play_out, beliefs.draw_guess)
)


def guess_of(deal, policy):
    rules = deal.rules
    guess = playout.empty_guess(lookup_for(rules))
    guess.hands[:] = [mask(rules, deal.hand(seat)) for seat in range(rules.players)]
    guess.stock[:] = [numbers(rules)[card] for card in rules.stock(deal.deck)]
    guess.policies[:] = policy
    return guess


def masks(deal):
    view = deal.view(0)
    return mask(deal.rules, view.table), mask(deal.rules, view.gone)


@given(strategies.deals(turns=st.integers(0, 6)), st.sampled_from(playout.POLICIES))
def test_a_playout_follows_the_engine_move_for_move(deal, policy):
    rules, start, guess = deal.rules, deal, guess_of(deal, policy)
    lookup, number, cards = lookup_for(rules), numbers(rules), list(numbers(rules))
    while not (board := deal.board).over:
        card = deal.flipped or cards[choose(lookup, guess, board.turn, board.seat, *masks(deal))]
        move = deal.richest(card)
        if policy == playout.GREEDY and not deal.flipped:
            model = greedy(deal.view(board.seat), Random(0))
            assert len(move.taken) > 0 or not model.taken
            assert rules.gain(move) == rules.gain(model)
            assert move.taken or rules.value(card) == rules.value(model.card)
        made = make_move(lookup, number[card], True, *masks(deal))
        # Between two targets of one value, the kernel may take either.
        equals = [m for m in moves_for(card, board.table) if rules.gain(m) == rules.gain(move)]
        outcomes = {(rules.gain(m), *masks(deal.play(m))): m for m in equals}
        deal = deal.play(outcomes[made])
    for seat in range(rules.players):
        tally, turn = np.zeros(len(families(rules))), start.board.turn
        points = play_out(lookup, guess, seat, turn, playout.NO_CARD, *masks(start), tally)
        assert points == deal.board.scores[seat] - start.board.scores[seat]
        expected = np.zeros(len(families(rules)))
        for moved in deal.board.moves[2 * turn :]:
            won = rules.gain(moved.move) if moved.seat == seat else -rules.bonus(moved.move)
            expected[lookup.family[number[moved.move.card]]] += won
        assert list(tally) == list(expected)


def test_the_learned_tables_are_those_that_some_rules_need():
    with np.load(LEARNED_FILE) as tables:
        shapes = {name: table.shape for name, table in tables.items()}
    needed = {
        (name, (rules.turns + 1, span.stop - span.start))
        for rules in strategies.EVERY_RULES
        for name, span in columns(rules).items()
    }
    assert needed == set(shapes.items())


def draws(view, samples):
    """Yields the same guess again and again, drawn anew, and the captured cards."""
    lookup = lookup_for(view.rules)
    packed, guess = pack(view, lookup), playout.empty_guess(lookup)
    chain = beliefs.new_chain(packed.unseen, lookup.players, seeded_rng("test"))
    for index in range(samples):
        yield guess, draw_guess(lookup, packed, chain, guess, 20 if index else 0)


def assert_whole_deck(view, guess, gone):
    rules = view.rules
    stock = [1 << card for card in guess.stock.tolist() if card != playout.NO_CARD]
    parts = [*guess.hands.tolist(), *stock, mask(rules, view.table), gone]
    assert sum(parts).bit_count() == sum(map(int.bit_count, parts)) == len(rules.deck)


@given(strategies.deals())
def test_sampled_deals_fit_the_view(deal):
    rules, view = deal.rules, deal.view(deal.board.seat)
    for guess, gone in draws(view, 3):
        assert_whole_deck(view, guess, gone)
        assert [hand.bit_count() for hand in guess.hands.tolist()] == [
            len(deal.hand(seat)) for seat in range(rules.players)
        ]
        assert not view.bottom or guess.stock[-1] == numbers(rules)[view.bottom]


@pytest.mark.parametrize("rules", [Rules(2), Rules(5), Rules(2, Rules.PRESETS["mainland"])])
def test_a_partial_position_is_completed_with_captured_pairs(rules):
    gone = (*parse_cards("AH"), *rules.jokers[:1])
    view = View.from_table(rules, parse_cards("3H KS"), parse_cards("7D 7S"), gone=gone)
    for guess, gone in draws(view, 50):
        assert_whole_deck(view, guess, gone)
        ranks = Counter(card.rank for card, bit in numbers(rules).items() if gone >> bit & 1)
        assert all(ranks[rank] == ranks[10 - rank] for rank in range(1, 5))
        assert all(ranks[rank] % 2 == 0 for rank in (5, 10, 11, 12, 13, JOKER))


def test_passing_up_a_capture_is_soft_evidence():
    deal = dealt("AH KD 2S 4C", "JS", stock="QC").take_turn(Move.parse("JS"))
    view = deal.view(1)
    nine = next(card for card in view.unseen if card.rank == 9)
    held = np.mean(
        [guess.hands[0] & mask(deal.rules, [nine]) > 0 for guess, _ in draws(view, 3000)]
    )
    assert 0.005 < held < 0.7 * 11 / len(view.unseen)


def likelihood(deal, seat, hand):
    """The chance of the moves of `seat`, had it been left with `hand`."""
    rules, chances = deal.rules, []
    appeal = read_clues(deal.view(seat), lookup_for(rules)).appeal
    plays = [turn.play.card for turn in deal.board.turns]
    for turn in range(seat, deal.board.turn, rules.players):
        then = Deal.start(rules, deal.deck, deal.board.turns[:turn])
        moves = [then.richest(card) for card in (*plays[turn :: rules.players], *hand)]
        likings = [rules.gain(m) if m.taken else -1 - rules.value(m.card) for m in moves]
        by_greed = (likings[0] == max(likings)) / likings.count(likings[0])
        appeals = appeal[turn, [numbers(rules)[move.card] for move in moves]]
        by_thought = appeals[0] / appeals.sum()
        chances.append(beliefs.HABITS @ (by_greed, 1 / len(likings), by_thought))
    return beliefs.PRIOR @ prod(chances)


@pytest.mark.parametrize(("players", "turn"), [(2, 19), (3, 20)])
def test_the_chain_samples_hands_in_proportion_to_their_likelihood(players, turn):
    random = Random(3)
    deal = Deal.shuffled(Rules(players), random)
    while deal.board.turn < turn:
        deal = deal.take_turn(greedy(deal.view(deal.board.seat), random))
    view = deal.view(players - 1)
    exact = {
        tuple(mask(deal.rules, hand) for hand in hands): prod(
            likelihood(deal, *each) for each in enumerate(hands)
        )
        for hands in product(combinations(view.unseen, len(deal.hand(0))), repeat=players - 1)
        if len(set(hands)) == len(hands)
    }
    seen = Counter(tuple(guess.hands[:-1].tolist()) for guess, _ in draws(view, 10_000))
    assert max(exact.values()) > 5 * min(exact.values())
    for hands, chance in exact.items():
        assert seen[hands] / 10_000 == pytest.approx(chance / sum(exact.values()), abs=0.02)
