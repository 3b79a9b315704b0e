"""Decks stacked for a test."""

from random import Random

from engine import DECK, Deal, HouseRules, Rules, parse_cards


def stacked(layout, *hands, stock="", players=2, seed=0):
    """A deck with these cards first in each hand and in the stock, and the rest at random."""
    deck = [None] * 52
    deck[24:28] = parse_cards(layout)
    for seat, hand in enumerate(hands):
        for index, card in enumerate(parse_cards(hand)):
            deck[seat + index * players] = card
    for index, card in enumerate(parse_cards(stock)):
        deck[28 + index] = card
    rest = [card for card in DECK if card not in deck]
    Random(seed).shuffle(rest)
    return tuple(card or rest.pop() for card in deck)


def dealt(layout, *hands, stock="", players=2, **house):
    deck = stacked(layout, *hands, stock=stock, players=players)
    return Deal.start(Rules(players, HouseRules(**house)), deck)


def played_at_random(deal, random, turns=24):
    while deal.board.turn < turns:
        deal = deal.play(random.choice(deal.moves))
    return deal
