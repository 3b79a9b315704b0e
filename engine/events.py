"""What happens in a deal, as everyone at the table sees it."""

from collections import Counter
from dataclasses import dataclass

from engine.cards import Cards, partner_rank
from engine.moves import Move


@dataclass(frozen=True, slots=True)
class ThreeOfAKind:
    """Three 5s, 10s, jacks, queens or kings in the layout: the fourth captures them all."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class FourToDealer:
    """Four 5s, 10s, jacks, queens or kings in the layout: the dealer takes them before play."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class FourThatStay:
    """Four of another rank. They stay, or their four partners could never be captured."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Moved:
    """A card played or flipped, and the points that it won."""

    seat: int
    move: Move
    flipped: bool
    points: int


SpecialLayout = ThreeOfAKind | FourToDealer | FourThatStay
Event = SpecialLayout | Moved


def special_layout(layout: Cards) -> SpecialLayout | None:
    """What there is to announce about these face-up cards, if anything."""
    for rank, count in Counter(card.rank for card in layout).items():
        cards = tuple(card for card in layout if card.rank == rank)
        if partner_rank(rank) == rank and count >= 3:
            return ThreeOfAKind(cards) if count == 3 else FourToDealer(cards)
        if count == len(layout) == 4:
            return FourThatStay(cards)
    return None
