"""The captures on offer, and what each is worth."""

from dataclasses import dataclass

from engine import Move, View


@dataclass(frozen=True)
class Capture:
    move: Move
    points: int
    red_points: int


def captures(view: View) -> tuple[Capture, ...]:
    """Every legal capture, most points first."""
    rules = view.rules
    found = (
        Capture(move, rules.gain(move), rules.points(card for card in move.won if card.is_red))
        for move in view.moves
        if move.taken
    )
    return tuple(sorted(found, key=lambda capture: (-capture.points, -capture.red_points)))


def best_red_capture(options: tuple[Capture, ...]) -> Capture | None:
    """The capture whose red cards are worth most; between equals, the richest in all."""
    red = (capture for capture in options if capture.red_points)
    return max(red, key=lambda capture: (capture.red_points, capture.points), default=None)
