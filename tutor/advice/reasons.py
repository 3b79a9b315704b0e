"""Why one move beats another: facts that a player can check at the table.

The search says which move is better. Each fact here is true of the view and counts in that move's
favour; a rough weight in points picks the one that matters most. If there is none, none is given.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from engine import Card, Cards, Move, View
from tutor.advice.odds import passed_up, takers, threat


@dataclass(frozen=True)
class Richest:
    """The better move wins `points`, and the other only `rival`."""

    points: int
    rival: int
    most_on_offer: bool


@dataclass(frozen=True)
class AllThree:
    card: Card


@dataclass(frozen=True)
class WillKeep:
    """No unseen card can take `card`, which the other move captures."""

    card: Card


@dataclass(frozen=True)
class OneToSpare:
    """The table has more cards as good as `card` than there are unseen cards to take them."""

    card: Card
    copies: int
    takers: int


@dataclass(frozen=True)
class PassedUp:
    """Every opponent has just won less than `card` is worth, so probably cannot take it."""

    card: Card


@dataclass(frozen=True)
class Contested:
    """More unseen cards can take `card` than can take `calmer`, the other move's prize."""

    card: Card
    takers: int
    calmer: Card
    calmer_takers: int


@dataclass(frozen=True)
class Denies:
    """If `card` stays on the table, someone could score one of `scorers` by capturing it."""

    card: Card
    scorers: Cards


@dataclass(frozen=True)
class HoldFor:
    """The other move spends `card`, which could still take one of the unseen `prizes`."""

    card: Card
    prizes: Cards


@dataclass(frozen=True)
class SecondHelping:
    """Both moves take the same card. The other spends `card`, which can take `second` later."""

    card: Card
    second: Card


@dataclass(frozen=True)
class SafeToLay:
    card: Card


@dataclass(frozen=True)
class SetUp:
    card: Card
    partner: Card


@dataclass(frozen=True)
class Covered:
    """`twin`, of the same rank and worth no less, is on the table already."""

    card: Card
    twin: Card


@dataclass(frozen=True)
class Exposed:
    """The other move lays `card`, and an opponent has this `chance` to hold or flip a taker."""

    card: Card
    takers: Cards
    chance: float


@dataclass(frozen=True)
class FewerTakers:
    """Both moves lay a card, and fewer unseen cards can take this one."""

    card: Card
    takers: int
    other: Card
    other_takers: int


Reason = (
    Richest
    | AllThree
    | WillKeep
    | OneToSpare
    | PassedUp
    | Contested
    | Denies
    | HoldFor
    | SecondHelping
    | SafeToLay
    | SetUp
    | Covered
    | Exposed
    | FewerTakers
)
Weighed = Iterator[tuple[float, Reason]]


def reasons(view: View, better: Move, worse: Move) -> list[Reason]:
    """The facts that favour `better` over `worse`, weightiest first."""
    found = [
        *(
            _for_capturing(view, better, worse)
            if better.taken
            else _for_laying(view, better, worse)
        ),
        *(
            _for_waiting(view, better, worse)
            if worse.taken
            else _against_laying(view, better, worse)
        ),
        *_for_holding(view, better, worse),
    ]
    return [reason for _, reason in sorted(found, key=lambda pair: -pair[0])]


def why(view: View, better: Move, worse: Move) -> Reason | None:
    return next(iter(reasons(view, better, worse)), None)


def _for_capturing(view: View, better: Move, worse: Move) -> Weighed:
    rules, prize = view.rules, better.taken[0]
    points, rival = rules.gain(better), rules.gain(worse)
    if len(better.taken) == 3:
        yield points, AllThree(better.card)
    if points > rival:
        yield points, Richest(points, rival, points == max(map(rules.gain, view.moves)))
    threats = takers(view, prize)
    if worse.taken:
        if worse.taken[0].rank == prize.rank:
            return
        calm = len(takers(view, worse.taken[0]))
        if len(threats) > calm > 0:
            weight = threat(view, prize) * max(points, 2)
            yield weight, Contested(prize, len(threats), worse.taken[0], calm)
    if scorers := tuple(filter(rules.value, threats)):
        yield _mean(view, threats) * threat(view, prize) / 2, Denies(prize, scorers)


def _for_laying(view: View, better: Move, worse: Move) -> Weighed:
    card, value = better.card, view.rules.value
    threats = takers(view, card)
    rival_threats = () if worse.taken else takers(view, worse.card)
    if not threats and (worse.taken or rival_threats):
        yield 2 + (0 if worse.taken else _risk(view, worse.card)), SafeToLay(card)
    partners = _partners(view, card)
    if partners and (worse.taken or not _partners(view, worse.card)):
        partner = max(partners, key=value)
        weight = (1 - threat(view, card)) * (value(card) + value(partner)) / 2
        yield 1 + weight, SetUp(card, partner)
    if threats and (twin := _twin(view, card)) and (worse.taken or not _twin(view, worse.card)):
        yield 2.5, Covered(card, twin)
    if 0 < len(threats) < len(rival_threats):
        yield 1, FewerTakers(card, len(threats), worse.card, len(rival_threats))


def _for_waiting(view: View, better: Move, worse: Move) -> Weighed:
    """Why the capture that `worse` makes can be left for a later turn."""
    prize, worth = max(worse.taken, key=view.rules.value), view.rules.gain(worse)
    if better.taken and better.taken[0].rank == prize.rank:
        return
    if worth < view.rules.gain(better):
        worth = 0  # the better move wins more anyway, so this reason should rank low
    threats = len(takers(view, prize))
    as_good = [c for c in view.table if c.rank == prize.rank and _worth_at_least(view, c, prize)]
    if not threats:
        if not better.taken or takers(view, better.taken[0]):
            yield 5 + view.rules.gain(worse), WillKeep(prize)
    elif len(as_good) > threats:
        yield 4 + worth, OneToSpare(prize, len(as_good), threats)
    elif passed_up(view, prize) and not (better.taken and passed_up(view, better.taken[0])):
        yield 3 + worth / 2, PassedUp(prize)


def _against_laying(view: View, better: Move, worse: Move) -> Weighed:
    extra = _risk(view, worse.card) - (0 if better.taken else _risk(view, better.card))
    if extra > 0:
        card = worse.card
        yield extra / 2, Exposed(card, takers(view, card), threat(view, card))


def _for_holding(view: View, better: Move, worse: Move) -> Weighed:
    if better.card.rank == worse.card.rank:
        left = [c for c in view.table if c.pairs_with(worse.card) and c not in better.taken]
        if left and not _worth_at_least(view, better.card, worse.card):
            yield 1, SecondHelping(worse.card, max(left, key=view.rules.value))
        return
    if (extra := _upside(view, worse) - _upside(view, better) * (not worse.taken)) > 0:
        yield extra / 2, HoldFor(worse.card, _prizes(view, worse))


def _prizes(view: View, move: Move) -> Cards:
    """The unseen cards that the move's card could take later, if richer than what it takes now."""
    now = view.rules.points(move.taken)
    return tuple(card for card in takers(view, move.card) if view.rules.value(card) > now)


def _upside(view: View, move: Move) -> float:
    """How much more the move's card might take later, if it is held back."""
    prizes = _prizes(view, move)
    return _mean(view, prizes) - view.rules.points(move.taken) if prizes else 0


def _risk(view: View, card: Card) -> float:
    """The points that laying `card` is likely to hand over."""
    return threat(view, card) * (view.rules.value(card) + _mean(view, takers(view, card)))


def _mean(view: View, cards: Cards) -> float:
    return view.rules.points(cards) / len(cards) if cards else 0


def _partners(view: View, card: Card) -> Cards:
    return tuple(held for held in view.hand if held != card and held.pairs_with(card))


def _twin(view: View, card: Card) -> Card | None:
    twins = (c for c in view.table if c.rank == card.rank and _worth_at_least(view, c, card))
    return next(twins, None)


def _worth_at_least(view: View, card: Card, other: Card) -> bool:
    return view.rules.value(card) >= view.rules.value(other)
