"""Decks stacked for a test."""

from random import Random

from engine import Deal, HouseRules, Rules, parse_cards


def stacked(layout, *hands, stock="", players=2, seed=0, rules=None):
    """A deck with these cards first in each hand and in the stock, and the rest at random."""
    rules = rules or Rules(players)
    deck = [None] * len(rules.deck)
    deck[rules.turns : -rules.turns] = parse_cards(layout)
    for seat, hand in enumerate(hands):
        for index, card in enumerate(parse_cards(hand)):
            deck[seat + index * rules.players] = card
    for index, card in enumerate(parse_cards(stock)):
        deck[index - rules.turns] = card
    rest = [card for card in rules.deck if card not in deck]
    Random(seed).shuffle(rest)
    return tuple(card or rest.pop() for card in deck)


def dealt(layout, *hands, stock="", players=2, **house):
    rules = Rules(players, HouseRules(**house))
    return Deal.start(rules, stacked(layout, *hands, stock=stock, rules=rules))


def played_at_random(deal, random, turns=None):
    while not deal.board.over and (turns is None or deal.board.turn < turns):
        deal = deal.play(random.choice(deal.moves))
    return deal
