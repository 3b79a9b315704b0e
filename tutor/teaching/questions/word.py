"""One word of a question, and tests on words."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from tutor.teaching.questions.vocabulary import vocabulary
from tutor.wording.typed_cards import Mention

CARD, PLAYERS = "#", "@"
CODES = re.compile("(?:(?:10|[2-9atjqk])[shdc]|[rb]j)+|(?:[shdc](?:10|[2-9]))+|[shdc][ajqk]")
_PLURAL = re.compile(".+s|тузы|короли|дамы|валеты|.+ки")


class Word(NamedTuple):
    """`typed` is the original spelling, if a typo was mended."""

    text: str
    card: Mention | None = None
    capital: bool = False
    typed: str = ""
    plural: bool = False  # of a whole card, as in "red aces"


def is_suit(word: Word) -> bool:
    return word.card is not None and bool(word.card.suits) and not word.card.rank


def is_rank(word: Word) -> bool:
    return word.card is not None and not word.card.suits


def is_plural(word: Word) -> bool:
    """Whether it is a rank in the plural. Basque's plural is also its singular subject."""
    is_singular = word.text in ("dos", "tres", "seis", "as")
    return is_rank(word) and not is_singular and bool(_PLURAL.fullmatch(word.text))


def _joined(words: Sequence[Word]) -> str:
    return "".join([f"{word.text} " for word in words])


def find_concepts(words: Sequence[Word], concepts: Iterable[str]) -> dict[str, list[range]]:
    """For each concept, the places of the words that say it, each time that it is said."""
    text, patterns = _joined(words), vocabulary().patterns
    starts = accumulate((len(word.text) + 1 for word in words), initial=0)
    place = {start: at for at, start in enumerate(starts)}
    return {
        concept: [range(place[m.start()], place[m.end()]) for m in patterns[concept].finditer(text)]
        for concept in concepts
    }


def says(concept: str, words: list[Word]) -> int:
    """How many of the first `words` say `concept`."""
    found = vocabulary().patterns[concept].match(_joined(words))
    return found[0].count(" ") if found else 0


def ends_with(concept: str, words: list[Word]) -> bool:
    """Whether the last of `words` say `concept`."""
    text, pattern = _joined(words), vocabulary().patterns[concept]
    at = 0
    while (found := pattern.search(text, at)) and found.end() < len(text):
        at = found.start() + 1
    return bool(found and found[0])
