"""Reasons in words: a fact's sentence, translated and filled in."""

from engine import Card, Cards, Move
from tutor.advice import reasons as r
from tutor.wording.language import _
from tutor.wording.words import describe, faces, points


def explain(fact: r.Fact) -> str:
    """Why the better move is better, or what it costs."""
    text, words = fact.sentence, _in_words(fact)
    match fact:
        case r.RicherTarget(rival=0) | r.HigherStake(less=0):
            text = fact.sentence_if_zero
        case r.Squeeze():
            words["family"] = faces((fact.card, *fact.partners))
        case r.Timing():
            words["family"] = faces(fact.prizes)
    return _(text).format(**words)


def explain_drawback(move: Move, reason: r.Reason) -> str:
    """What is wrong with `move`, the worse one, without naming the better."""
    words = _in_words(reason)
    match reason:  # where a shared sentence calls a field by another name
        case r.PassedUp(other=card) | r.NoHurry(now=card) | r.SecondChance(held=card):
            words["card"] = card.face
        case r.LastPair():
            words["takers"] = words["partner"]
    return _(reason.drawback).format(move=describe(move), **words)


def _in_words(fact: r.Fact) -> dict[str, str]:
    return {name: _word(value) for name, value in vars(fact).items()}


def _word(value: Card | tuple[Card, ...] | int) -> str:
    """A number is always points, since beside cards a bare one would read as a card."""
    if isinstance(value, Card):
        return value.face
    if isinstance(value, int):
        return points(value)
    return any_of(value)


def any_of(cards: Cards) -> str:
    faces = [card.face for card in cards]
    if len(faces) < 2:
        return "".join(faces)
    # Translators: any one of some cards, as in "3♠, 3♥ or 3♦".
    return _("{cards} or {last}").format(cards=", ".join(faces[:-1]), last=faces[-1])
