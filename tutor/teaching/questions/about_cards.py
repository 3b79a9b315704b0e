"""Answers about the cards that a question names. Every figure and pairing is the engine's."""

from collections import defaultdict

from engine import Card, Move, Rules
from engine.cards import partner_rank
from engine.rules import RED_FIVES
from tutor.teaching import guide
from tutor.teaching.questions.by_players import for_each_count
from tutor.teaching.questions.real_table import Mentions
from tutor.wording.language import _
from tutor.wording.typed_cards import Mention
from tutor.wording.words import faces, points, why_legal


def values(cards: Mentions, rules: Rules) -> list[str]:
    lines, games = [], for_each_count(rules)
    for mention in dict.fromkeys(cards):
        # Cards share a line only if they always score alike, so that the lines can be compared.
        alike: dict[tuple[int, ...], list[Card]] = defaultdict(list)
        for card in mention.cards:
            values = (each.value(card) for each in games if card in each.deck)
            alike[tuple(values)].append(card)
        lines += [f"{faces(each)} = {points(rules.value(each[0]))}" for each in alike.values()]
    bonus = guide.red_five_bonus(rules)
    if bonus and any(RED_FIVES.intersection(mention.cards) for mention in cards):
        lines.append(guide.red_fives(bonus))
    return lines


def pairing(cards: Mentions) -> list[str]:
    partners = _partners(cards)
    suits = _("Suits never matter for capturing. Both cards go to your pile.")
    if len(cards) != 2:
        return [*partners, suits] if len(cards) == 1 else [exactly_one(), *partners]
    one, other = cards
    if why := _why_they_pair(one, other):
        # Translators: {card} and {other} are cards or ranks. {why} is as in "3 + 7 = 10".
        text = _("✅ {card} can take {other} ({why}), if that is on the table on your turn.")
        return [text.format(card=one.name, other=other.name, why=why), suits]
    # Translators: {card} and {other} are cards or ranks, such as 7♥️ or K.
    lines = [_("❌ {card} cannot take {other}.").format(card=one.name, other=other.name)]
    if one.rank < 10 and other.rank < 10:
        # Translators: a sum of two ranks, as in "7 + 7 = 14".
        text = _("A pair must make ten, and {one} + {other} = {sum}.")
        lines.append(text.format(one=one.rank, other=other.rank, sum=one.rank + other.rank))
    return [*lines, *partners]


def flipping(cards: Mentions) -> list[str]:
    """What comes of flipping one of `cards`, with the other on the table."""
    if len(cards) != 2:
        return _partners(cards)
    if not (why := _why_they_pair(*cards)):
        return pairing(cards)
    # Translators: {card} and {other} are cards or ranks. {why} is as in "3 + 7 = 10".
    text = _("✅ {card} and {other} pair ({why}). Flip one onto the other, and you win both.")
    return [text.format(card=cards[0].name, other=cards[1].name, why=why)]


def _why_they_pair(one: Mention, other: Mention) -> str:
    """Empty if they do not."""
    card, taken = one.cards[0], other.cards[0]
    return why_legal(Move(card, (taken,))) if card.pairs_with(taken) else ""


def _partners(cards: Mentions) -> list[str]:
    """A line for each rank among `cards`, which says what it pairs with."""
    # Translators: {rank} and {partner} are ranks, such as 7 or K. {why} is as in "7 + 3 = 10".
    text = _("{rank} pairs only with {partner} ({why}).")
    ranks = {Mention(card.rank): Mention(partner_rank(card.rank)) for card in cards}
    return [
        text.format(rank=rank.name, partner=partner.name, why=_why_they_pair(rank, partner))
        for rank, partner in ranks.items()
    ]


def exactly_one() -> str:
    return _("A card takes one table card, and never a sum of several.")
