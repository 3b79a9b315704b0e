"""What to play, as facts. `tutor.hints` puts them into words."""

from dataclasses import dataclass

from engine import Move, View
from tutor.captures import Capture, best_red_capture, captures
from tutor.odds import takers, threat


@dataclass(frozen=True)
class Advice:
    view: View
    captures: tuple[Capture, ...]
    best_red: Capture | None
    recommended: Move


def advise(view: View) -> Advice:
    """The richest capture, or else the card that is likely to give away least."""
    options = captures(view)
    best = options[0].move if options else min(view.moves, key=lambda move: _at_risk(view, move))
    return Advice(view, options, best_red_capture(options), best)


def _at_risk(view: View, move: Move) -> float:
    partners = takers(view, move.card)
    if not partners:
        return -1
    prize = view.rules.value(move.card) + view.rules.points(partners) / len(partners)
    return threat(view, move.card) * prize
