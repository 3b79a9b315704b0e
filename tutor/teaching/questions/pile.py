"""Adds up a pile of real cards."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Self

from engine import DECK, JOKERS, Cards, Rules
from engine.cards import JOKER, RANK_NAMES
from engine.rules import RED_FIVES
from tutor.teaching import guide
from tutor.teaching.questions.answers import Answer, no_jokers
from tutor.teaching.questions.by_players import for_each_count, with_each_count
from tutor.teaching.questions.real_table import Mentions
from tutor.wording.language import _
from tutor.wording.typed_cards import Mention
from tutor.wording.words import faces, points

_MOST_CARDS = len(DECK + JOKERS)


@dataclass(frozen=True)
class Pile:
    """`repeated` were named more often than the deck has them, and are in `cards` once.

    >>> pile = Pile.parse("AH Kr Kr AH 5")
    >>> print(pile, pile.repeated, pile.doubt(Rules(2)))
    AH KH KD 5 (<AH>,) 5
    """

    cards: Mentions = ()
    repeated: Cards = ()

    @classmethod
    def of(cls, mentions: Mentions) -> Self:
        """Cards with no suit get theirs when only one choice is left, as "two red kings" do."""
        counts, pile = Counter(mentions), cls()
        found: dict[Mention, Mentions] = {}
        for mention in sorted(counts, key=lambda each: len(each.cards)):
            free, count = pile.choices(mention), counts[mention]
            is_settled = count >= len(free)
            found[mention] = tuple(map(Mention.of, free)) if is_settled else (mention,) * count
            repeated = mention.cards if count > len(free) else ()
            pile = cls(pile.cards + found[mention], pile.repeated + repeated)
        cards = tuple(card for mention in counts for card in found[mention])
        return cls(cards[:_MOST_CARDS], tuple(dict.fromkeys(pile.repeated)))

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls.of(tuple(map(Mention.parse, text.split())))

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))

    def choices(self, mention: Mention) -> Cards:
        """The cards that `mention` could be, less those that the pile names in full."""
        return tuple(card for card in mention.cards if Mention.of(card) not in self.cards)

    def doubt(self, rules: Rules) -> Mention | None:
        """The first card that must be named more fully before its points are known."""
        for mention in dict.fromkeys(each for each in self.cards if not each.exact):
            values = {rules.value(card) for card in self.choices(mention) if card in rules.deck}
            if len(values) > 1 or not mention.rank:
                return mention
        return None

    def settled(self, doubt: Mention, answer: Mention | None) -> "Pile":
        """With `doubt` completed by `answer`, or left out if there is none."""
        at = self.cards.index(doubt)
        given = () if answer is None else (answer.completed_by(doubt),)
        return Pile.of(self.cards[:at] + given + self.cards[at + 1 :])

    def value(self, mention: Mention, rules: Rules) -> int:
        card = (self.choices(mention) or mention.cards)[0]
        return rules.value(card) if card in rules.deck else 0

    def total(self, rules: Rules) -> int:
        return sum(self.value(mention, rules) for mention in self.cards)


def added_up(pile: Pile, rules: Rules, *, players_known: bool) -> Answer:
    """The total and then its parts, for a pile with no `doubt`. Unless `players_known`, a total
    that depends on their number is given for each."""
    every = for_each_count(rules)
    # A black ace needs no suit with two players, so other numbers wait until they are asked for.
    needs_more = any(pile.doubt(game) for game in every)
    varies = needs_more or len(set(map(pile.total, every))) > 1
    games = [rules] if players_known or needs_more else every
    heading = with_each_count({game.players: points(pile.total(game)) for game in games})
    if not varies:
        # Translators: the sum of a pile of cards. {points} is as in "34 points".
        heading = [_("Total: {points}").format(points=points(pile.total(rules)))]
    elif len(games) > 1:
        heading = [_("It depends on the number of players."), *heading]
    return Answer([*heading, "", *_parts(pile, games), *_notes(pile, games)], by_players=varies)


def face(mention: Mention) -> str:
    return mention.cards[0].face if mention.exact else f"{RANK_NAMES.get(mention.rank, '')}❓"


def _parts(pile: Pile, games: list[Rules]) -> list[str]:
    """Cards that score alike share a line, so that a whole deck fits a screen."""
    alike: dict[tuple[int, ...], list[Mention]] = defaultdict(list)
    for mention in pile.cards:
        alike[tuple(pile.value(mention, game) for game in games)].append(mention)
    lines = []
    for values, cards in sorted(alike.items(), key=lambda each: each[0][::-1], reverse=True):
        texts = {
            game.players: _sum(cards, value) for game, value in zip(games, values, strict=True)
        }
        lines += with_each_count(texts) if len(set(values)) > 1 else [_sum(cards, values[0])]
    return lines


def _sum(cards: list[Mention], value: int) -> str:
    product = f"{len(cards)} × {value} = " if len(cards) > 1 and value else ""
    return f"{' '.join(map(face, cards))} = {product}{points(len(cards) * value)}"


def _notes(pile: Pile, games: list[Rules]) -> list[str]:
    notes = []
    if pile.repeated:
        # Translators: {cards} is one card or several, such as 3♥️.
        text = _("You named {cards} more than once. I counted each card once.")
        notes.append(text.format(cards=faces(pile.repeated)))
    if any(card.rank == JOKER for card in pile.cards) and not any(game.jokers for game in games):
        notes.append(no_jokers())
    bonus = guide.red_five_bonus(games[0])
    if bonus and all(Mention.of(card) in pile.cards for card in RED_FIVES):
        # Translators: it follows a rule about a bonus for both red fives.
        notes += [guide.red_fives(bonus), _("That is not in this total.")]
    return ["", *notes] if notes else []
