"""What happens in a deal, as everyone at the table sees it."""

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
    """Four of any other rank. They stay, or their four partners could never be captured."""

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
    """The three or four of a kind among these face-up cards, if there is one to announce."""
    ranks = [card.rank for card in layout]
    for rank in [rank for rank in ranks if ranks.count(rank) >= 3]:
        cards = tuple(card for card in layout if card.rank == rank)
        if partner_rank(rank) == rank:
            return ThreeOfAKind(cards) if len(cards) == 3 else FourToDealer(cards)
        if len(cards) == len(layout) == 4:
            return FourThatStay(cards)
    return None
