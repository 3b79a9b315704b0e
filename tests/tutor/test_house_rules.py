"""The tutor under every combination of house rules."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Rules
from tests.decks import dealt
from tests.strategies import deals, house_rules
from tutor.advice import hints
from tutor.advice.recommendation import advise
from tutor.api import answers
from tutor.api.schemas import Position, Record
from tutor.computers.players import PLAYERS
from tutor.teaching import guide

any_rules = st.builds(Rules, st.integers(2, 4), house_rules)


@settings(max_examples=60)
@given(deals(rules=any_rules))
def test_hints_and_computers_follow_the_rules_in_force(deal):
    seat, view = deal.board.seat, deal.view(deal.board.seat)
    advice = advise(view)
    for capture in advice.captures:
        assert (
            capture.points == deal.play(capture.move).board.scores[seat] - deal.board.scores[seat]
        )
    assert advice.recommended in deal.moves
    assert all(PLAYERS[level](view, Random(0)) in deal.moves for level in ("easy", "normal"))
    if deal.rules.house.scoring == "thai":
        assert "red" not in "".join(hints.on_offer(view))


@settings(max_examples=6)
@given(deals(turns=st.just(24), rules=any_rules))
def test_a_record_replays_and_reviews_under_its_rules(deal):
    record = Record(**deal.record())
    assert answers.replay(record).scores == list(deal.board.scores)
    for seat in answers.review(record).seats:
        assert abs(seat.par - deal.rules.target) < 0.01
        assert abs(seat.par + seat.deal_luck + seat.play_luck + seat.skill - seat.score) < 1e-6


@given(any_rules)
def test_the_guide_tells_the_rules_in_force(rules):
    text = "\n".join(line for page in guide.pages(rules) for line in page.lines)
    house = rules.house
    assert f"holds {rules.total} points" in text
    assert ("bottom card" in text, "dealt again" in text) == (house.peek, house.redeal)
    assert ("pays you" in text) == bool(house.double_red_five and house.scoring == "standard")


def test_the_guide_lists_the_black_aces_that_score_in_taiwan():
    def aces(players):
        points = guide.pages(Rules(players, Rules.PRESETS["taiwan"]))[2]
        return [line for line in points.lines if line.startswith("A")][:-1]

    assert aces(2) == aces(3) == ["A♠️: 30"]
    assert aces(4) == ["A♠️: 30", "A♣️: 40"]


def test_under_thai_scoring_the_hint_talks_about_black_cards():
    position = Position(players=2, hand=["9H", "QH"], table=["AS", "QD"], rules={"scoring": "thai"})
    assert answers.hint(position).text.startswith("★ Best black capture: ")


def test_only_the_dealers_advice_knows_the_bottom_card():
    deal = dealt("7D 7S 2C QH", peek=True)
    listed = [deal.deck[51].face in "".join(hints.counter(deal.view(seat))) for seat in (0, 1)]
    assert listed == [True, False]
