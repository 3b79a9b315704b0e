"""One word of a question, and what can be asked of it or of a run of them."""

import re
from typing import NamedTuple

from tutor.teaching.questions.vocabulary import vocabulary
from tutor.wording.typed_cards import Mention

CARD, PLAYERS = "#", "@"
CODES = re.compile("(?:(?:10|[2-9atjqk])[shdc]|[rb]j)+|(?:[shdc](?:10|[2-9]))+|[shdc][ajqk]")


class Word(NamedTuple):
    """`typed` is its spelling, if that was mended."""

    text: str
    card: Mention | None = None
    capital: bool = False
    typed: str = ""


def is_suit(word: Word) -> bool:
    return word.card is not None and bool(word.card.suits) and not word.card.rank


def is_rank(word: Word) -> bool:
    return word.card is not None and not word.card.suits


def joined(words: tuple[Word, ...] | list[Word]) -> str:
    return "".join(f"{word.text} " for word in words)


def says(concept: str, words: list[Word]) -> int:
    """How many of the first `words` say `concept`."""
    found = vocabulary().patterns[concept].match(joined(words))
    return found[0].count(" ") if found else 0


def ends_with(concept: str, words: list[Word]) -> bool:
    return any(says(concept, words[at:]) == len(words) - at for at in range(len(words)))
