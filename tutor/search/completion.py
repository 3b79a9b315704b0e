"""Fills in a position that was typed without all of its captured cards."""

from tutor.search.game import Game
from tutor.search.jit import Dice, Ints, count, draw, inline, shuffle, spread
from tutor.search.position import Position


@inline
def set_aside(game: Game, position: Position, cards: Ints, dice: Dice) -> int:
    """Guess which of the shuffled, unseen `cards` were captured, and move them to the end.

    First come the partners of captured cards that lack one, and then whole pairs. Returns all the
    captured cards, known and guessed.
    """
    live, gone = position.unseen, position.gone
    needed = position.starts[game.players + 1]
    for card in cards:
        if count(live) > needed and is_missing_partner(game, card, gone):
            live, gone = live ^ 1 << card, gone | 1 << card
    for card in cards:
        partners = live & 15 << game.partners[card] & ~(1 << card)
        if count(live) >= needed + 2 and live >> card & 1 and partners:
            pair = 1 << card | draw(dice, partners, 1)
            live, gone = live ^ pair, gone | pair
    spread(live, cards[: count(live)])
    spread(position.unseen ^ live, cards[count(live) :])
    shuffle(dice, cards, 0, count(live))
    return gone


@inline
def is_missing_partner(game: Game, card: int, gone: int) -> bool:
    """Whether a card among `gone` can only have been captured with one of this rank."""
    own, partners = card & ~3, game.partners[card]
    if own == partners:
        return count(gone >> own & 15) % 2 == 1
    return count(gone >> own & 15) < count(gone >> partners & 15)
