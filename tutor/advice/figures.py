"""The figures behind a comparison, in words.

A move's line gives only what the reason and its cost rest on. A risk that later turns even out
would seem to argue for the other move.
"""

from engine import View
from tutor.advice import reasons as r
from tutor.advice.odds import Choice, chance_of_any, stake
from tutor.advice.recommendation import Comparison
from tutor.advice.waiting import can_wait
from tutor.wording.language import _
from tutor.wording.words import describe, points, tenths


def gap(comparison: Comparison) -> str:
    moves = {"best": describe(comparison.better), "other": describe(comparison.worse)}
    if not comparison.lead:
        text = _("“{best}” and “{other}” come to about the same.")
    elif comparison.reason is None:
        text = _("“{best}” and “{other}” are only about {lead} points apart.")
    else:
        # Translators: {lead} always has one decimal, as in 2.5.
        text = _("On average, “{best}” beats “{other}” by about {lead} points over the whole deal.")
    return text.format(lead=tenths(abs(comparison.lead)), **moves)


def at_stake(view: View, comparison: Comparison) -> list[str]:
    """A line for each of the two moves."""
    better, worse = comparison.choices(view)
    if comparison.reason is None:
        return [f"★ {_beside(better, worse)}", f"• {_beside(worse, better)}"]
    starred = (_for_capture if better.taken else _for_lay)(better, worse, comparison)
    if worse.taken:
        other = _against_capture(better, worse, comparison)
    else:
        other = _with_odds(worse) if worse.risk else _beside(worse, better)
    return [f"★ {starred}", f"• {other}"]


def outcome(choice: Choice) -> str:
    """What a move wins or could hand over, without the odds."""
    if choice.taken:
        text = _("{move}: you win {points} now.")
    elif choice.risk:
        text = _("{move}: an opponent could win up to {points} by taking it.")
    else:
        text = _("{move}: no opponent can score by taking it.")
    return text.format(move=describe(choice.move), points=points(choice.gain or choice.risk))


def _beside(choice: Choice, rival: Choice) -> str:
    """Beside a capture that scores, what matters about a safe lay is that it wins nothing."""
    if choice.taken or choice.risk or not rival.gain:
        return outcome(choice)
    return _("{move}: you win {points} now.").format(move=describe(choice.move), points=points(0))


def _for_capture(better: Choice, worse: Choice, comparison: Comparison) -> str:
    if better.card.rank == worse.card.rank or not better.stake:
        return outcome(better)
    if not better.gain and comparison.reason and comparison.reason.card != better.target:
        return outcome(better)
    return f"{outcome(better)} {_if_left(better)}"


def _against_capture(better: Choice, worse: Choice, comparison: Comparison) -> str:
    said = outcome(worse)
    if better.card.rank == worse.card.rank:
        made_up_later = comparison.lead < better.gain - worse.gain - 1
        if not made_up_later:
            return said
        if better.card == worse.card:
            return f"{said} {can_wait(better, worse)}"
        kept = _("You keep {card}, which may score later.").format(card=better.card.face)
        return f"{said} {kept}"
    if isinstance(comparison.reason, r.Contested) and not better.passed_up:
        return f"{said} {_if_left(worse)}"
    return f"{said} {can_wait(worse, better)}" if worse.gain else said


def _for_lay(better: Choice, worse: Choice, comparison: Comparison) -> str:
    view, reason = better.view, comparison.reason
    card, worth = worse.card, max(stake(view, worse.card), worse.gain)
    if isinstance(reason, r.MoreTakers | r.Squeeze | r.Timing):
        return _with_odds(better)
    if isinstance(reason, r.HigherStake):
        return outcome(better)
    if isinstance(reason, r.NoWayBack | r.SetUp):
        text = _("{move}: your {card} could win it back for {points}.")
        card, worth = reason.partner, better.win_back
    elif isinstance(reason, r.Bait):
        text, worth = _("{move}: your flip could then win you up to {points}."), reason.points
    elif better.risk or comparison.lead > worth:
        text = _("{move}: you keep {card}, which could win you up to {points} later.")
    else:
        return outcome(better)
    if not worth:
        return outcome(better)
    said = text.format(move=describe(better.move), card=card.face, points=points(worth))
    if not comparison.cost and not (worse.taken and better.risk):
        return said
    risked = comparison.cost.card if comparison.cost else better.card
    catch = _("The catch: {card} could give an opponent {points}.")
    return f"{said} {catch.format(card=risked.face, points=points(stake(view, risked)))}"


def _with_odds(lay: Choice) -> str:
    if not lay.risk:
        return outcome(lay)
    # Translators: "it" is the card that is laid.
    text = _("{move}: {chance:.0%} chance that an opponent can take it and score, up to {points}.")
    chance = chance_of_any(lay.view, lay.scorers)
    return text.format(move=describe(lay.move), points=points(lay.risk), chance=chance)


def _if_left(capture: Choice) -> str:
    if capture.passed_up:
        text = _("Opponents left {card}, so they probably hold no match, but they could flip one.")
    else:
        text = _("If you wait: {chance:.0%} chance that an opponent can take {card}.")
    return text.format(card=capture.target.face, chance=chance_of_any(capture.view, capture.takers))
