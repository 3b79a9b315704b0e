"""Reasons in words. Each sentence names its cards, so that it can stand alone."""

from typing import assert_never

from engine import Card, Move
from tutor.advice import reasons as r
from tutor.wording.language import _, ngettext
from tutor.wording.words import describe


def explain(reason: r.Reason) -> str:
    """Why the better move is better."""
    return _for_better(reason).format(**_in_words(reason))


def explain_drawback(move: Move, reason: r.Reason) -> str:
    """What is wrong with `move`, the worse one, without naming the better."""
    return _against_worse(reason).format(move=describe(move), **_in_words(reason))


def explain_cost(cost: r.Cost) -> str:
    match cost:
        case r.Leaves():
            text = _("{card} may be gone by your next turn, but that costs less.")
        case r.Risks():
            text = _("{card} may be taken, but that costs less.")
        case r.Spends():
            text = _("{card} then cannot wait for {prizes}, but that costs less.")
        case unknown:
            assert_never(unknown)
    return text.format(**_in_words(cost))


def _in_words(fact: r.Fact) -> dict[str, object]:
    """The fact's fields. Several cards are alternatives, as in 3♠/3♦."""

    def word(value: object) -> object:
        if isinstance(value, Card):
            return value.face
        return "/".join(card.face for card in value) if isinstance(value, tuple) else value

    return {name: word(value) for name, value in vars(fact).items()}


def _for_better(reason: r.Reason) -> str:
    match reason:
        case r.TakeNow():
            return _("Take {card} now, or someone with {takers} may get there first.")
        case r.Richest():
            return _(
                "Take {card} first: that wins {extra} more than taking {other}, "
                "and someone with {takers} may beat you to it."
            )
        case r.WillKeep():
            return _("Take {card} first: others can take it, but only you can take {other}.")
        case r.OneToSpare():
            return _(
                "Take {card} first: it may go, but too few cards are unseen to take both {other} "
                "and its match on the table."
            )
        case r.PassedUp():
            return _(
                "Take {card} before someone else does. "
                "{other} can probably wait: it was just passed up for less."
            )
        case r.Contested():
            return _(
                "Take {card} first: more unseen cards can take it than {other}, "
                "{more} against {fewer}."
            )
        case r.WorthMore():
            return ngettext(
                "Take {card} first: left there, it could give someone {more} point, "
                "and {other} only {less}.",
                "Take {card} first: left there, it could give someone {more} points, "
                "and {other} only {less}.",
                reason.more,
            )
        case r.PointsOnTable():
            return _(
                "Take {card} first: it is worth {more}, against {less} for {other}, "
                "so you lose more if someone else takes it."
            )
        case r.SecondChance():
            return _(
                "Take {card} first: you will not find as good a partner again, "
                "but your {held} could still take {prizes}."
            )
        case r.Corners():
            return _(
                "Take {card} first: then {last} has nothing left to pair with but your {held}."
            )
        case r.Denies():
            return _("Take {card} away: left there, it lets someone score with {scorers}.")
        case r.NoHurry(prizes=()):
            return _(
                "Leave {now} for now: it was just passed up for less, so it can probably wait."
            )
        case r.NoHurry():
            return _(
                "Save your {card} in case {prizes} turns up. "
                "{now} can probably wait: it was just passed up for less."
            )
        case r.HoldFor():
            return _("Save your {card}: it could still take {prizes}, worth more than {now}.")
        case r.SellsCheap():
            return _(
                "Save your {card} for {prizes}: now it would win {less}, "
                "and you can win {more} without it."
            )
        case r.PairInHand():
            return _("No hurry to spend {card}: it can pair with your own {partner} later.")
        case r.RicherTarget():
            return _("{card} wins {points} by taking {prize}, instead of {rival}.")
        case r.BankIt():
            return _(
                "Capture with {other}, not {card}: it banks {extra} more, "
                "and may not get another chance."
            )
        case r.SecondHelping():
            return _(
                "Capture with {other} and save {card}: it can still score later, with {partners}."
            )
        case r.Exposed():
            return _("Don't lay {card} yet: it could hand over {stake} to someone with {takers}.")
        case r.KeepFor():
            return _(
                "Don't lay {card} yet: in hand it could take {prizes}, "
                "but on the table it could hand over {stake}."
            )
        case r.SafeToLay():
            return _("Laying {card} could hand over {stake}, but nobody else can take {other}.")
        case r.HigherStake(less=0):
            return _("Laying {card} could hand over {stake}, {other} nothing.")
        case r.HigherStake():
            return _("Laying {card} could hand over {stake}, and {other} only {less}.")
        case r.NoWayBack():
            # Translators: "it" is the card.
            return _(
                "Laying {card} could hand over {stake}, and you could not take it back. "
                "If {other} is left there, your {partner} takes it back."
            )
        case r.Covered():
            return _(
                "Laying {card} could hand over {stake}. "
                "{other} opens no new capture, as {twin} is on the table already."
            )
        case r.OnlyOne():
            return _(
                "Keep {card}, your only card that can take {prizes}. "
                "You can spare {other}, as you hold {twin} too."
            )
        case r.MoreTakers():
            return _(
                "Keep {card}: more unseen cards would score by taking it than {other}, "
                "{more} against {fewer}."
            )
        case r.LastPair():
            return _(
                "Keep {card}: only {partner} is left to pair with it, "
                "and if that is laid first, you can win both."
            )
        case r.Dearer():
            return _("Keep {card}: it is itself worth {more}, against {less} for {other}.")
        case r.SetUp():
            return _(
                "If {card} stays on the table, your {partner} takes it next turn, for {points}."
            )
        case r.Bait():
            return _("With {card} on the table, you score if you flip {scorers}.")
        case r.Squeeze():
            return _(
                "Leave the others less to capture, and they must lay cards sooner. "
                "Your {card} is waiting for {partners}."
            )
        case r.Timing():
            return _(
                "It comes down to timing: this order of play tends to win you more of {prizes}."
            )
        case unknown:
            assert_never(unknown)


def _against_worse(reason: r.Reason) -> str:
    match reason:
        case r.TakeNow():
            return _("“{move}” wins nothing, and leaves points that someone else may take first.")
        case r.Richest():
            return _("“{move}” leaves a richer capture, which someone else may make first.")
        case r.WillKeep():
            return _("{other} will keep: nobody else can take it. Another capture is more urgent.")
        case r.OneToSpare():
            return _(
                "{other} can wait: too few cards are unseen to take both it "
                "and its match on the table."
            )
        case r.PassedUp():
            # Translators: "passed up for less": an opponent left it, and won fewer points.
            return _("{other} can probably wait: it was just passed up for less.")
        case r.NoHurry():
            return _(
                "Leave {now} for now: it was just passed up for less, so it can probably wait."
            )
        case r.Contested():
            return _("Fewer unseen cards can take {other} than another card that you could take.")
        case r.WorthMore():
            return _(
                "Left there, {other} gives someone {less} at most. Another card could give more."
            )
        case r.PointsOnTable():
            return _("{other} is itself worth {less}. You would leave a richer card on the table.")
        case r.SecondChance():
            return _(
                "Your {held} can wait, as it could still take {prizes}. Another capture cannot."
            )
        case r.Denies() | r.Corners():
            return _("“{move}” leaves a card on the table that lets someone else score.")
        case r.HoldFor() | r.SellsCheap():
            return _("That spends {card}, which could still take {prizes} for more.")
        case r.PairInHand():
            return _("No hurry to spend {card}: it can pair with your own {partner} later.")
        case r.RicherTarget():
            return _("“{move}” wins {rival}, but the same card can win more.")
        case r.BankIt():
            return _("{card} banks fewer points than you could with this capture.")
        case r.SecondHelping():
            return _("That spends {card}, which could still score later, with {partners}.")
        case r.Exposed() | r.KeepFor():
            return _("Laying {card} could hand over {stake}, and you need not lay a card yet.")
        case r.SafeToLay() | r.HigherStake() | r.Covered():
            return _("Laying {card} could hand over {stake}. Another card risks less.")
        case r.NoWayBack():
            return _(
                "Laying {card} could hand over {stake}, and nothing in your hand can take it back."
            )
        case r.OnlyOne():
            return _("{card} is your only card that can take {prizes}.")
        case r.MoreTakers():
            return _("More unseen cards would score by taking {card} than another card of yours.")
        case r.LastPair():
            return _(
                "Only {partner} is left to pair with {card}. Lay first, and you may lose both."
            )
        case r.Dearer():
            return _("{card} is itself worth {more}. You have a cheaper card to lay.")
        case r.SetUp():
            return _(
                "“{move}” misses the chance to set up a capture of {points} for your next turn."
            )
        case r.Bait():
            return _("“{move}” gives your own flip less to score with.")
        case r.Squeeze():
            return _(
                "“{move}” leaves the others more to capture, so they can hold on to {partners}."
            )
        case r.Timing():
            return _("After “{move}”, you tend to win less of {prizes}.")
        case unknown:
            assert_never(unknown)
