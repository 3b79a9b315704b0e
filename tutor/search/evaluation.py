"""What the search answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from engine import Card, Move


class Option(NamedTuple):
    """The points that a player can expect from `move` to the end of the deal, `move` included."""

    move: Move
    points: float
    error: float  # one standard error
    by_family: Mapping[int, float]  # adds up to `points`; the keys are those of `Card.family`


class Lead(NamedTuple):
    """How far one move is ahead of another."""

    points: float
    error: float  # small, because both moves were played out on the same sampled deals


@dataclass(frozen=True, slots=True)
class Evaluation:
    """The richest move of each card in the hand, best first."""

    options: tuple[Option, ...]
    paired_errors: Mapping[tuple[Card, Card], float] = field(repr=False)

    def lead(self, a: Move, b: Move) -> Lead:
        """`a` minus `b`. Each is valued as the richest move of its card."""
        points = {option.move.card: option.points for option in self.options}
        return Lead(points[a.card] - points[b.card], self.paired_errors[a.card, b.card])

    def split(self, a: Move, b: Move) -> dict[int, float]:
        """The lead of `a` over `b`, by the family of cards that the points come from."""
        points = {option.move.card: option.by_family for option in self.options}
        return {family: own - points[b.card][family] for family, own in points[a.card].items()}
