"""What a hint recommends, and how it says so."""

import re
from collections import Counter
from random import Random

import pytest

from engine import Deal, Move, Rules, View, parse_cards
from harness.decks import played_at_random
from harness.faces import cards_in
from tutor.advice import hints
from tutor.advice.explaining import explain
from tutor.advice.offers import best_red_capture, captures, red_points
from tutor.advice.reasons import Richest, Squeeze, TakeNow, Timing
from tutor.advice.recommendation import LEAD_OVER_RICHEST, advise
from tutor.wording.words import describe, takes


def views(count):
    random = Random(11)
    for index in range(count):
        deal = Deal.shuffled(Rules(2 + index % 3), random)
        deal = played_at_random(deal, random, random.randrange(24))
        yield deal.view(deal.board.seat)


def captures_named(lines):
    """Each (card, taken) pair, as often as the lines name it."""
    found = re.findall(r"([^\s:]+) takes ((?:\w+[♠♥♦♣]\ufe0f ?)+)", "\n".join(lines))
    return Counter(
        Move(card, tuple(cards_in(taken))) for cards, taken in found for card in cards_in(cards)
    )


def test_a_hint_is_short_stars_one_move_and_names_every_capture_once():
    for view in views(120):
        advice = advise(view)
        starred, lesson, *others = lines = hints.hint(advice)
        assert len(lines) <= 5 + bool(view.board.special)
        assert [line for line in lines if "★" in line] == [starred]
        assert describe(advice.recommended) in starred
        assert captures_named([starred, *others]) == Counter(m for m in view.moves if m.taken)
        assert not re.search(r"\d\.\d", lesson)
        if best := best_red_capture(view, captures(view)):
            worth = {move: (view.rules.gain(move), red_points(view, move)) for move in view.moves}
            named = advice.recommended if worth[advice.recommended] == worth[best] else best
            assert f"Best red capture: {takes(named)}" in "\n".join(lines)


def test_a_hint_out_of_turn_names_every_capture():
    view = View.from_table(Rules(2), parse_cards("3H 3S KS"), parse_cards("7D 7S KC"))
    assert captures_named(hints.on_offer(view)) == Counter(view.moves)


def test_a_lead_of_a_point_has_a_reason_and_less_is_called_fine():
    leads = []
    for advice in map(advise, views(120)):
        if comparison := advice.comparison:
            lesson, reason = hints.hint(advice)[1], comparison.reason
            assert (reason is None) == (comparison.lead < 1)
            if not isinstance(reason, Squeeze | Timing):
                assert ("is fine" in lesson) == (reason is None), lesson
                # A threat or an offer of a worthless card gives way to the points won.
                points_first = lesson.startswith("This move wins you")
                if reason and not (points_first and isinstance(reason, Richest | TakeNow)):
                    rest = lesson.partition(" now. ")[2] if points_first else lesson
                    assert rest.startswith(explain(reason))
            if reason:
                family, split = reason.card.family, comparison.split
                played = comparison.better.card.family, comparison.worse.card.family
                assert family in played or split[family] >= min(0.3, max(split.values()))
            leads.append(comparison.lead)
    assert min(leads) < 1 < max(leads)


def test_the_richest_capture_is_never_declined_for_a_trifle():
    kept = declined = 0
    for view in views(240):
        advice, gain = advise(view), view.rules.gain
        if gain(advice.recommended) < (most := max(map(gain, view.moves))):
            assert gain(advice.comparison.worse) == most
            assert advice.comparison.lead >= LEAD_OVER_RICHEST
            declined += 1
        kept += advice.recommended != advice.evaluation.options[0].move
    assert min(kept, declined) > 3


@pytest.mark.parametrize(
    ("hand", "table", "wins", "odds"),
    [
        ("9D", "AD", 1, 0),
        ("9D 3S", "AD 7D", 2, 1),
        ("9D 9S", "AD 7S", 2, 0),
        ("9D 9S 2C 4S 5S", "AD AH 7S 7C", 2, 0),
    ],
)
def test_a_cards_odds_are_given_once_and_only_if_they_matter(hand, table, wins, odds):
    view = View.from_table(Rules(2), parse_cards(hand), parse_cards(table))
    text = "\n".join(hints.stakes(advise(view)))
    assert (len(re.findall(r": you win \d+ points now\.", text)), text.count("% chance")) == (
        wins,
        odds,
    )


def test_any_move_is_judged_by_its_own_name():
    for view in views(40):
        advice = advise(view)
        for move in view.moves:
            assert move.card in cards_in(" ".join(hints.judge(advice, move)))


def test_a_drawback_is_about_the_move_and_keeps_the_answer_back():
    faults = 0
    for view in views(40):
        advice = advise(view)
        for move in view.moves:
            if advice.evaluation.lead(advice.recommended, move).points >= 1:
                text = hints.drawback(advice, move)
                assert {move.card, *move.taken} & set(cards_in(text)), text
                assert describe(advice.recommended) not in text
                faults += 1
    assert faults > 50


def test_the_ranking_lists_every_card_and_every_capture():
    for view in views(30):
        rows = [cards_in(line) for line in hints.ranking(advise(view))[1:]]
        assert sorted(row[0] for row in rows) == list(view.hand)
        listed = {(row[0], taken) for row in rows for taken in row[1:]}
        assert listed == {(move.card, taken) for move in view.moves for taken in move.taken}


def test_the_counter_shows_exactly_what_is_unseen():
    for view in views(10):
        lines = hints.counter(view)
        assert len(lines) == 10
        assert sorted(cards_in(" ".join(lines))) == list(view.unseen)
