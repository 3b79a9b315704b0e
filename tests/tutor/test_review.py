from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Deal, GameError, HouseRules, Move, Rules, View, parse_cards
from harness.decks import dealt, played_at_random, stacked
from tests.strategies import deals
from tutor.advice.reasons import RicherTarget
from tutor.advice.recommendation import Comparison, advise
from tutor.advice.themes import Theme, theme_name
from tutor.computers.players import at_random, expert, greedy
from tutor.review import Grade, Graded, grade_move, grade_name, review_seat

HAND = "9C 2S 2C 4S 4C JS JC QS QC 10S 10C 3S"
RED_ACE = dealt("AH AS 6D KD", HAND, stock="5S")


def played_by(*players, seed=0):
    random = Random(seed)
    deal = Deal.shuffled(Rules(len(players)), random)
    while not deal.board.over:
        seat = deal.board.seat
        deal = deal.take_turn(players[seat](deal.view(seat), random))
    return deal


def test_passing_up_a_red_ace_is_worth_stopping_for():
    graded = grade_move(RED_ACE.view(0), Move.parse("3S"))
    assert graded.best == Move.parse("9CxAH")
    assert graded.worth_stopping
    assert not graded.passes
    assert graded.comparison.theme is Theme.RICHEST


def test_the_poorer_capture_of_the_right_card_is_a_loss():
    graded = grade_move(RED_ACE.view(0), Move.parse("9CxAS"))
    assert graded.best == Move.parse("9CxAH")
    assert 10 < graded.loss <= 20
    assert graded.grade is Grade.BLUNDER


def test_a_poorer_capture_costs_little_when_nobody_else_can_take_the_richer():
    view = dealt("KH KS 6D 2D", "KC KD").view(0)
    graded = grade_move(view, Move.parse("KCxKS"))
    assert graded.loss - grade_move(view, Move.parse("KCxKH")).loss < 1


def test_a_position_without_a_history_is_graded_too():
    view = View.from_table(Rules(2), parse_cards("9C KS"), parse_cards("AH AS"))
    assert grade_move(view, Move.parse("9CxAS")).loss == 20
    assert grade_move(view, Move.parse("9CxAH")).grade is Grade.BEST


def test_the_poorer_capture_of_a_flip_is_a_loss():
    deal = dealt("AH AS 6D KD", HAND.replace("9C", "3C"), stock="9C")
    deal = deal.play(advise(deal.view(0)).recommended)
    assert review_seat(deal.play(Move.parse("9CxAH")), 0).skill == 0
    review = review_seat(deal.play(Move.parse("9CxAS")), 0)
    (flip,) = review.costliest
    assert (flip.turn, flip.on_flip, flip.best) == (0, True, Move.parse("9CxAH"))
    assert flip.comparison.reason == RicherTarget(*parse_cards("9C AH"), 20, 0, *parse_cards("AS"))
    assert review.losses == (flip.loss,)


def test_house_rules_decide_what_is_best():
    thai = dealt("AH AS 6D KD", HAND, scoring="thai").view(0)
    assert grade_move(thai, Move.parse("9CxAH")).best == Move.parse("9CxAS")


def test_an_illegal_move_or_a_missing_seat_is_refused():
    with pytest.raises(GameError, match="9C is not a legal move"):
        grade_move(RED_ACE.view(0), Move.parse("9C"))
    with pytest.raises(GameError, match="no seat 2"):
        review_seat(RED_ACE, 2)


def test_hidden_cards_do_not_sway_a_grade():
    decks = [stacked("AH AS 6D KD", HAND, stock="5S", seed=seed) for seed in range(3)]
    reviews = [
        review_seat(Deal.start(Rules(2), deck).take_turn(Move.parse("3S")), 0) for deck in decks
    ]
    assert len({review.moves for review in reviews}) == 1
    assert len({review.deal_luck for review in reviews}) > 1


def test_following_the_hints_loses_nothing_and_mistakes_point_to_the_hint():
    deal = played_by(expert, at_random)
    follower, careless = review_seat(deal, 0), review_seat(deal, 1)
    assert (follower.skill, follower.costliest) == (0, ())
    assert {graded.grade for graded in follower.moves} == {Grade.BEST}
    worst = sorted((graded.loss for graded in careless.moves), reverse=True)[:3]
    assert [graded.loss for graded in careless.costliest] == worst
    assert all(graded.best == advise(graded.view).recommended for graded in careless.costliest)


def test_careless_play_is_graded_below_greedy_play():
    deal = played_by(greedy, at_random, greedy, at_random)
    losses = [fmean(each.loss for each in review_seat(deal, seat).moves) for seat in range(4)]
    assert sum(losses[::2]) < sum(losses[1::2])


def test_a_choice_between_alike_cards_is_not_graded():
    deal = dealt("2S 4S 6S 8S", "KS KC JS JC QS QC", players=4)
    for card in parse_cards("JS JC QS QC KS KC"):
        deal = deal.take_turn(deal.richest(card))
        deal = played_at_random(deal, Random(0), deal.board.turn + 3)
    review = review_seat(deal, 0)
    assert [graded.turn for graded in review.moves if not graded.on_flip] == [0, 4, 8, 12]
    assert len(review.losses) == 6


@pytest.mark.parametrize(
    ("loss", "clear", "grade", "passes", "stops"),
    [
        (0.0, False, Grade.BEST, True, False),
        (0.5, True, Grade.GOOD, True, False),
        (2.0, True, Grade.INACCURACY, False, False),
        (4.0, True, Grade.MISTAKE, False, True),
        (4.0, False, Grade.GOOD, True, False),
        (12.0, True, Grade.BLUNDER, False, True),
    ],
)
def test_only_a_clear_loss_counts_against_a_move(loss, clear, grade, passes, stops):
    view = RED_ACE.view(0)
    graded = Graded(view, Comparison(*view.moves[:2], loss, clear, None))
    assert (graded.grade, graded.passes, graded.worth_stopping) == (grade, passes, stops)


def test_every_grade_and_theme_has_its_own_name():
    assert len({*map(grade_name, Grade), *map(theme_name, Theme)}) == len(Grade) + len(Theme)


@settings(max_examples=6)
@given(deals(turns=st.sampled_from([0, 1, 7, 24])))
def test_the_parts_add_up_under_any_rules_however_early_the_deal_stops(deal):
    players = deal.rules.players
    reviews = [review_seat(deal, seat) for seat in range(players)]
    assert sum(review.deal_luck for review in reviews) == pytest.approx(0, abs=0.21)
    for seat, review in enumerate(reviews):
        parts = review.par + review.deal_luck + review.play_luck + review.skill
        assert parts == pytest.approx(deal.board.scores[seat], abs=1e-9)
        assert sum(review.losses) == pytest.approx(-review.skill)
        assert len(review.losses) == len(deal.board.turns[seat::players])
        assert review.outlook[len(review.losses) :] == (review.score,)
        assert all(graded.loss >= 0 and graded.turn % players == seat for graded in review.moves)


def test_the_dealer_who_peeks_may_capture_poorly_to_the_very_end():
    rules, random = Rules(4, HouseRules(peek=True, double_red_five=20)), Random(1)
    deal = Deal.shuffled(rules, random)
    while not deal.board.over:
        deal = deal.play(min(deal.moves, key=rules.gain))
    assert review_seat(deal, rules.dealer).skill < 0
