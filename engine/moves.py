"""Moves and turns, their notation, and what a table allows."""

from dataclasses import dataclass

from engine.cards import Card, Cards, partner_rank
from engine.errors import IllegalMove, NotationError, Rule


@dataclass(frozen=True, slots=True)
class Move:
    """A card laid down, or a card and what it captures.

    >>> Move.parse("KCxKH+KD+KS") == Move.parse("KCxKS+KH+KD")
    True
    """

    card: Card
    taken: Cards = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "taken", tuple(sorted(self.taken)))

    @classmethod
    def parse(cls, text: str) -> "Move":
        card, captures, taken = text.partition("x")
        return cls(Card.parse(card), tuple(map(Card.parse, taken.split("+"))) if captures else ())

    def __str__(self) -> str:
        return f"{self.card}x{'+'.join(map(str, self.taken))}" if self.taken else str(self.card)

    @property
    def won(self) -> Cards:
        """The cards that go to the player's pile."""
        return (self.card, *self.taken) if self.taken else ()


@dataclass(frozen=True, slots=True)
class Turn:
    """The move from the hand, then the move of the flipped card."""

    play: Move
    flip: Move

    @classmethod
    def parse(cls, text: str) -> "Turn":
        halves = text.split("/")
        if len(halves) != 2:
            raise NotationError(
                f"{text[:40]!r} is not a turn: write the play, a slash and the flip, as in 3Hx7D/KC"
            )
        return cls(*map(Move.parse, halves))

    def __str__(self) -> str:
        return f"{self.play}/{self.flip}"


def moves_for(card: Card, table: Cards) -> tuple[Move, ...]:
    """Every legal move of `card`, whether played or flipped."""
    wanted = partner_rank(card.rank)
    partners = tuple(other for other in table if other.rank == wanted)
    if not partners:
        return (Move(card),)
    # A rank that pairs with itself can only have three on the table from the opening layout.
    if len(partners) == 3 and wanted == card.rank:
        return (Move(card, partners),)
    return tuple(Move(card, (partner,)) for partner in partners)


def table_after(move: Move, table: Cards) -> Cards:
    """The table once `move` is made. Raises `IllegalMove` with the rule that it breaks."""
    legal = moves_for(move.card, table)
    if move not in legal:
        raise _why_illegal(move, legal[0], table)
    if move.taken:
        return tuple(card for card in table if card not in move.taken)
    return (*table, move.card)


def _why_illegal(move: Move, legal: Move, table: Cards) -> IllegalMove:
    for card in move.taken:
        if card not in table:
            return IllegalMove(f"{card} is not on the table", Rule.ON_TABLE)
        if not move.card.pairs_with(card):
            return IllegalMove(f"{move.card} does not pair with {card}", Rule.PAIRS)
    if not move.taken:
        return IllegalMove(f"{move.card} pairs with {legal.taken[0]}", Rule.MUST_CAPTURE)
    if len(legal.taken) == 3:
        return IllegalMove(f"the move must be {legal}", Rule.ALL_THREE)
    return IllegalMove(f"{move} takes {len(move.taken)} cards", Rule.EXACTLY_ONE)
