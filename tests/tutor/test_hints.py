"""What a hint recommends, and how it says so."""

from random import Random

from engine import Deal, Rules
from tests.decks import played_at_random
from tests.faces import cards_in
from tutor.advice import hints
from tutor.advice.recommendation import advise
from tutor.wording.words import describe, takes, tenths


def views(count):
    random = Random(11)
    for index in range(count):
        deal = Deal.shuffled(Rules(2 + index % 3), random)
        deal = played_at_random(deal, random, random.randrange(24))
        yield deal.view(deal.board.seat)


def test_a_hint_is_short_names_the_best_red_capture_and_owns_up_to_departures():
    departures = 0
    for view in views(120):
        advice = advise(view)
        lines = hints.hint(advice)
        assert len(lines) <= 3 + bool(view.board.special)
        assert advice.recommended in view.moves
        assert describe(advice.recommended) in lines[-1]
        if advice.best_red:
            assert f"Best red capture: {takes(advice.best_red.move)}" in "\n".join(lines)
        if advice.declines_richest:
            comparison = advice.comparison
            assert view.rules.gain(comparison.worse) == advice.captures[0].points
            said = f"by about {tenths(comparison.lead)}" if comparison.clear else "is close"
            assert said in lines[-1]
            departures += comparison.clear
    assert departures > 5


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
