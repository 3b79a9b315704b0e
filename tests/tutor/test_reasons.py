"""Every reason is true, concerns the family that the lead comes from, and tells the moves apart."""

import re
from itertools import permutations
from random import Random

import pytest

from engine import Deal, Move, Rules, View, parse_cards
from harness.decks import played_at_random, stacked
from harness.faces import cards_in
from harness.reason_checks import is_true, separates
from tutor.advice import reasons as r
from tutor.advice.deciding import Sources, reason_and_cost, sources, why
from tutor.advice.explaining import explain, explain_drawback
from tutor.advice.odds import threat
from tutor.advice.recommendation import alike
from tutor.search import evaluate
from tutor.wording.words import plain

BARE_NUMBER = re.compile(r"\d(?![\d♠♥♦♣]| point)")


def sample_deals():
    random = Random(3)
    yield Deal.start(Rules(2), stacked("JH JD JS 2C", "JC"))
    for index in range(300):
        house = Rules.PRESETS["thai" if index % 5 == 0 else "standard"]
        deal = Deal.shuffled(Rules(2 + index % 3, house), random)
        yield played_at_random(deal, random, random.randrange(22))


def test_every_kind_of_reason_occurs_is_true_and_holds_less_for_the_other_move():
    kinds = set()
    for deal in sample_deals():
        view = deal.view(deal.board.seat)
        for better, worse in permutations(view.moves, 2):
            if better != view.richest(better.card) or alike(view, better, worse) > (
                view.rules.gain(better) > view.rules.gain(worse)
            ):
                continue
            for family in {better.card.family, worse.card.family, view.hand[0].family}:
                if reason := why(view, better, worse, family):
                    case = reason, str(better), str(worse)
                    assert reason.card.family == family, case
                    assert is_true(reason, view, better, worse), case
                    assert type(reason) is r.Timing or separates(reason, view, better, worse), case
                    said, fault = explain(reason), explain_drawback(worse, reason)
                    assert cards_in(said) or type(reason) in (r.Squeeze, r.Timing)
                    assert cards_in(fault)
                    assert not BARE_NUMBER.search(f"{said} {fault}"), (said, fault)
                    kinds.add(type(reason))
    assert kinds == set(r.Reason.__subclasses__())


def test_the_points_by_family_add_up_to_every_lead():
    for deal in list(sample_deals())[:40]:
        evaluation = evaluate(deal.view(deal.board.seat), effort=0.2)
        best = evaluation.options[0]
        for option in evaluation.options:
            assert sum(option.by_family.values()) == pytest.approx(option.points, abs=1e-8)
            lead, split = (f(best.move, option.move) for f in (evaluation.lead, evaluation.split))
            assert sum(split.values()) == pytest.approx(lead.points, abs=1e-8)


def test_points_are_counted_under_the_family_that_wins_them():
    view = typed("KS", "KD", gone="KH KC")
    assert evaluate(view).options[0].by_family[13] == 10


def test_only_a_notable_loss_in_another_family_is_a_cost():
    assert sources({1: 4.0, 3: -0.9, 13: 1.0}) == Sources(1, None)
    assert sources({1: 4.0, 3: -2.0, 13: 5.0}) == Sources(13, 3)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_chance_of_being_taken_matches_dealing_the_unseen_cards(players):
    random = Random(players)
    deal = played_at_random(Deal.shuffled(Rules(players), random), random, 5)
    view = deal.view(deal.board.seat)
    theirs = sum(len(deal.hand(seat)) + 1 for seat in range(players) if seat != view.seat)
    for card in view.hand[:3]:
        hits = sum(
            any(map(card.pairs_with, random.sample(view.unseen, theirs))) for _ in range(3000)
        )
        assert threat(view, card) == pytest.approx(hits / 3000, abs=0.03)


def typed(hand, table, gone="", players=2):
    return View.from_table(Rules(players), *map(parse_cards, (hand, table)), gone=parse_cards(gone))


def said(view, better, worse, family):
    return plain(explain(why(view, Move.parse(better), Move.parse(worse), family)))


def test_a_capture_that_nobody_can_contest_will_keep():
    view = typed("KS 3C", "KD 7D", gone="KH KC")
    assert said(view, "3Cx7D", "KSxKD", 3) == (
        "Take 7♦ first: an opponent could take it, but only you can take K♦."
    )


def test_cards_open_to_the_same_takers_differ_in_their_stake():
    assert (
        said(typed("QS QH", "2C"), "QS", "QH", 12)
        == "Lay Q♠: it could give an opponent only 10 points, while Q♥ could give them 20 points."
    )


def test_a_capture_denies_nothing_while_its_twin_stays_on_the_table():
    better, worse = Move.parse("ACx9C"), Move.parse("KS")
    alone, twinned = (typed("AC KS", table, players=3) for table in ("9C", "9C 9S"))
    assert why(alone, better, worse, 1) == r.Denies(better.taken[0], parse_cards("AS AH AD"), 30)
    assert type(why(twinned, better, worse, 1)) is r.Timing


def test_what_a_move_costs_elsewhere_is_conceded():
    view, moves = typed("9C KS", "AH KD"), map(Move.parse, ("9CxAH", "KSxKD"))
    _, cost = reason_and_cost(view, *moves, Sources(gain=1, cost=13))
    assert plain(explain(cost)) == "The catch: an opponent could take K♦."


def test_no_reason_is_invented_for_a_family_with_nothing_left_to_win():
    view = typed("KS QS", "AS", gone="KH KD")
    assert why(view, Move.parse("KS"), Move.parse("QS"), 13) is None
