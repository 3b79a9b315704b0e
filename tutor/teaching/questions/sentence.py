"""From text to words, cards and numbers."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from tutor.teaching.questions.company import in_company
from tutor.teaching.questions.counting import with_counts
from tutor.teaching.questions.rewording import reworded
from tutor.teaching.questions.thai import thai_words
from tutor.teaching.questions.vocabulary import (
    CYRILLIC,
    HAN,
    THAI,
    chinese_script,
    folded,
    vocabulary,
)
from tutor.teaching.questions.word import CARD, CODES, Word, is_rank, is_suit, joined, says
from tutor.wording.typed_cards import Mention, first_half, tidied

MOST_MENDED = 12  # words, which bounds the work that one message can cause

_SPACED = re.compile(f"[A-Za-z0-9]+|[{CYRILLIC}{CYRILLIC.upper()}]+")
_THAI = re.compile(f"[{THAI}]+")
_HAN = re.compile(f"[{HAN}]")


@dataclass(frozen=True)
class Sentence:
    """A card's word is `CARD`, and a number of players is `PLAYERS`. `language` is empty unless
    it is clear, and is "zh" for Chinese that could be in either script."""

    words: tuple[Word, ...]
    players: int
    language: str

    @property
    def cards(self) -> tuple[Mention, ...]:
        return tuple(word.card for word in self.words if word.card is not None)

    def spans(self, concept: str) -> list[range]:
        """The words that say `concept`, each time that it is said."""
        text = joined(self.words)
        return [
            range(text.count(" ", 0, found.start()), text.count(" ", 0, found.end()))
            for found in vocabulary().patterns[concept].finditer(text)
        ]


def read_sentence(text: str) -> Sentence:
    words = list(_words(folded(tidied(text))))
    language = "th" if _THAI.search(text) else _language(word.text for word in words)
    language = chinese_script(text) if _HAN.search(text) else language
    words = [word for at in range(len(words)) for word in in_company(words, at, language)]
    words, players = with_counts(words)
    return Sentence(tuple(_whole_cards(words)), players, language)


def is_han(word: str) -> bool:
    return bool(_HAN.match(word))


def is_word(text: str) -> bool:
    """Whether it is all letters. To `isalpha`, Thai's vowel marks are not."""
    return text.isalpha() or bool(_THAI.match(text))


def _words(text: str) -> Iterator[Word]:
    at, mended = 0, 0
    text = reworded(text)
    language = _language(_SPACED.findall(text.lower()))
    while at < len(text):
        if thai := _THAI.match(text, at):
            spelling = thai[0]
            yield from (Word(word, _named(word)) for word in thai_words(spelling, vocabulary()))
        elif spaced := _SPACED.match(text, at):
            spelling, word = spaced[0], spaced[0].lower()
            if word.isalpha() and not (vocabulary().languages(word) or _spells_cards(word)):
                mended += 1
                word = vocabulary().mended(word, language) if mended <= MOST_MENDED else word
            typed = spelling.lower()
            yield Word(word, _named(word), spelling.isupper(), typed if typed != word else "")
        elif half := first_half(text[at : at + 4]):
            spelling = half[0]
            yield Word(*half)
        elif (spelling := text[at]) == "\n":
            yield Word(";")
        elif spelling.isalpha() or spelling in ",;/|?¿.。、!":
            yield Word(spelling)
        at += len(spelling)


def _named(word: str) -> Mention | None:
    half = first_half(word)
    return half[1] if half and half[0] == word else None


def _spells_cards(word: str) -> bool:
    return bool(CODES.fullmatch(word)) or _named(word) is not None


def _language(words: Iterable[str]) -> str:
    known = (vocabulary().languages(word) for word in words if len(word) > 1)
    votes = Counter(next(iter(each)) for each in known if len(each) == 1)
    (language, most), (_, second), *_rest = [*votes.most_common(), ("", 0), ("", 0)]
    return language if most >= 2 and most > 2 * second else ""


def _whole_cards(words: list[Word]) -> Iterator[Word]:
    """Join each rank to its suit or colour."""
    tied: list[Word] = []
    for word in words:
        if len(tied) > 1 and says("of", tied[-1:]):
            first, chinese = tied[-2], is_han(tied[-1].text)
            suit, rank = (first, word) if chinese else (word, first)
            if is_suit(suit) and is_rank(rank) and suit.card and rank.card:
                tied[-2:] = [Word(CARD, rank.card.completed_by(suit.card))]
                continue
        tied.append(word)
    for halves, run in groupby(tied, lambda word: word.card is not None and word.text != CARD):
        if halves:
            paired = _paired([word.card for word in run if word.card is not None])
            yield from (Word(CARD, card) for card in paired)
        else:
            yield from run


def _paired(halves: list[Mention]) -> list[Mention]:
    """If a half is left over, suits keep to their first side: 梅花3 5 紅心7 has no 5♥."""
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
