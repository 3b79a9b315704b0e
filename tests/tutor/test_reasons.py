"""Every reason is true. Each is checked here from the whole deal, by other means than found it."""

from itertools import permutations
from random import Random
from typing import get_args

import pytest

from engine import DECK, Deal, Move, Rules, View, parse_cards
from tests.decks import played_at_random, stacked
from tutor.advice import reasons as r
from tutor.advice.explaining import explain
from tutor.advice.odds import threat


def sample_deals():
    random = Random(3)
    yield Deal.start(Rules(2), stacked("JH JD JS 2C", "JC"))
    for index in range(150):
        house = Rules.PRESETS["thai" if index % 5 == 0 else "standard"]
        deal = Deal.shuffled(Rules(2 + index % 3, house), random)
        yield played_at_random(deal, random, random.randrange(22))


def is_true(reason, deal, better, worse):
    board, value, seat = deal.board, deal.rules.value, deal.board.seat
    hand = deal.hand(seat)
    hidden = [c for s in range(deal.rules.players) if s != seat for c in deal.hand(s)]
    hidden += deal.deck[52 - board.stock_size :]

    def hunters(card):
        return sorted(c for c in hidden if c.rank + card.rank == 10 or c.rank == card.rank >= 10)

    def won(move):
        return deal.play(move).board.scores[seat] - board.scores[seat]

    match reason:
        case r.Richest(points, rival, most):
            on_offer = max(map(won, deal.moves))
            return won(better) == points > rival == won(worse) and most == (points == on_offer)
        case r.AllThree(card):
            return card == better.card and len(better.taken) == 3
        case r.WillKeep(card):
            return card in worse.taken and card not in better.taken and not hunters(card)
        case r.OneToSpare(card, copies, takers):
            good = [c for c in board.table if c.rank == card.rank and value(c) >= value(card)]
            return card in worse.taken and len(good) == copies > takers == len(hunters(card))
        case r.PassedUp(card):
            turns = board.turns
            for back in range(1, deal.rules.players):
                then = Deal.start(deal.rules, deal.deck, turns[:-back]).board
                if card not in then.table or deal.rules.points(turns[-back].play.won) >= value(
                    card
                ):
                    return False
            return card in worse.taken
        case r.Contested(card, takers, calmer, fewer):
            counts = len(hunters(card)) == takers > fewer == len(hunters(calmer))
            return counts and card in better.taken and calmer in worse.taken
        case r.Denies(card, scorers):
            return card in better.taken and list(scorers) == list(filter(value, hunters(card)))
        case r.HoldFor(card, prizes):
            richer = [c for c in hunters(card) if value(c) > deal.rules.points(worse.taken)]
            return card == worse.card != better.card and list(prizes) == richer != []
        case r.SecondHelping(card, second):
            same = better.taken == worse.taken and card == worse.card
            return same and second in deal.play(better).board.table and card.pairs_with(second)
        case r.SafeToLay(card):
            return better == Move(card) and not hunters(card)
        case r.SetUp(card, partner):
            return (
                better == Move(card) and partner in set(hand) - {card} and partner.pairs_with(card)
            )
        case r.Covered(card, twin):
            alike = twin.rank == card.rank and value(twin) >= value(card)
            return better == Move(card) and twin in board.table and alike
        case r.Exposed(card, takers, chance):
            return worse == Move(card) and list(takers) == hunters(card) and 0 < chance <= 1
        case r.FewerTakers(card, takers, other, more):
            counts = len(hunters(card)) == takers < more == len(hunters(other))
            return counts and (better, worse) == (Move(card), Move(other))


def test_every_kind_of_reason_occurs_and_is_true():
    kinds = set()
    for deal in sample_deals():
        view = deal.view(deal.board.seat)
        for better, worse in permutations(map(deal.richest, view.hand), 2):
            for reason in r.reasons(view, better, worse):
                assert is_true(reason, deal, better, worse), (reason, better, worse)
                assert "{" not in explain(reason)
                kinds.add(type(reason))
    assert kinds == set(get_args(r.Reason))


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


def test_a_capture_that_nobody_can_contest_will_keep():
    view = View.from_table(
        Rules(2), parse_cards("KS 3C"), parse_cards("KD 7D"), gone=parse_cards("KH KC")
    )
    reason = r.why(view, Move.parse("3Cx7D"), Move.parse("KSxKD"))
    assert explain(reason) == "K♦️ will keep: nobody else can take it."


def test_no_reason_is_invented_for_moves_that_nothing_separates():
    view = View.from_table(Rules(2), parse_cards("KS QS"), DECK[:1])
    assert r.why(view, Move.parse("KS"), Move.parse("QS")) is None
