"""Why one move beats another: facts that a player can check at the table.

Each fact is about the family of its `card`, and is false or plainly weaker with the moves
exchanged. In the docstrings below, "it" is that card.

`tutor.advice.deciding` picks one, and `tutor.advice.explaining` puts its fields into its sentence.
The names of the classes and of their fields are published in the hint's JSON.
"""

from dataclasses import dataclass
from typing import ClassVar, dataclass_transform

from engine import Card, Cards
from tutor.advice.themes import Theme
from tutor.wording.language import N_


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Fact:
    """Each subclass is a frozen dataclass too."""

    card: Card
    theme: ClassVar[Theme | None]
    sentence: ClassVar[str]  # gives points with their unit, and says who wins them

    def __init_subclass__(cls, theme: Theme | None = None) -> None:
        cls.theme = theme
        dataclass(frozen=True)(cls)


class Reason(Fact):
    drawback: ClassVar[str]  # what is wrong with the other `{move}`, without naming the better one


# The better move captures `card`, which should not wait.


class TakeNow(Reason, theme=Theme.RICHEST):
    """The unseen `takers` could capture it first, and the other move captures nothing."""

    takers: Cards
    sentence = N_("Take {card} now, or an opponent could take it with {takers}.")
    drawback = N_("“{move}” leaves a card on the table that an opponent could score with.")


class Richest(Reason, theme=Theme.RICHEST):
    """Taking it wins `extra` more than taking `other`, and the `takers` could capture it first."""

    other: Card
    extra: int
    takers: Cards
    sentence = N_(
        "Take {card} before an opponent does: "
        "it is the bigger capture by {extra}, and you may still get {other} later."
    )
    drawback = N_("“{move}” wins you fewer points than another capture.")


class WillKeep(Reason, theme=Theme.CONTESTED):
    """No unseen card can take `other`, which the other move captures."""

    other: Card
    sentence = N_("Take {card} first: an opponent could take it, but only you can take {other}.")
    drawback = N_("{other} can wait: only you can take it.")


class PassedUp(Reason, theme=Theme.READING):
    """Every opponent has just won less than `other` is worth, so probably cannot take it."""

    other: Card
    sentence = N_(
        "Take {card} first: {other} can probably wait, "
        "as an opponent able to take it would have done so last turn."
    )
    drawback = N_(
        "{card} can probably wait: an opponent able to take it would have done so last turn."
    )


class Contested(Reason, theme=Theme.CONTESTED):
    """`more` unseen cards, the `takers`, can take it, and `fewer` can take `other`."""

    other: Card
    more: int
    fewer: int
    takers: Cards
    other_takers: Cards
    sentence = N_(
        "Take {card} first: an opponent could take it with {takers}, "
        "but would need {other_takers} to take {other}."
    )
    drawback = N_("“{move}” leaves a card that an opponent is more likely to take.")


class WorthMore(Reason, theme=Theme.CONTESTED):
    """Left there, it could give someone `more` points, and `other` only `less`."""

    other: Card
    more: int
    less: int
    sentence = N_(
        "Take {card} first: left there, it could give an opponent {more}, "
        "while {other} could give them {less}."
    )
    drawback = N_("“{move}” leaves a card with more points at stake for an opponent to take.")


class PointsOnTable(Reason, theme=Theme.CONTESTED):
    """It is itself worth `more`, and `other` only `less`."""

    other: Card
    more: int
    less: int
    sentence = N_(
        "Take {card} first: an opponent could take either card, "
        "but {card} itself is worth {more}, and {other} itself {less}."
    )
    drawback = WorthMore.drawback


class SecondChance(Reason, theme=Theme.CONTESTED):
    """No unseen card of its rank is as good. The other move spends `held`, which could wait for
    `prizes` that are as good as the card it takes now."""

    held: Card
    prizes: Cards
    sentence = N_("Take {card} first: your {held} can wait, as it could still take {prizes}.")
    drawback = N_("That uses up {card}, which could still take {prizes} later.")


class Denies(Reason, theme=Theme.CONTESTED):
    """Once it is gone, the table has nothing for the unseen `scorers`, who could win `stake`."""

    scorers: Cards
    stake: int
    sentence = N_("Take {card}, or an opponent could take it with {scorers} and win up to {stake}.")
    drawback = TakeNow.drawback


# The other move spends `card` on a capture.


class HoldFor(Reason, theme=Theme.HOLD):
    """It could still take one of the unseen `prizes`, which are worth more than `now`. That
    would win up to `more`, instead of `less`."""

    prizes: Cards
    now: Card
    more: int
    less: int
    sentence = N_(
        "Keep {card} for later: playing it now wins you {less}, "
        "but waiting could win you up to {more} if {prizes} turns up."
    )
    drawback = SecondChance.drawback


class NoHurry(Reason, theme=Theme.READING):
    """Every opponent has just passed up `now`, and this card could wait for the richer `prizes`,
    if there are any."""

    prizes: Cards
    now: Card
    sentence = N_(
        "Keep {card} for now: {now} can probably wait, "
        "as an opponent able to take it would have done so last turn."
    )
    drawback = PassedUp.drawback


class RicherTarget(Reason, theme=Theme.RICHEST):
    """It wins `rival` points by taking `other`, but `points` by taking `prize`."""

    prize: Card
    points: int
    rival: int
    other: Card
    sentence = N_("{card} wins you {points} by taking {prize}, but only {rival} by taking {other}.")
    sentence_if_zero = N_(
        "{card} wins you {points} by taking {prize}, but nothing by taking {other}."
    )
    drawback = Richest.drawback


class BankIt(Reason, theme=Theme.RICHEST):
    """`other`, of the same rank, makes the same capture for `extra` more points."""

    other: Card
    extra: int
    sentence = N_("Capture with {other}, not {card}: that makes sure of {extra} more for you now.")
    drawback = Richest.drawback


# The other move lays `card`, which could hand over `stake`. The better move lays `other`, if any.


class Exposed(Reason, theme=Theme.SAFE_DISCARD):
    """The unseen `takers` would win the whole stake, and the better move lays nothing."""

    stake: int
    takers: Cards
    sentence = N_(
        "Capture instead of laying {card}, "
        "which an opponent could take with {takers} to win {stake}."
    )
    drawback = N_("Laying {card} could give an opponent {stake}.")


class KeepFor(Reason, theme=Theme.HOLD):
    """It is worth nothing itself, but could take one of the unseen `prizes`. The better move lays
    nothing."""

    stake: int
    prizes: Cards
    sentence = N_(
        "Capture now, and keep {card} to take {prizes} later. "
        "Laying {card} could give an opponent {stake}."
    )
    drawback = Exposed.drawback


class HigherStake(Reason, theme=Theme.SAFE_DISCARD):
    """`other` could hand over only `less`."""

    stake: int
    other: Card
    less: int
    sentence = N_(
        "Lay {other}: it could give an opponent only {less}, while {card} could give them {stake}."
    )
    sentence_if_zero = N_(
        "Lay {other}: it gives an opponent no points, while {card} could give them {stake}."
    )
    drawback = Exposed.drawback


class NoWayBack(Reason, theme=Theme.SET_UP):
    """Nothing in hand could take it back, but `partner` could take back `other`."""

    stake: int
    other: Card
    partner: Card
    sentence = N_(
        "Lay {other}: if it stays, your {partner} can win it back, "
        "but none of your cards could win back {card}."
    )
    drawback = N_("If you lay {card}, none of your cards can win it back.")


class OnlyOne(Reason, theme=Theme.HOLD):
    """Nothing else in hand can take the unseen `prizes`, but `twin` can stand in for `other`."""

    prizes: Cards
    other: Card
    twin: Card
    sentence = N_(
        "Lay {other}, as you hold {twin} too, "
        "and keep {card}: it is your only card that can take {prizes}."
    )
    drawback = SecondChance.drawback


class MoreTakers(Reason, theme=Theme.SAFE_DISCARD):
    """`more` unseen cards, the `takers`, would score by taking it, and `fewer` with `other`."""

    other: Card
    more: int
    fewer: int
    takers: Cards
    other_takers: Cards
    sentence = N_(
        "Lay {other}: an opponent could score from it only with {other_takers}, "
        "but from {card} with {takers}."
    )
    drawback = N_("If you lay {card}, an opponent could score with {takers}.")


class LastPair(Reason, theme=Theme.HOLD):
    """Only the unseen `partner` is left to pair with it, which is not so of `other`."""

    partner: Card
    other: Card
    sentence = N_(
        "Keep {card}: if you lay it, an opponent could take it with {partner}. "
        "If you keep it, you may take {partner} yourself."
    )
    drawback = MoreTakers.drawback


# The better move lays `card`, or leaves it on the table.


class Bait(Reason, theme=Theme.SET_UP):
    """The player's own flip could take it, and win up to `points` with one of `scorers`."""

    scorers: Cards
    points: int
    sentence = N_("Let {card} lie on the table: if your flip is {scorers}, you win up to {points}.")
    drawback = N_("“{move}” misses a chance to set up points for your flip or your next turn.")


class SetUp(Reason, theme=Theme.SET_UP):
    """`partner`, in hand, can take it next turn for `points`."""

    partner: Card
    points: int
    sentence = N_(
        "Lay {card}: if it stays, your {partner} takes it next turn and wins you {points}."
    )
    drawback = Bait.drawback


# Neither move need touch the family.


class Squeeze(Reason, theme=Theme.HOLD):
    """The better move leaves a capture for `fewer` unseen cards, not `more`. So opponents must lay
    cards sooner, and this one, in hand, is waiting for `partners`."""

    partners: Cards
    more: int
    fewer: int
    sentence = N_(
        "The tutor played both moves out over many deals of the unseen cards. "
        "This one won more, mostly through {family}."
    )
    drawback = N_("“{move}” wins you less on average when the deal is played out.")


class Timing(Reason):
    """No plainer fact tells the moves apart: in the search, the better one wins more of `prizes`,
    the scoring cards that are left of this family."""

    prizes: Cards
    sentence = Squeeze.sentence
    drawback = Squeeze.drawback


class Cost(Fact):
    """What the better move costs in another family. The hint's JSON calls this "although"."""


class Leaves(Cost):
    """The other move captures it, and the better one leaves it to be taken."""

    sentence = N_("The catch: an opponent could take {card}.")


class Risks(Cost):
    """The better move lays it, and it could hand over points."""

    sentence = Leaves.sentence


class Spends(Cost):
    """The better move captures with it, so it cannot wait for the richer `prizes`."""

    prizes: Cards
    sentence = N_("The catch: {card} is then gone if {prizes} turns up.")
