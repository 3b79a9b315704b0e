"""The captures on offer. This needs no search, so it works out of turn too."""

from itertools import groupby

from engine import Cards, Move, ThreeOfAKind, View
from engine.events import special_layout
from tutor.wording.language import _
from tutor.wording.words import announce, describe, faces, takes, why_legal


def captures(view: View) -> list[Move]:
    """Every legal capture, most points first."""
    found = (move for move in view.moves if move.taken)
    return sorted(found, key=lambda move: (-view.rules.gain(move), -red_points(view, move)))


def red_points(view: View, move: Move) -> int:
    return view.rules.points(card for card in move.won if card.is_red)


def best_red_capture(view: View, options: list[Move]) -> Move | None:
    """The first of the captures whose red cards are worth most."""
    red = (move for move in options if red_points(view, move))
    return max(red, key=lambda move: red_points(view, move), default=None)


def on_offer(view: View, star: Move | None = None, beaten: Cards = ()) -> list[str]:
    """Every capture, each named once. The move `star` is marked, on the first line.
    Playing one of the cards `beaten` is known to be clearly worse."""
    first = [f"★ {in_full(view, star)}"] if star else []
    lines, named = _layout(view), [star]
    for text, move in _headlines(view, star):
        text = text.format(capture=in_full(view, move)) if move else text
        if move and move == star:
            first = [f"★ {text}"]
        elif move and star:
            lines.append(f"{text} {_why_unstarred(view, move, star, beaten)}")
        else:
            lines.append(text)
        named.append(move)
    moves = captures(view)
    if others := [move for move in moves if move not in named]:
        text = _("Captures: {captures}") if others == moves else _("Other captures: {captures}")
        lines.append(text.format(captures=_listed(view, others)))
    return first + lines


def in_full(view: View, move: Move) -> str:
    """A move, and for a capture its points and why it is allowed."""
    if not move.taken:
        return describe(move)
    text = _("{capture}, +{points} ({why})")
    return text.format(capture=takes(move), points=view.rules.gain(move), why=why_legal(move))


def _why_unstarred(view: View, move: Move, star: Move, beaten: Cards) -> str:
    if view.rules.gain(move) < view.rules.gain(star):
        return _("— but the starred move wins more points.")
    if move.card in beaten:
        return _("— but the starred move wins more over the whole deal.")
    return _("— but the starred move does at least as well over the whole deal.")


def _headlines(view: View, star: Move | None) -> list[tuple[str, Move | None]]:
    gain = view.rules.gain
    # Of equal captures, the starred one gets the headline.
    options = sorted(captures(view), key=lambda move: (-gain(move), move != star))
    if not options:
        return [(_("Nothing to capture."), None)]
    richest, red = options[0], best_red_capture(view, options)
    if not gain(richest):
        return [(_("No capture wins any points."), None)]
    if view.rules.house.scoring == "thai":
        return [(_("Best black capture: {capture}"), richest)]
    text = _("Best red capture: {capture}") if red else _("None of your captures wins a red card.")
    if red and gain(red) == gain(richest):
        return [(text, red)]
    return [(text, red), (_("Most points: {capture}"), richest)]


def _listed(view: View, moves: list[Move]) -> str:
    """Cards that take the same card for the same points share an entry."""
    gain = view.rules.gain
    ordered = sorted(moves, key=lambda move: (-gain(move), move.taken))
    entries = []
    for (taken, points), group in groupby(ordered, lambda move: (move.taken, gain(move))):
        cards = "/".join(move.card.face for move in group)
        capture = _("{card} takes {taken}").format(card=cards, taken=faces(taken))
        entries.append(f"{capture} +{points}")
    return " · ".join(entries)


def _layout(view: View) -> list[str]:
    """Announce three of a kind while it is on the table, and four of a kind in the first round."""
    special = special_layout(view.table)
    if view.board and not isinstance(special, ThreeOfAKind):
        special = view.board.special if view.board.turn < view.rules.players else None
        if isinstance(special, ThreeOfAKind):
            return []
    return [announce(special)] if special else []
