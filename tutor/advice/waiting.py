"""Why two moves are closer than they look: what is put off can often be done later."""

from engine import Move, View
from tutor.advice.explaining import any_of
from tutor.advice.odds import Choice, takers
from tutor.advice.reasons import PassedUp
from tutor.wording.language import _
from tutor.wording.words import points


def evens_out(view: View, one: Move, other: Move) -> str:
    """What makes either move fine."""
    first, second = Choice(view, one), Choice(view, other)
    if first.gain == second.gain > 0 and one.card.rank == other.card.rank:
        return _("Both win you the same points now.")
    if first.gain or second.gain:
        return can_wait(first, second) if first.gain >= second.gain else can_wait(second, first)
    if first.risk or second.risk:
        return risk_taken(first) if first.risk >= second.risk else risk_remains(second)
    return _("Neither move wins or gives away any points now.")


def risk_taken(lay: Choice) -> str:
    """Why laying the card costs less than it seems to."""
    if not lay.partner or not lay.win_back:
        return risk_remains(lay)
    text = _("Laying {card} risks {points}, but if it stays, your {partner} can win it back.")
    return text.format(card=lay.card.face, points=points(lay.risk), partner=lay.partner.face)


def risk_remains(lay: Choice) -> str:
    text = _(
        "Laying {card} could give an opponent {points}, "
        "but if you keep it, you may have to lay it later anyway."
    )
    return text.format(card=lay.card.face, points=points(lay.risk))


def can_wait(capture: Choice, instead: Choice) -> str:
    """How the points of `capture` could still be won after playing `instead`."""
    view, card, prize = capture.view, capture.card, capture.target
    if card == instead.card:
        flip = view.bottom if view.board and view.board.stock_size == 1 else None
        if flip and flip.pairs_with(prize):
            text = _("Your flip will be {flip}, which can take the card that you leave.")
            return text.format(flip=flip.face)
        text = _("If you leave {card}, you may still win it with a later card or flip.")
        return text.format(card=prize.face)
    if card.rank == instead.card.rank:
        text = _("{card} wins {points} more now, but if you keep it, it may score later.")
        return text.format(card=card.face, points=points(capture.gain - instead.gain))
    if not capture.takers:
        return _("Only you can take {card}, so it is yours now or later.").format(card=prize.face)
    if capture.passed_up:
        return _(PassedUp.drawback).format(card=prize.face)
    prizes = (*filter(card.pairs_with, view.table), *takers(view, card))
    text = _("Waiting costs little, because your {card} may still take {prizes} later.")
    return text.format(card=card.face, prizes=any_of(prizes))
