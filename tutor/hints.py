"""Advice in words."""

from engine import ThreeOfAKind, View
from engine.events import special_layout
from tutor.advice import Advice
from tutor.captures import Capture
from tutor.language import _, ngettext
from tutor.odds import takers, threat
from tutor.words import announce, faces, takes, why_legal


def hint(advice: Advice) -> list[str]:
    """The lines of a hint."""
    lines = _layout(advice.view)
    if not advice.captures:
        return [*lines, _discard(advice)]
    richest, red = advice.captures[0], advice.best_red
    if red:
        lines.append(_("Best red capture: {capture}").format(capture=_explained(red)))
    else:
        lines.append(_("No capture wins red points."))
    named = [red]
    if richest.points > (red.points if red else 0):
        lines.append(_("Richer in all: {capture}").format(capture=_explained(richest)))
        named.append(richest)
    return lines + [f"• {_explained(each)}" for each in advice.captures if each not in named]


def _explained(capture: Capture) -> str:
    return f"{takes(capture.move)}, +{capture.points} ({why_legal(capture.move)})"


def _layout(view: View) -> list[str]:
    special = special_layout(view.table)
    if view.board and not isinstance(special, ThreeOfAKind):
        special = view.board.special if view.board.turn < view.rules.players else None
        if isinstance(special, ThreeOfAKind):  # already captured
            special = None
    return [announce(special)] if special else []


def _discard(advice: Advice) -> str:
    view, card = advice.view, advice.recommended.card
    if partners := takers(view, card):
        why = ngettext(
            "it gives away least. Only {cards} can take it ({chance:.0%} before your next turn).",
            "it gives away least. {cards} can take it ({chance:.0%} before your next turn).",
            len(partners),
        ).format(cards=faces(partners), chance=threat(view, card))
    else:
        why = _("every card that could take it is gone or in your hand.")
    return _("Nothing to capture. Lay down {card}: {why}").format(card=card.face, why=why)
