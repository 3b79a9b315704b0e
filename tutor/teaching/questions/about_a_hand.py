"""Answers about cards in one player's view. They are as secret as that player's hand."""

from engine import View
from tutor.advice import hints
from tutor.advice.recommendation import Advice
from tutor.teaching.questions.answers import no_jokers
from tutor.teaching.questions.real_table import Mentions
from tutor.wording.language import _
from tutor.wording.words import faces

MOST_JUDGED = 2


def why_not(advice: Advice, cards: Mentions) -> list[str]:
    """Judges playing the cards named or, if they are on the table, taking them."""
    view, moves = advice.view, []
    for mention in cards:
        played = [view.richest(card) for card in view.hand if card in mention.cards]
        taking = [move for move in view.moves if set(move.taken) & set(mention.cards)]
        moves += played or sorted(taking, key=view.rules.gain)[-1:]
    # Someone who names a rank, and is advised one card of it, is asking about the other.
    moves = [move for move in dict.fromkeys(moves) if move != advice.recommended] or moves[:1]
    if not moves:
        return [_("You hold no such card, and cannot take one from the table.")]
    return [line for move in moves[:MOST_JUDGED] for line in hints.judge(advice, move)]


def still_out(view: View, cards: Mentions) -> list[str]:
    if not cards:
        return hints.counter(view)
    asked = {card for mention in cards for card in mention.cards}
    if asked.isdisjoint(view.rules.deck):
        return [no_jokers()]
    places = {
        # Translators: cards that the player has not seen, in other hands or the stock.
        _("Unseen: {cards}"): view.unseen,
        _("Your hand: {cards}"): view.hand,
        _("Table: {cards}"): view.table,
        # Translators: cards that any player has won.
        _("Captured: {cards}"): view.gone,
        _("Bottom of the stock: {cards}"): (view.bottom,) if view.bottom else (),
    }
    found = {text: [card for card in place if card in asked] for text, place in places.items()}
    return [text.format(cards=faces(each)) for text, each in found.items() if each]
