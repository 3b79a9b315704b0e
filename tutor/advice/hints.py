"""Advice in words: a short hint, every option ranked, and a card counter."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from engine import Card, Move, View
from tutor.advice import reasons as r
from tutor.advice.counting import with_counts
from tutor.advice.deciding import richer_target
from tutor.advice.explaining import any_of, explain, explain_drawback
from tutor.advice.figures import at_stake, gap, outcome
from tutor.advice.odds import Choice, chance_in_stock, family_name, unseen_by_family
from tutor.advice.offers import captures, in_full
from tutor.advice.offers import on_offer as on_offer
from tutor.advice.recommendation import (
    Advice,
    Comparison,
    advice_to_play,
    alike,
    compare,
    loss_against,
)
from tutor.advice.waiting import can_wait, evens_out, risk_taken
from tutor.wording.language import _
from tutor.wording.words import describe, faces, points, tenths

SMALL_LEAD = 2.0  # points
SAYS_IT_CAN_WAIT = (r.WillKeep, r.PassedUp, r.SecondChance, r.NoHurry)
NO_PLAIN_FACT = (r.Squeeze, r.Timing)


def hint(advice: Advice) -> list[str]:
    """The starred move, the reason for it, and then the other captures."""
    view, comparison = advice.view, advice.comparison
    worse = comparison.worse if comparison and comparison.lead >= SMALL_LEAD else None
    beaten = tuple(move.card for move in view.moves if worse and alike(view, move, worse))
    star, *others = on_offer(view, advice.recommended, beaten)
    return [star, _verdict(advice), *others]


def stakes(advice: Advice) -> list[str]:
    """The hint's reason, what each of the two moves wins or risks, and how far apart they are."""
    view, comparison = advice.view, advice.comparison
    if comparison is None:
        return [_verdict(advice), f"★ {outcome(Choice(view, advice.recommended))}"]
    moves = at_stake(view, comparison)
    if comparison.reason is None:
        return [gap(comparison), *moves, evens_out(view, comparison.better, comparison.worse)]
    opening = _opening(*comparison.choices(view), comparison.reason, comparison.lead)
    if opening == _either_is_fine(comparison.worse):
        comparison = replace(comparison, reason=None)  # so that neither is said to beat the other
    return [opening, *moves, gap(comparison)]


def judge(advice: Advice, move: Move) -> list[str]:
    """The tutor's verdict on `move`, whether it is good or bad."""
    view, evaluation = advice.view, advice.evaluation
    if advice.reviewed and move == advice.reviewed.worse:
        return [starred(advice.reviewed), gap(advice.reviewed)]
    if poorer := richer_target(Choice(view, move)):
        return [explain(poorer), *judge(advice, view.richest(move.card))]
    if alike(view, move, advice.recommended):
        return [f"★ {in_full(view, move)}", _verdict(advice_to_play(view, evaluation, move))]
    comparison = compare(view, evaluation, advice.recommended, move)
    return [starred(comparison), gap(comparison)]


def drawback(advice: Advice, move: Move) -> str:
    """What is wrong with `move`, without giving the answer away."""
    view = advice.view
    if reason := richer_target(Choice(view, move)):
        return explain_drawback(move, reason)
    if fault := compare(view, advice.evaluation, advice.recommended, move).reason:
        return explain_drawback(move, fault)
    return _("There is little wrong with “{move}”.").format(move=describe(move))


def flip_hint(view: View, flipped: Card) -> list[str]:
    """For a player who chooses what the flip takes."""
    return [
        f"★ {in_full(view, view.richest(flipped))}",
        _("The richer card is never the worse capture."),
    ]


class Ranked(NamedTuple):
    mark: str  # a star, the expected points lost, or a sign that there is no difference
    move: str
    loss: float  # 0 if it is too small to show


def ranking(advice: Advice) -> list[str]:
    rows = (f"{each.mark}  {each.move}" for each in ranked(advice))
    return [_("Best first, with expected points lost:"), *rows]


def ranked(advice: Advice) -> list[Ranked]:
    """Every card's move, with the expected points that it gives up. A card's poorer captures
    follow its richest."""
    view, evaluation, rows = advice.view, advice.evaluation, []
    for option in sorted(evaluation.options, key=lambda each: each.move != advice.recommended):
        move = option.move
        loss = loss_against(view, evaluation, advice.recommended, move)[0].points
        mark = "★" if move == advice.recommended else f"−{tenths(loss)}" if loss >= 0.05 else "≈"
        poorer = [
            f"{faces(each.taken)} +{view.rules.gain(each)}"
            for each in captures(view)
            if each.card == move.card and each != move
        ]
        # Translators: {others} are the other cards that it could take, each with its points.
        text = _("{move}, or {others}") if poorer else "{move}"
        said = text.format(move=in_full(view, move), others=", ".join(poorer))
        rows.append(Ranked(mark, said, 0 if mark in "★≈" else loss))
    return rows


def counter(view: View) -> list[str]:
    lines = [_("Still unseen, in other hands or the stock:")]
    for family, cards in unseen_by_family(view).items():
        lines.append(f"{family_name(family)}:  {faces(cards) or '–'}")
    return lines


def starred(comparison: Comparison) -> str:
    """The better move, the reason, and what it costs elsewhere if that matters."""
    said = [explain(fact) for fact in (comparison.reason, comparison.cost) if fact]
    reason = " ".join(said) if comparison.reason else _("Either is fine.")
    return _("★ {move}. {reason}").format(move=describe(comparison.better), reason=reason)


def _verdict(advice: Advice) -> str:
    view, comparison = advice.view, advice.comparison
    if comparison is None:
        return _("There is no real choice.")
    better, worse = comparison.choices(view)
    reason, lead = comparison.reason, comparison.lead
    if reason is None:
        said = [_either_is_fine(worse.move), evens_out(view, better.move, worse.move)]
        if worse.gain and better.risk:
            said.append(risk_taken(better))
        return " ".join(with_counts(view, comparison, said))
    said = [_opening(better, worse, reason, lead), *_doubts_answered(better, worse, reason)]
    said = with_counts(view, comparison, said)
    if said[0] == _either_is_fine(worse.move):
        return " ".join(said)
    if better.gain > worse.gain and _omits_the_points(better, worse, reason):
        said.insert(0, _wins_more(better, worse))
    if lead < SMALL_LEAD:
        text = _("Over the whole deal, “{other}” is nearly as good.")
    elif isinstance(reason, NO_PLAIN_FACT):
        text = _("On average, “{other}” came out about {lead} behind.")
    elif worse.card != better.card:
        text = _("Over the whole deal, “{other}” wins less.")
    else:
        return " ".join(said)
    return " ".join([*said, text.format(other=describe(worse.move), lead=points(round(lead)))])


def _opening(better: Choice, worse: Choice, reason: r.Reason, lead: float) -> str:
    """The reason. With no plain fact: the points won now, or that the lead is small."""
    if isinstance(reason, NO_PLAIN_FACT):
        if better.gain > worse.gain:
            return _wins_more(better, worse)
        if lead < SMALL_LEAD:
            return _either_is_fine(worse.move)
    if isinstance(reason, r.Richest) and not worse.gain:
        # Richest says that the other capture may still be made, but that one wins nothing.
        return explain(r.TakeNow(reason.card, reason.takers))
    # Losing a worthless card is no threat to a player who holds another match.
    worthless = isinstance(reason, r.TakeNow) and not better.stake
    if worthless and worse.card.pairs_with(better.card) and worse.risk:
        return _(r.Exposed.drawback).format(card=worse.card.face, stake=points(worse.risk))
    return explain(reason)


def _omits_the_points(better: Choice, worse: Choice, reason: r.Reason) -> bool:
    """Whether the opening is about something smaller than the extra points that `better` wins."""
    if isinstance(reason, r.TakeNow):
        return not better.stake
    if isinstance(reason, r.Richest):
        return not worse.gain
    return isinstance(reason, r.HoldFor | r.NoHurry | r.KeepFor)


def _wins_more(better: Choice, worse: Choice) -> str:
    text = _("This move wins you {points} more now.")
    return text.format(points=points(better.gain - worse.gain))


def _doubts_answered(better: Choice, worse: Choice, reason: r.Reason) -> Iterator[str]:
    """What the better move seems to give up or risk, and why that costs less than it seems to."""
    wins_less_now = worse.gain > better.gain
    if isinstance(reason, r.HoldFor) and (wins_less_now or better.risk):
        text = _("The chance that {prizes} is still in the stock is {chance:.0%}.")
        chance = chance_in_stock(better.view, reason.prizes)
        yield text.format(prizes=any_of(reason.prizes), chance=chance)
    if wins_less_now and not isinstance(reason, SAYS_IT_CAN_WAIT):
        yield can_wait(worse, better)
    if isinstance(reason, r.HoldFor) and better.gain and better.takers:
        yield explain(r.TakeNow(better.target, better.takers))
    if better.risk and (worse.taken or isinstance(reason, r.LastPair | r.Bait)):
        yield risk_taken(better)


def _either_is_fine(other: Move) -> str:
    return _("“{other}” is about as good: either is fine.").format(other=describe(other))
