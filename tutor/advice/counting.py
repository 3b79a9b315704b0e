"""Backs up a claim that a card is safe, by saying where each card that could take it is."""

from engine import Card, View
from tutor.advice import reasons as r
from tutor.advice.figures import outcome
from tutor.advice.odds import capture_points, stake
from tutor.advice.recommendation import Comparison
from tutor.advice.waiting import can_wait, risk_remains, risk_taken
from tutor.wording.language import _
from tutor.wording.words import faces


def with_counts(view: View, comparison: Comparison, sentences: list[str]) -> list[str]:
    """`sentences`, with a count straight after each claim that needs one. If the claim is made
    only on the Why? page, it is added here too."""
    said = list(sentences)
    for card, claims in _claims(view, comparison, said[0]).items():
        claim = next((each for each in claims if each in said), claims[0])
        if claim not in said:
            said.append(claim)
        said.insert(said.index(claim) + 1, whereabouts(view, card))
    return said


def _claims(view: View, comparison: Comparison, opening: str) -> dict[Card, list[str]]:
    """Each card that is called safe, or safer than it looks, with the sentences that may say so."""
    better, worse = comparison.choices(view)
    reason = comparison.reason
    claims: dict[Card, list[str]] = {}
    for lay, rival in ((better, worse), (worse, better)):
        if lay.taken or not _safer_than_it_looks(view, lay.card):
            continue
        if isinstance(reason, r.HigherStake):
            if lay is better:
                claims[lay.card] = [opening]
        elif lay.risk and not better.taken:
            claims[lay.card] = [outcome(lay), risk_taken(lay), risk_remains(lay)]
        elif not lay.risk and (not rival.gain or (reason and lay is better)):
            claims[lay.card] = [outcome(lay)]
    waits, instead = (worse, better) if reason or worse.gain > better.gain else (better, worse)
    if waits.gain and not waits.takers and better.card.rank != worse.card.rank:
        claims[waits.target] = [can_wait(waits, instead)]
    match reason:
        case r.WillKeep(other=card):
            claims[card] = [opening]
        case r.WorthMore(other=card) if _safer_than_it_looks(view, card):
            claims[card] = [opening]
        case r.Contested(other=card) | r.MoreTakers(other=card) if any(
            map(card.pairs_with, view.gone)
        ):
            claims[card] = [opening]
    return claims


def whereabouts(view: View, card: Card) -> str:
    places = (
        (_("{cards} already captured"), view.gone),
        (_("{cards} in your hand"), view.hand),
        (_("{cards} on the table"), view.table),
        (_("{cards} still to come"), (*view.unseen, *([view.bottom] if view.bottom else []))),
    )
    found = [
        text.format(cards=faces(matches))
        for text, cards in places
        if (matches := [each for each in cards if each != card and each.pairs_with(card)])
    ]
    # Translators: {places} is a list such as "9♥ 9♦ already captured; 9♠ in your hand".
    text = _("Cards that pair with {card}: {places}.")
    return text.format(card=card.face, places="; ".join(found))


def _safer_than_it_looks(view: View, card: Card) -> bool:
    """Whether a captured card would have won more by taking `card` than any unseen one can."""
    gone = filter(card.pairs_with, view.gone)
    return any(capture_points(view, taker, card) > stake(view, card) for taker in gone)
