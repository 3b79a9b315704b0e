"""Fills in a position that was typed without all of its captured cards."""

from tutor.search.jit import Ints, Rng, count, draw, inline, list_cards, shuffle
from tutor.search.lookup import Lookup
from tutor.search.packed_view import PackedView


@inline
def set_aside(lookup: Lookup, packed: PackedView, cards: Ints, rng: Rng) -> int:
    """Guess which of the shuffled, unseen `cards` were captured, and move them to the end.

    It first picks partners for the captured cards that lack one, and then whole pairs. Returns
    all the captured cards, known and guessed.
    """
    live, gone = packed.unseen, packed.gone
    needed = packed.starts[lookup.players + 1]
    for card in cards:
        if count(live) > needed and is_missing_partner(lookup, card, gone):
            live, gone = live ^ 1 << card, gone | 1 << card
    for card in cards:
        partners = live & 15 << lookup.partners[card] & ~(1 << card)
        if count(live) >= needed + 2 and live >> card & 1 and partners:
            pair = 1 << card | draw(rng, partners, 1)
            live, gone = live ^ pair, gone | pair
    list_cards(live, cards[: count(live)])
    list_cards(packed.unseen ^ live, cards[count(live) :])
    shuffle(rng, cards, 0, count(live))
    return gone


@inline
def is_missing_partner(lookup: Lookup, card: int, gone: int) -> bool:
    """Whether a card among `gone` can only have been captured with one of this rank."""
    own, partners = card & ~3, lookup.partners[card]
    if own == partners:
        return count(gone >> own & 15) % 2 == 1
    return count(gone >> own & 15) < count(gone >> partners & 15)
