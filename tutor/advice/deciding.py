"""Picks the reason why one move leads another.

The search says which family of cards the lead comes from. This module finds a fact about that
family which the player can check at the table.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from engine import Card, Cards, Move, View
from engine.moves import table_after
from tutor.advice import reasons as r
from tutor.advice.odds import Choice, capture_points, stake

NOTABLE_COST = 1.0  # points
NOTABLE_GAIN = 0.3  # points
PLAINLY_LESS = 0.8  # a figure is plainly less than another if it is at most this share of it
FAR_MORE = 4  # a stake this many times another is the first thing to point out

Facts = Iterator[r.Reason]


class Sources(NamedTuple):
    """The families where the better move gains most, and loses most if that loss is notable."""

    gain: int
    cost: int | None = None


def sources(split: Mapping[int, float]) -> Sources:
    best, worst = max(split, key=split.__getitem__), min(split, key=split.__getitem__)
    return Sources(best, worst if split[worst] <= -NOTABLE_COST else None)


def lesser_gains(split: Mapping[int, float]) -> list[int]:
    """The families with a notable gain other than the largest, larger first."""
    ranked = sorted(split, key=split.__getitem__, reverse=True)
    return [family for family in ranked[1:] if split[family] >= NOTABLE_GAIN]


def reason_and_cost(
    view: View, better: Move, worse: Move, families: Sources, lesser: Iterable[int] = ()
) -> tuple[r.Reason | None, r.Cost | None]:
    """The reason for a lead, and the better move's cost unless the reason already admits it."""
    found = [why(view, better, worse, family) for family in (families.gain, *lesser)]
    # A plain fact about a smaller gain teaches more than a vague one about the largest.
    plain = (each for each in found if each and not isinstance(each, r.Squeeze | r.Timing))
    reason = next(plain, found[0])
    if isinstance(reason, r.HigherStake | r.MoreTakers | r.PassedUp):
        return reason, None
    if reason and reason.card.family == families.cost:
        return reason, None
    return reason, _cost(Choice(view, better), Choice(view, worse), families.cost)


def why(view: View, better: Move, worse: Move, family: int) -> r.Reason | None:
    """The plainest fact about `family` that favours `better`."""
    return next(_facts(view, Choice(view, better), Choice(view, worse), family), None)


def richer_target(poorer: Choice) -> r.RicherTarget | None:
    """The richer capture that the same card could make instead, if there is one."""
    richest = Choice(poorer.view, poorer.view.richest(poorer.card))
    if richest.gain == poorer.gain:
        return None
    return r.RicherTarget(poorer.card, richest.target, richest.gain, poorer.gain, poorer.target)


def _cost(better: Choice, worse: Choice, family: int | None) -> r.Cost | None:
    """What `better` gives up in `family`, if a fact shows it."""
    if family == worse.card.family and worse.taken and _could_be_lost(worse):
        return r.Leaves(worse.target)
    if family != better.card.family:
        return None
    if better.taken and better.richer_targets:
        return r.Spends(better.card, better.richer_targets)
    return r.Risks(better.card) if better.risk else None


def _facts(view: View, better: Choice, worse: Choice, family: int) -> Facts:
    ours, theirs = better.card.family == family, worse.card.family == family
    if theirs and worse.taken:
        yield from _against_spending(view, better, worse)
    if ours and better.taken:
        yield from _for_capturing(view, better, worse)
    if theirs and worse.risk:
        yield from _against_laying(view, better, worse)
    if ours and not better.taken:
        if better.partner and _plainly_less(0 if worse.taken else worse.win_back, better.win_back):
            yield r.SetUp(better.card, better.partner, better.win_back)
        yield from _for_leaving(view, better, () if worse.taken else worse.takers)
    # Leaving a card is no reason to run a risk that is larger than the hope.
    if theirs and worse.taken and not (ours and better.taken) and better.risk <= worse.stake:
        yield from _for_leaving(view, worse, better.takers if better.taken else ())
    yield from _for_squeezing(view, better, worse, family)
    left = (card for card in view.rules.deck if card.family == family and card not in view.gone)
    if prizes := _scoring(view, left):
        yield r.Timing(prizes[0], prizes)


def _for_capturing(view: View, better: Choice, worse: Choice) -> Facts:
    if worse.taken and worse.card.rank == better.card.rank:
        return
    if better.gain and _could_be_lost(better):
        if worse.taken:
            yield from _for_going_first(better, worse)
        else:
            yield r.TakeNow(better.target, better.takers)
    denied = _denied_scorers(better)
    if _plainly_less(_highest_value(view, _denied_scorers(worse)), _highest_value(view, denied)):
        yield r.Denies(better.target, denied, better.stake)
    if not better.gain and worse.taken and denied:
        yield from _for_going_first(better, worse)


def _for_going_first(better: Choice, worse: Choice) -> Facts:
    """Why, of two captures, `better` is the one that should not wait."""
    prize, other = better.target, worse.target
    if _plainly_less(worse.gain, better.gain):
        yield r.Richest(prize, other, better.gain - worse.gain, better.takers)
    if not worse.takers:
        yield r.WillKeep(prize, other)
    if worse.passed_up and not better.passed_up:
        yield r.PassedUp(prize, other)
    more, fewer = better.takers, worse.takers
    if len(more) > len(fewer):
        yield r.Contested(prize, other, len(more), len(fewer), more, fewer)
    if _plainly_less(worse.stake, better.stake):
        yield r.WorthMore(prize, other, better.stake, worse.stake)
    if _plainly_less(worse.value, better.value):
        yield r.PointsOnTable(prize, other, better.value, worse.value)
    if worse.targets_as_good and not better.targets_as_good:
        yield r.SecondChance(prize, worse.card, worse.targets_as_good)


def _against_spending(view: View, better: Choice, worse: Choice) -> Facts:
    card, prizes = worse.card, worse.richer_targets
    if poorer := richer_target(worse):
        yield poorer
    if better.card.rank == card.rank:
        if better.gain > worse.gain:
            yield r.BankIt(card, better.card, better.gain - worse.gain)
        return
    if worse.passed_up and not better.passed_up:
        yield r.NoHurry(card, prizes, worse.target)
    gains_more = _plainly_less(better.gain_from_waiting, worse.gain_from_waiting)
    if gains_more or (prizes and _plainly_less(worse.gain, better.gain)):
        most = max(capture_points(view, card, prize) for prize in prizes)
        yield r.HoldFor(card, prizes, worse.target, most, worse.gain)


def _against_laying(view: View, better: Choice, worse: Choice) -> Facts:
    card, points = worse.card, worse.stake
    if not better.taken:
        yield from _for_laying_instead(view, better, worse)
    elif worse.value:
        worst = tuple(each for each in worse.takers if capture_points(view, each, card) == points)
        yield r.Exposed(card, points, worst)
    else:
        yield r.KeepFor(card, points, _scoring(view, worse.takers))


def _for_laying_instead(view: View, better: Choice, worse: Choice) -> Facts:
    card, other = worse.card, better.card
    if FAR_MORE * better.stake <= worse.stake:
        yield r.HigherStake(card, worse.stake, other, better.stake)
    if better.partner and not worse.partner:
        yield r.NoWayBack(card, worse.stake, other, better.partner)
    if _plainly_less(better.stake, worse.stake):
        yield r.HigherStake(card, worse.stake, other, better.stake)
    spares = [held for held in view.hand if held != other and held.rank == other.rank]
    alone = sum(held.rank == card.rank for held in view.hand) == 1
    if spares and alone and (prizes := _scoring(view, worse.takers)):
        yield r.OnlyOne(card, prizes, other, spares[0])
    if _has_one_partner_left(worse) and not _has_one_partner_left(better):
        yield r.LastPair(card, worse.takers[0], other)
    more, fewer = worse.scorers, better.scorers
    if len(more) > len(fewer):
        yield r.MoreTakers(card, other, len(more), len(fewer), more, fewer)


def _for_leaving(view: View, left: Choice, other_takers: Cards) -> Facts:
    """Why it is good to have the target of `left` on the table. `other_takers` could take the
    card that the other move leaves there instead."""
    if _plainly_less(_highest_value(view, other_takers), _highest_value(view, left.takers)):
        yield r.Bait(left.target, _scoring(view, left.takers), left.stake)


def _for_squeezing(view: View, better: Choice, worse: Choice, family: int) -> Facts:
    fewer, more = _unseen_with_a_capture(view, better), _unseen_with_a_capture(view, worse)
    waiting = [c for c in view.hand if c.family == family and c not in (better.card, worse.card)]
    if waiting and _plainly_less(fewer, more):
        lay = Choice(view, Move(max(waiting, key=lambda held: stake(view, held))))
        if lay.stake:
            yield r.Squeeze(lay.card, lay.scorers, more, fewer)


def _plainly_less(less: float, more: float) -> bool:
    return less < more and less <= PLAINLY_LESS * more


def _could_be_lost(capture: Choice) -> bool:
    """Whether enough unseen cards are left to take its target and every card as good."""
    view = capture.view
    same_rank = (card for card in view.table if card.rank == capture.target.rank)
    return len(capture.takers) >= sum(view.rules.value(card) >= capture.value for card in same_rank)


def _denied_scorers(choice: Choice) -> Cards:
    """The unseen scoring cards that it leaves with nothing to take."""
    after = table_after(choice.move, choice.view.table)
    if not choice.taken or any(map(choice.card.pairs_with, after)):
        return ()
    return _scoring(choice.view, choice.takers)


def _unseen_with_a_capture(view: View, choice: Choice) -> int:
    """How many unseen cards would have a capture after it."""
    table = table_after(choice.move, view.table)
    return sum(any(map(card.pairs_with, table)) for card in view.unseen)


def _has_one_partner_left(lay: Choice) -> bool:
    """Whether just one card is left that pairs with the laid card, and it is unseen."""
    return len(lay.takers) == 1 and not lay.partner


def _scoring(view: View, cards: Iterable[Card]) -> Cards:
    return tuple(filter(view.rules.value, cards))


def _highest_value(view: View, cards: Cards) -> int:
    return max(map(view.rules.value, cards), default=0)
