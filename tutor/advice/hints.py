"""Advice in words: a short hint, every option ranked, and a card counter."""

from engine import Card, Move, ThreeOfAKind, View
from engine.cards import RANK_NAMES, partner_rank
from engine.events import special_layout
from tutor.advice.captures import best_red_capture, captures
from tutor.advice.explaining import explain
from tutor.advice.odds import unseen_by_family
from tutor.advice.recommendation import Advice, Comparison, alike, compare
from tutor.wording.language import _
from tutor.wording.words import announce, describe, faces, takes, tenths, why_legal


def hint(advice: Advice) -> list[str]:
    """What is on offer, then what to play and why."""
    return [*on_offer(advice.view), _verdict(advice)]


def stakes(advice: Advice) -> list[str]:
    """The figures behind the hint."""
    lines = ranking(advice)
    return [margin(advice.comparison), *lines] if advice.comparison else lines


def judge(advice: Advice, move: Move) -> list[str]:
    """What to make of `move`, right or wrong."""
    view, best = advice.view, advice.recommended
    if not alike(view, move, best):
        return [margin(compare(view, advice.evaluation, best, move))]
    if advice.comparison is None:
        return [_("★ {move}: there is no other choice.").format(move=describe(move))]
    return [starred(compare(view, advice.evaluation, move, advice.comparison.worse))]


def drawback(advice: Advice, move: Move) -> str:
    """What is wrong with `move`, without giving the answer away."""
    return gives_up(move, advice.evaluation.lead(advice.recommended, move).points)


def on_offer(view: View) -> list[str]:
    """The captures available. This needs no search, so it works out of turn too."""
    options = captures(view)
    if not options:
        return [*_layout(view), _("Nothing to capture.")]
    richest, red = options[0], best_red_capture(options)
    lines = _layout(view)
    if red:
        lines.append(_("Best red capture: {capture}").format(capture=_legal(view, red.move)))
    elif not richest.points:
        lines.append(_("No capture wins any points."))
    elif view.rules.house.scoring == "thai":
        return [
            *lines,
            _("Best black capture: {capture}").format(capture=_legal(view, richest.move)),
        ]
    else:
        lines.append(_("No capture wins red points."))
    if richest.points > (red.points if red else 0):
        lines.append(_("Richest in all: {capture}").format(capture=_legal(view, richest.move)))
    return lines


def flip_hint(view: View, flipped: Card) -> list[str]:
    """For a player who chooses what the flip takes."""
    return [
        f"★ {_legal(view, view.richest(flipped))}",
        _("The richer card is never the worse capture."),
    ]


def ranking(advice: Advice) -> list[str]:
    """Every card's move, with the expected points that it gives up. A card's poorer captures
    follow its richest."""
    view, evaluation = advice.view, advice.evaluation
    lines = [_("Best first, with expected points lost:")]
    for option in evaluation.options:
        move = option.move
        loss = evaluation.lead(advice.recommended, move).points
        mark = "★" if move == advice.recommended else f"−{tenths(abs(loss))}"
        poorer = [
            _(", or {card} +{points}").format(card=faces(each.move.taken), points=each.points)
            for each in advice.captures
            if each.move.card == move.card and each.move != move
        ]
        lines.append(
            f"{mark}  {_legal(view, move) if move.taken else describe(move)}{''.join(poorer)}"
        )
    return lines


def counter(view: View) -> list[str]:
    lines = [_("Still unseen, in other hands or the stock:")]
    for family, cards in unseen_by_family(view).items():
        ranks = dict.fromkeys(RANK_NAMES[rank] for rank in (family, partner_rank(family)))
        lines.append(f"{'+'.join(ranks)}:  {faces(cards) or '–'}")
    return lines


def because(comparison: Comparison) -> str:
    """The reason in words or, if there is none, that only the search tells the moves apart."""
    if comparison.reason:
        return explain(comparison.reason)
    return _("No single fact shows it: that is the average over many deals.")


def starred(comparison: Comparison) -> str:
    text = _("★ {move}. {reason}")
    return text.format(move=describe(comparison.better), reason=because(comparison))


def margin(comparison: Comparison) -> str:
    """By how much the better move beats the other, and why."""
    return _("“{best}” beats “{other}” by about {lead} points. {reason}").format(
        best=describe(comparison.better),
        other=describe(comparison.worse),
        lead=tenths(comparison.lead),
        reason=because(comparison),
    )


def gives_up(move: Move, loss: float) -> str:
    return _("❌ “{move}” gives up about {loss} points. Try again.").format(
        move=describe(move), loss=tenths(loss)
    )


def _verdict(advice: Advice) -> str:
    move, comparison = advice.recommended, advice.comparison
    if comparison is None:
        return _("★ {move}: there is no other choice.").format(move=describe(move))
    facts = {
        "move": describe(move),
        "other": describe(comparison.worse),
        "lead": tenths(comparison.lead),
    }
    if advice.declines_richest and comparison.clear:
        opening = _("★ Better: {move}, by about {lead} points.").format(**facts)
        return f"{opening} {because(comparison)}"
    if comparison.reason:
        return starred(comparison)
    expected = {option.move: tenths(option.points) for option in advice.evaluation.options}
    return _("★ {move}. “{other}” is close: {second} points to come, against {best}.").format(
        best=expected[move], second=expected[comparison.worse], **facts
    )


def _legal(view: View, move: Move) -> str:
    text = _("{capture}, +{points} ({why})")
    return text.format(capture=takes(move), points=view.rules.gain(move), why=why_legal(move))


def _layout(view: View) -> list[str]:
    """Announce three of a kind while on the table, and four of a kind for the first round."""
    special = special_layout(view.table)
    if view.board and not isinstance(special, ThreeOfAKind):
        special = view.board.special if view.board.turn < view.rules.players else None
        if isinstance(special, ThreeOfAKind):
            return []
    return [announce(special)] if special else []
