"""Reasons in words."""

from typing import assert_never

from engine.cards import RANK_NAMES
from tutor.advice import reasons
from tutor.wording.language import _, ngettext
from tutor.wording.words import faces


def explain(reason: reasons.Reason) -> str:
    match reason:
        case reasons.Richest(points, rival, most_on_offer):
            if most_on_offer:
                return _("It takes {points}, the most on offer.").format(points=points)
            return _("It takes {points} instead of {rival}.").format(points=points, rival=rival)
        case reasons.AllThree(card):
            return _("Your {card} takes all three.").format(card=card.face)
        case reasons.WillKeep(card):
            return _("{card} will keep: nobody else can take it.").format(card=card.face)
        case reasons.OneToSpare(card, copies, takers):
            return ngettext(
                "One {rank} will keep: {copies} are on the table, and only one taker is unseen.",
                "One {rank} will keep: {copies} are on the table, and only {takers} takers unseen.",
                takers,
            ).format(rank=RANK_NAMES[card.rank], copies=copies, takers=takers)
        case reasons.PassedUp(card):
            return _("{card} can probably wait: it was just passed up for less.").format(
                card=card.face
            )
        case reasons.Contested(card, takers, calmer, calmer_takers):
            return _(
                "Take the contested card first. Unseen takers: {takers} for {card}, "
                "only {fewer} for {calmer}."
            ).format(takers=takers, card=card.face, fewer=calmer_takers, calmer=calmer.face)
        case reasons.Denies(card, scorers):
            return _("Left there, {card} lets someone score with {cards}.").format(
                card=card.face, cards=faces(scorers)
            )
        case reasons.HoldFor(card, prizes):
            return _("Save your {card}: it could still take {cards}.").format(
                card=card.face, cards=faces(prizes)
            )
        case reasons.SecondHelping(card, second):
            return _("It wins the same card, and {card} can still score with {second}.").format(
                card=card.face, second=second.face
            )
        case reasons.SafeToLay(card):
            return _("{card} is safe to lay: no unseen card can take it.").format(card=card.face)
        case reasons.SetUp(card, partner):
            return _("You hold {partner}, which can take {card} next turn.").format(
                card=card.face, partner=partner.face
            )
        case reasons.Covered(card, twin):
            return _("{twin} is on the table already, so {card} offers nothing new.").format(
                card=card.face, twin=twin.face
            )
        case reasons.Exposed(card, takers, chance):
            return _(
                "{card} would be open to {cards}: {chance:.0%} that an opponent has or flips one "
                "before your next turn."
            ).format(card=card.face, cards=faces(takers), chance=chance)
        case reasons.FewerTakers(card, takers, other, other_takers):
            return _("Unseen takers: {more} for {other}, only {takers} for {card}.").format(
                more=other_takers, other=other.face, takers=takers, card=card.face
            )
        case unknown:
            assert_never(unknown)
