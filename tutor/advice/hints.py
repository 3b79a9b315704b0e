"""Advice in words: a short hint, every option ranked, and a card counter."""

from engine import Card, Move, View
from tutor.advice.deciding import richer_target, sources, why
from tutor.advice.explaining import explain, explain_cost, explain_drawback
from tutor.advice.figures import at_stake, by_family, gap
from tutor.advice.odds import family_name, takers, unseen_by_family
from tutor.advice.offers import in_full
from tutor.advice.offers import on_offer as on_offer
from tutor.advice.recommendation import (
    EITHER_IS_FINE,
    Advice,
    Comparison,
    advice_to_play,
    alike,
    compare,
)
from tutor.wording.language import _
from tutor.wording.words import describe, faces, tenths


def hint(advice: Advice) -> list[str]:
    """The possible captures, with the move to play starred, and then the reason for it."""
    return [*on_offer(advice.view, star=advice.recommended), " ".join(_verdict(advice))]


def stakes(advice: Advice) -> list[str]:
    """The figures behind the hint: its lead by family, and what each move puts at stake."""
    view, comparison, lesson = advice.view, advice.comparison, advice.lesson
    if comparison is None:
        return [*at_stake(view, advice.recommended), *_verdict(advice)]
    lines = [] if comparison.reason else [gap(comparison)]
    if lesson:
        lines += [gap(lesson), *by_family(lesson)]
    moves = (comparison.better, comparison.worse, (lesson or comparison).worse)
    return [*lines, "", *at_stake(view, *dict.fromkeys(moves))]


def judge(advice: Advice, move: Move) -> list[str]:
    """The tutor's verdict on `move`, whether it is good or bad."""
    view, evaluation = advice.view, advice.evaluation
    if poorer := richer_target(view, move):
        return [explain(poorer), *judge(advice, view.richest(move.card))]
    if alike(view, move, advice.recommended):
        verdict = _verdict(advice_to_play(view, evaluation, move))
        return [f"★ {in_full(view, move)}", " ".join(verdict)]
    comparison = compare(view, evaluation, advice.recommended, move)
    return [gap(comparison), because(comparison)]


def drawback(advice: Advice, move: Move) -> str:
    """What is wrong with `move`, without giving the answer away."""
    view, best = advice.view, advice.recommended
    if poorer := richer_target(view, move):
        return explain_drawback(move, poorer)
    # A review's larger search may fault a move that is nearly as good in this one.
    split = advice.evaluation.split(best, move)
    if advice.evaluation.lead(best, move).points > 0 and (
        reason := why(view, best, move, sources(split).gain)
    ):
        return explain_drawback(move, reason)
    return _("There is little wrong with “{move}”.").format(move=describe(move))


def flip_hint(view: View, flipped: Card) -> list[str]:
    """For a player who chooses what the flip takes."""
    return [
        f"★ {in_full(view, view.richest(flipped))}",
        _("The richer card is never the worse capture."),
    ]


def ranking(advice: Advice) -> list[str]:
    """Every card's move, with the expected points that it gives up. A card's poorer captures
    follow its richest."""
    view, evaluation = advice.view, advice.evaluation
    lines = [_("Best first, with expected points lost:")]
    for option in sorted(evaluation.options, key=lambda each: each.move != advice.recommended):
        move = option.move
        loss = evaluation.lead(advice.recommended, move).points
        mark = "★" if move == advice.recommended else f"−{tenths(loss)}" if loss >= 0 else "≈"
        poorer = [
            f"{faces(each.move.taken)} +{each.points}"
            for each in advice.captures
            if each.move.card == move.card and each.move != move
        ]
        # Translators: {others} are the other cards that it could take, each with its points.
        text = _("{move}, or {others}") if poorer else "{move}"
        lines.append(f"{mark}  {text.format(move=in_full(view, move), others=', '.join(poorer))}")
    return lines


def counter(view: View) -> list[str]:
    lines = [_("Still unseen, in other hands or the stock:")]
    for family, cards in unseen_by_family(view).items():
        lines.append(f"{family_name(family)}:  {faces(cards) or '–'}")
    return lines


def because(comparison: Comparison) -> str:
    """The reason, and what the better move costs elsewhere if that matters."""
    if comparison.reason is None:
        return _("Either is fine.")
    cost = [explain_cost(comparison.cost)] if comparison.cost else []
    return " ".join([explain(comparison.reason), *cost])


def starred(comparison: Comparison) -> str:
    text = _("★ {move}. {reason}")
    return text.format(move=describe(comparison.better), reason=because(comparison))


def _verdict(advice: Advice) -> list[str]:
    comparison, lesson, evaluation = advice.comparison, advice.lesson, advice.evaluation
    if comparison is None:
        return [_("There is no real choice.")]
    if comparison.reason:
        return [because(comparison)]
    view, moves = advice.view, (comparison.better, comparison.worse)
    fine = _("“{other}” is about as good: either is fine.").format(other=describe(moves[1]))
    worst = evaluation.lead(advice.recommended, evaluation.options[-1].move)
    if len(view.hand) > 2 and worst.points < EITHER_IS_FINE:
        fine = _("Any card is fine here: they are all within about a point.")
    richer, poorer = sorted(moves, key=view.rules.gain, reverse=True)
    prize = max(richer.taken, key=view.rules.value, default=None)
    if prize and view.rules.gain(richer) and prize not in poorer.taken and not takers(view, prize):
        return [fine, _("{card} will keep: nobody else can take it.").format(card=prize.face)]
    return [fine, explain(lesson.reason)] if lesson and lesson.reason else [fine]
