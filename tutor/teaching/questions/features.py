"""What the classifier sees of a sentence. Cards are masked, so that a 7 teaches about a king."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise

from engine.cards import JOKER
from engine.rules import PLAYER_COUNTS
from tutor.teaching.questions.placing import described
from tutor.teaching.questions.real_table import RealTable
from tutor.teaching.questions.sentence import Sentence, is_han, is_word, read_sentence
from tutor.teaching.questions.vocabulary import HAN, THAI
from tutor.teaching.questions.word import CARD, PLAYERS, Word

# Groups of features. Each is scaled to its length, so that a long text weighs as a short one does.
Features = list[tuple[float, set[str]]]

_STEM = 5  # letters: words that share this many first letters count as one word
_NEARBY = 6  # words
_SPACE_NOT_WRITTEN = re.compile(f"(?<=[{HAN}{THAI}]) (?=[{HAN}{THAI}])")


@dataclass(frozen=True)
class Reading:
    """`concepts` are the vocabulary's, and `facts` are about the cards and players named."""

    sentence: Sentence
    table: RealTable
    concepts: frozenset[str]
    facts: frozenset[str]

    @property
    def said(self) -> frozenset[str]:
        return self.concepts | self.facts

    @property
    def stems(self) -> set[str]:
        return {word[:_STEM] for word in self._words}

    def features(self, familiar: Container[str]) -> Features:
        words = self._words
        mended = (word.text for word in self.sentence.words if word.typed)
        written = {*_SPACE_NOT_WRITTEN.sub("", " ".join(words)).split(), *mended}
        meant = sorted(self.said - {"filler", "no_card"})
        groups = {
            "letters": (1.0, (run for word in written for run in _letter_runs(word))),
            "words": (0.5, (*words, *map(" ".join, pairwise(["^", *words, "$"])))),
            "nearby": (0.5, _nearby_stems(words)),
            "fact": (0.3, self.facts),
            "concept": (0.6, (*self.concepts, *map(" ".join, combinations(meant, 2)))),
            "strange": (0.3, self._strangeness(familiar)),
        }
        named = [(size, {f"{k}:{name}" for name in names}) for k, (size, names) in groups.items()]
        return [(1.0, {"any"}), *named]

    @cached_property
    def _words(self) -> list[str]:
        return [_masked(word) for word in self.sentence.words if word.text not in "¿?!.。"]

    def _strangeness(self, familiar: Container[str]) -> Iterator[str]:
        """Words that no question about the game has used are the sign of other talk."""
        stems = self.stems
        count = sum(stem not in familiar for stem in stems)
        yield from (f"over {least}" for least in range(3) if count > least)
        yield from (f"over {part:.0%}" for part in (0.15, 0.3, 0.45) if count > part * len(stems))
        if not count:
            yield "none"


def read(text: str) -> Reading:
    sentence = read_sentence(text)
    table = described(sentence)
    concepts = frozenset(concept for concept, found in sentence.spans.items() if found)
    return Reading(sentence, table, concepts, _facts(sentence, table))


def _facts(sentence: Sentence, table: RealTable) -> frozenset[str]:
    ranks = sum(bool(card.rank) for card in sentence.cards)
    exact = sum(card.exact for card in sentence.cards)
    facts = {
        "card": ranks > 0,
        "no_card": ranks == 0,
        "two_cards": ranks > 1,
        "three_cards": ranks > 2,
        "joker": any(card.rank == JOKER for card in sentence.cards),
        "exact": exact > 0,
        "two_exact": exact > 1,
        "placed": bool(table.hand) and table.table is not None,
        "only_cards": all(word.card or not is_word(word.text) for word in sentence.words),
        "small_number": any(not c.suits and c.rank in PLAYER_COUNTS for c in sentence.cards),
        "asking": not exact
        and (sentence.words[-1:] == (Word("?"),) or bool(sentence.spans["can"])),
        "colour": any(card.suits and not card.rank for card in sentence.cards),
        "count": sentence.players > 0,
    }
    return frozenset(fact for fact, holds in facts.items() if holds)


def _masked(word: Word) -> str:
    if word.text == PLAYERS or word.card is None:
        return word.typed or word.text
    return CARD if word.card.rank else "%"


def _letter_runs(word: str) -> Iterator[str]:
    """Character n-grams let a word's other forms and misspellings count as it does."""
    marked = f" {word} "
    for size in (1, 2, 3) if is_han(word) else (2, 3, 4, 5):
        yield from (marked[at : at + size] for at in range(len(marked) - size + 1))


def _nearby_stems(words: list[str]) -> Iterator[str]:
    """Pairs of words that are near each other, in either order."""
    stems = [word[:_STEM] for word in words]
    pairs = {pair for gap in range(_NEARBY) for pair in zip(stems, stems[gap + 1 :], strict=False)}
    return (" ".join(sorted(pair)) for pair in pairs)
