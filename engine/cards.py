"""Cards, and which of them pair."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from engine.errors import NotationError

ACE, JACK, QUEEN, KING, JOKER = 1, 11, 12, 13, 14
RANK_NAMES = dict(enumerate(("A", *map(str, range(2, 11)), "J", "Q", "K", "🃏"), start=ACE))


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"[self]


def partner_rank(rank: int) -> int:
    """The one rank that `rank` captures and is captured by."""
    return 10 - rank if rank < 10 else rank


class Card(NamedTuple):
    """A card, ranked from 1 (ace) to 13 (king). A joker's rank is 14, and its suit only a colour.

    >>> card = Card.parse("10H")
    >>> str(card), card.face, card.is_red
    ('10H', '10♥️', True)
    """

    rank: int
    suit: Suit

    @staticmethod
    def parse(text: str) -> "Card":
        try:
            return _BY_NOTATION[text]
        except KeyError:
            raise NotationError(
                f"{text[:20]!r} is not a card: write rank then suit, as in AS, 7D or 10H"
            ) from None

    def __str__(self) -> str:
        if self.is_joker:
            return "RJ" if self.is_red else "BJ"
        return RANK_NAMES[self.rank] + "SHDC"[self.suit]

    def __repr__(self) -> str:
        return f"<{self}>"

    @property
    def face(self) -> str:
        """The card as people see it. The variation selector makes the suit a coloured emoji."""
        if self.is_joker:
            return ("🔴" if self.is_red else "⚫") + RANK_NAMES[JOKER]
        return f"{RANK_NAMES[self.rank]}{self.suit.symbol}\N{VARIATION SELECTOR-16}"

    @property
    def is_red(self) -> bool:
        return self.suit in (Suit.HEARTS, Suit.DIAMONDS)

    @property
    def is_joker(self) -> bool:
        return self.rank == JOKER

    @property
    def family(self) -> int:
        """The ranks that capture each other, named by the lower one: 3 for 3s and 7s."""
        return min(self.rank, partner_rank(self.rank))

    def pairs_with(self, other: "Card") -> bool:
        return other.rank == partner_rank(self.rank)


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in Suit)
JOKERS = BLACK_JOKER, RED_JOKER = Card(JOKER, Suit.SPADES), Card(JOKER, Suit.HEARTS)
_BY_NOTATION = {str(card): card for card in DECK + JOKERS}


def parse_cards(text: str) -> Cards:
    """Cards in notation, separated by spaces."""
    return tuple(map(Card.parse, text.split()))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
