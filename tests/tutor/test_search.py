"""The search, through its public functions."""

from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import permutations, product
from math import isfinite
from multiprocessing import get_context
from random import Random
from statistics import fmean, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Deal, GameError, HouseRules, Move, Rules, View, parse_cards
from engine.cards import JOKER
from engine.moves import moves_for, table_after
from harness.decks import dealt, played_at_random
from tests import strategies
from tutor.search import evaluate, outlook, warm_up
from tutor.search.clues import weigh_alternatives
from tutor.search.planner import sample

QUICK = 0.05


def on_turn(deal):
    return deal.view(deal.board.seat)


def typed(hand, table, gone="", players=2, **house):
    rules = Rules(players, HouseRules(**house))
    return View.from_table(rules, parse_cards(hand), parse_cards(table), gone=parse_cards(gone))


def best(view):
    return str(evaluate(view).options[0].move)


def compiled_versions() -> list[list[int]]:
    """Of each kernel: at the start, after warming up, and after advising on a whole deal."""
    kernels = (sample, weigh_alternatives)
    counts = [[len(kernel.signatures) for kernel in kernels]]
    warm_up()
    counts.append([len(kernel.signatures) for kernel in kernels])
    deal = Deal.shuffled(Rules(5, Rules.PRESETS["taiwan"]), Random(0))
    evaluate(typed("3H KS", "7D 7S"), QUICK)
    while not deal.board.over:
        outlook(deal.view(0))
        deal = deal.take_turn(evaluate(on_turn(deal), QUICK).options[0].move)
    return [*counts, [len(kernel.signatures) for kernel in kernels]]


def test_warming_up_leaves_nothing_to_compile():
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        assert fresh.submit(compiled_versions).result() == [[0, 0], [1, 1], [1, 1]]


@given(strategies.deals())
def test_each_card_gets_its_richest_move_and_the_best_comes_first(deal):
    view = on_turn(deal)
    evaluation = evaluate(view, QUICK)
    options = evaluation.options
    assert len(options) == len(view.hand)
    assert {option.move for option in options} == set(map(deal.richest, view.hand))
    order = [(option.points, deal.rules.gain(option.move)) for option in options]
    assert order == sorted(order, reverse=True)
    for a, b in product(options, repeat=2):
        lead = evaluation.lead(a.move, b.move)
        assert lead.points == a.points - b.points
        assert 0 <= lead.error <= a.error + b.error + 1e-9
        if len({(o.move.card.rank, deal.rules.value(o.move.card)) for o in (a, b)}) == 1:
            assert (lead, a.error) == ((0, 0), b.error)


@given(strategies.deals(), st.randoms(use_true_random=True))
@settings(max_examples=40)
def test_rearranging_the_hidden_cards_changes_nothing(deal, random):
    view = on_turn(deal)
    swaps = dict(zip(view.unseen, random.sample(view.unseen, len(view.unseen)), strict=True))
    other = Deal.start(deal.rules, tuple(swaps.get(c, c) for c in deal.deck), deal.board.turns)
    assert evaluate(on_turn(other), QUICK) == evaluate(view, QUICK)
    assert outlook(on_turn(other)) == outlook(view)


def test_threads_get_the_same_advice():
    random = Random(1)
    deals = [played_at_random(Deal.shuffled(Rules(3), random), random, t) for t in range(24)]
    views = list(map(on_turn, deals))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(evaluate, views)) == list(map(evaluate, views))


@pytest.mark.parametrize("players", [2, 4])
def test_the_stated_errors_match_the_scatter_between_salts(players):
    random = Random(players)
    view = on_turn(played_at_random(Deal.shuffled(Rules(players), random), random, 9))
    a, b = (option.move for option in evaluate(view).options[:2])
    leads = [evaluate(view, 0.5, salt).lead(a, b) for salt in range(60)]
    stated = fmean(lead.error**2 for lead in leads) ** 0.5
    assert 0.7 < stdev(lead.points for lead in leads) / stated < 1.5


def test_more_effort_shrinks_the_error():
    view = on_turn(Deal.shuffled(Rules(4), Random(0)))
    assert evaluate(view, 10).options[-1].error < evaluate(view).options[-1].error / 2


def test_a_sure_capture_waits_for_a_contested_one():
    assert best(typed("KH 3S 2C 2S", "KD 7H", gone="KS KC")) == "3Sx7H"


def test_card_values_follow_the_house_rules():
    position = "3H 4S QH JC", "7D 6C"
    assert best(typed(*position)) == "3Hx7D"
    assert best(typed(*position, scoring="thai")) == "4Sx6C"
    position = "5H 9S 2C QS", "5D AH"
    assert best(typed(*position)) == "9SxAH"
    assert best(typed(*position, double_red_five=20, players=3)) == "5Hx5D"


@pytest.mark.parametrize(
    ("game", "points"), [({"players": 5}, 20), ({"players": 3, "variant": "mainland"}, 30)]
)
def test_a_joker_that_only_we_can_take_is_sure_points_and_waits(game, points):
    options = evaluate(typed("BJ 3S 2C", "RJ 7H", **game)).options
    assert str(options[0].move) == "3Sx7H"
    assert [option.by_family[JOKER] for option in options] == pytest.approx([points] * 3)


def test_the_fourth_of_a_rank_takes_all_three():
    assert Move.parse("JSxJH+JD+JC") in [
        o.move for o in evaluate(typed("JS 2C", "JH JD JC 4S")).options
    ]


def test_a_rule_books_example_gets_sensible_figures():
    capture, discard = evaluate(typed("3H KS", "7D 7S")).options
    assert str(capture.move) == "3Hx7D"
    assert 10 <= capture.points < 40
    assert 0 < discard.points < capture.points


@given(strategies.rules, st.randoms(use_true_random=True))
@settings(max_examples=100)
def test_any_position_gets_figures_even_if_no_deal_leads_to_it(rules, random):
    cards = random.sample(rules.deck, len(rules.deck))
    hand, table, gone = (
        tuple(cards.pop() for _ in range(min(size, len(cards))))
        for size in (
            random.randint(1, rules.hand_size),
            random.randint(0, 14),
            random.randint(0, 55),
        )
    )
    bottom = cards.pop() if cards and rules.house.peek else None
    options = evaluate(View(rules, hand, table, gone, bottom), QUICK).options
    assert len(options) == len(hand)
    assert all(isfinite(o.error) and -60 <= o.points <= rules.total + 60 for o in options)


def forced_points(rules, hands, stock, table, turn, us):
    """By the engine's rules alone, for hands of at most one card once the first has played."""
    points = 0
    for later, flip in zip(range(turn, rules.turns), stock, strict=True):
        seat = later % rules.players
        for card in (hands[seat].pop(0), flip):
            move = max(moves_for(card, table), key=rules.gain)
            table = table_after(move, table)
            points += rules.gain(move) if seat == us else -rules.bonus(move)
    return points


def brute_force(view, card, turn):
    players, turns = view.rules.players, view.rules.turns
    others = [later % players for later in range(turn + 1, turns) if (later - turn) % players]
    results = []
    for order in permutations(view.unseen):
        hands = {seat: [held] for seat, held in zip(others, order, strict=False)}
        hands[turn % players] = [card, *(other for other in view.hand if other != card)]
        stock = [*order[len(others) :], *filter(None, [view.bottom])]
        results.append(forced_points(view.rules, hands, stock, view.table, turn, turn % players))
    return fmean(results)


@given(strategies.deals(turns=st.just(21)), st.integers(1, 3))
@settings(max_examples=40)
def test_the_last_turns_match_brute_force_within_the_stated_error(deal, left):
    deal = played_at_random(deal, Random(0), deal.rules.turns - left)
    seen = on_turn(deal)
    view = View.from_table(deal.rules, seen.hand, seen.table, gone=seen.gone, bottom=seen.bottom)
    for option in evaluate(view).options:
        exact = brute_force(view, option.move.card, deal.board.turn)
        assert option.points == pytest.approx(exact, abs=6 * option.error + 1e-6)
        assert option.error < 2


@pytest.mark.parametrize("rules", [Rules(2), Rules(5), Rules(3, Rules.PRESETS["mainland"])])
def test_the_last_turn_is_known_to_the_point(rules):
    random, dealer = Random(4), rules.dealer
    deal = played_at_random(Deal.shuffled(rules, random), random, rules.turns - 1)
    (option,) = evaluate(deal.view(dealer)).options
    end = deal.take_turn(option.move)
    assert (option.points, option.error) == (
        end.board.scores[dealer] - deal.board.scores[dealer],
        0,
    )
    assert outlook(deal.view(dealer)) == pytest.approx(option.points)
    assert outlook(deal.view(0)) == outlook(end.view(dealer)) == 0


def test_peeking_at_a_rich_bottom_card_raises_the_outlook():
    deck = list(Deal.shuffled(Rules(4), Random(2)).deck)
    rules, outlooks = Rules(4, HouseRules(peek=True)), []
    for bottom in (
        min(rules.stock(deck), key=rules.value),
        max(rules.stock(deck), key=rules.value),
    ):
        deck.append(deck.pop(deck.index(bottom)))
        outlooks.append(outlook(Deal.start(rules, tuple(deck)).view(3)))
    assert outlooks[1] > outlooks[0] + 5


def test_the_outlook_is_higher_for_the_better_hand_on_turn_or_not():
    deal = dealt("2S 4S JS QC", "2C 4C 6S 8S 3S 7C", "AC AS AH 9H KH KD", players=4)
    assert outlook(deal.view(0)) < deal.rules.target < outlook(deal.view(1))
    assert outlook(deal.view(0)) == pytest.approx(evaluate(deal.view(0)).options[0].points, abs=3)


def test_four_kings_to_the_dealer_are_not_still_to_come():
    deal = dealt("KH KD KS KC")
    assert 0 < outlook(deal.view(1)) < deal.rules.total - 20
    assert not any(option.move.taken for option in evaluate(deal.view(0)).options)


def test_views_that_have_no_answer_are_refused():
    deal = Deal.shuffled(Rules(2), Random(0))
    with pytest.raises(GameError, match="about to play"):
        evaluate(deal.view(1))
    with pytest.raises(GameError, match="history"):
        outlook(typed("3H", "7D"))
