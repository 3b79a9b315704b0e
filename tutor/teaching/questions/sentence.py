"""From text to words, cards and numbers."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from tutor.teaching.questions.card_words import with_card_words
from tutor.teaching.questions.counting import with_counts
from tutor.teaching.questions.rewording import reworded
from tutor.teaching.questions.thai import thai_words
from tutor.teaching.questions.vocabulary import (
    CLAUSE,
    CYRILLIC,
    HAN,
    THAI,
    chinese_script,
    folded,
    vocabulary,
)
from tutor.teaching.questions.word import (
    CARD,
    CODES,
    Word,
    find_concepts,
    is_plural,
    is_rank,
    is_suit,
    says,
)
from tutor.wording.typed_cards import Mention, first_piece, tidied

MOST_MENDED = 12  # words, which bounds the work that one message can cause

_SPACED = re.compile(f"[A-Za-z0-9]+|[{CYRILLIC}{CYRILLIC.upper()}]+")
_THAI = re.compile(f"[{THAI}]+")
_HAN = re.compile(f"[{HAN}]")


@dataclass(frozen=True)
class Sentence:
    """A card's word is `CARD`, and a number of players is `PLAYERS`. `language` is empty unless
    it is clear, and is "zh" for Chinese that could be in either script. `spans` holds, for each
    concept, the places of the words that say it."""

    words: tuple[Word, ...]
    players: int
    language: str
    spans: dict[str, list[range]]

    @property
    def cards(self) -> tuple[Mention, ...]:
        return tuple(word.card for word in self.words if word.card is not None)

    @property
    def is_plain(self) -> bool:
        """Whether the vocabulary has every word."""
        listed = {at for spans in self.spans.values() for span in spans for at in span}
        others = (word.text for at, word in enumerate(self.words) if at not in listed)
        return all(vocabulary().languages(text) for text in others if is_word(text))


def normalised(text: str) -> str:
    return reworded(folded(tidied(text)))


def read_sentence(text: str) -> Sentence:
    words = list(_words(normalised(text)))
    language = "th" if _THAI.search(text) else _language(word.text for word in words)
    language = chinese_script(text) if _HAN.search(text) else language
    words, players = with_counts(with_card_words(words, language))
    whole = tuple(_whole_cards(words))
    concepts = (each for each in vocabulary().patterns if not each.startswith(CLAUSE))
    return Sentence(whole, players, language, find_concepts(whole, concepts))


def is_han(word: str) -> bool:
    return bool(_HAN.match(word))


def is_word(text: str) -> bool:
    """Whether it is all letters. To `isalpha`, Thai's vowel marks are not."""
    return text.isalpha() or bool(_THAI.match(text))


def _words(text: str) -> Iterator[Word]:
    at, mended = 0, 0
    language = _language(_SPACED.findall(text.lower()))
    while at < len(text):
        if thai := _THAI.match(text, at):
            spelling = thai[0]
            yield from (Word(word, _mention(word)) for word in thai_words(spelling))
        elif spaced := _SPACED.match(text, at):
            spelling, word = spaced[0], spaced[0].lower()
            typed, card = word, _mention(word)
            known = card is not None or vocabulary().languages(word) or CODES.fullmatch(word)
            if word.isalpha() and not known and mended < MOST_MENDED:
                mended += 1
                word = vocabulary().mended(word, language)
                card = _mention(word)
            yield Word(word, card, spelling.isupper(), typed if typed != word else "")
        elif piece := first_piece(text[at : at + 4]):
            spelling = piece.spelling
            yield Word(spelling, piece.card)
        elif (spelling := text[at]) == "\n":
            yield Word(";")
        elif spelling.isalpha() or spelling in ",;/|?¿.。、!★":
            yield Word(spelling)
        at += len(spelling)


def _mention(word: str) -> Mention | None:
    piece = first_piece(word)
    return piece.card if piece and piece.spelling == word else None


def _language(words: Iterable[str]) -> str:
    """Each word that only one language has is a vote. Empty unless one language wins clearly."""
    known = (vocabulary().languages(word) for word in words if len(word) > 1)
    votes = Counter(next(iter(each)) for each in known if len(each) == 1)
    (language, most), (_, second), *_rest = [*votes.most_common(), ("", 0), ("", 0)]
    return language if most >= 2 and most > 2 * second else ""


def _whole_cards(words: list[Word]) -> Iterator[Word]:
    """Join each rank to its suit or colour."""
    tied: list[Word] = []
    for word in words:
        if word.card is not None and len(tied) > 1 and says("of", tied[-1:]):
            first, chinese = tied[-2], is_han(tied[-1].text)
            suit, rank = (first, word) if chinese else (word, first)
            if is_suit(suit) and is_rank(rank) and suit.card and rank.card:
                tied[-2:] = [Word(CARD, rank.card.completed_by(suit.card))]
                continue
        tied.append(word)
    for are_halves, run in groupby(tied, lambda word: word.card is not None and word.text != CARD):
        if are_halves:
            parts = list(run)
            plurals = {word.card.rank for word in parts if word.card and is_plural(word)}
            paired = _paired([word.card for word in parts if word.card])
            yield from (Word(CARD, card, plural=card.rank in plurals) for card in paired)
        else:
            yield from run


def _paired(halves: list[Mention]) -> list[Mention]:
    """Pairs ranks with suits. If one is left over, every card must have its suit on the same side
    as the first card does: 梅花3 5 紅心7 has no 5♥."""
    for one_sided in (False, True):
        cards, waiting = [], None
        for half in halves:
            if waiting is None:
                waiting = half
            elif bool(waiting.suits) == bool(half.suits) or (
                one_sided and bool(waiting.suits) != bool(halves[0].suits)
            ):
                cards.append(waiting)
                waiting = half
            else:
                cards.append(waiting.completed_by(half))
                waiting = None
        cards += [] if waiting is None else [waiting]
        if 2 * len(cards) == len(halves):
            break
    return cards
