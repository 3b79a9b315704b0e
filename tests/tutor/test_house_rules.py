"""The tutor under every combination of house rules."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Rules
from harness.decks import dealt
from harness.faces import cards_in
from tests.strategies import EVERY_RULES, deals
from tutor.advice import hints
from tutor.advice.offers import captures
from tutor.advice.recommendation import advise
from tutor.api import answers
from tutor.api.schemas import Position, Record
from tutor.computers.players import PLAYERS
from tutor.teaching import guide


@settings(max_examples=60)
@given(deals())
def test_hints_and_computers_follow_the_rules_in_force(deal):
    seat, view = deal.board.seat, deal.view(deal.board.seat)
    advice = advise(view)
    for move in captures(view):
        assert view.rules.gain(move) == deal.play(move).board.scores[seat] - deal.board.scores[seat]
    assert advice.recommended in deal.moves
    assert all(PLAYERS[level](view, Random(0)) in deal.moves for level in ("easy", "normal"))
    if deal.rules.house.scoring == "thai":
        assert "red" not in "".join(hints.on_offer(view))


@settings(max_examples=6)
@given(deals(turns=st.just(25)))
def test_a_record_replays_and_reviews_under_its_rules(deal):
    record = Record(**deal.record())
    assert answers.replay(record).scores == list(deal.board.scores)
    for seat in answers.review(record).seats:
        assert abs(seat.par - deal.rules.target) < 0.01
        assert abs(seat.par + seat.deal_luck + seat.play_luck + seat.skill - seat.score) < 1e-6


def test_the_guide_tells_the_rules_in_force_and_no_others():
    for rules in EVERY_RULES:
        text = "\n".join(line for page in guide.pages(rules) for line in page.lines)
        house, five, mainland = rules.house, rules.players == 5, rules.house.variant == "mainland"
        assert f"holds {rules.total} points" in text
        assert all(f"{joker.face}: {rules.value(joker)}" in text for joker in rules.jokers)
        assert {card for card in cards_in(text) if card.is_joker} == set(rules.jokers)
        told = {
            "bottom card": house.peek,
            "pays you": bool(house.double_red_five and house.scoring == "standard"),
            "other joker": five or mainland,
            "both jokers": five,
            "6 cards. If any two pair": mainland,
            "also dealt again": house.redeal and mainland,
            "both black 5s": house.redeal and not mainland,
            "the fourth takes all": not (house.redeal or mainland),
        }
        assert {words: words in text for words in told} == told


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
