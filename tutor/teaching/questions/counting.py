"""Numbers that count players or cards, as opposed to ranks."""

import re
from collections.abc import Iterator

from engine.cards import JOKER
from tutor.teaching.questions.word import (
    PLAYERS,
    Word,
    ends_with,
    find_concepts,
    is_rank,
    is_suit,
    says,
)
from tutor.wording.typed_cards import BLACK, RED, Mention

_NUMERAL = re.compile(
    "[0-9]+|two|three|four|five|six|dos|tres|cuatro|cinco|seis|bi|hiru|lau|bost|sei|[二兩三四五六七八九十]"
    "|สอง|สาม|สี่|ห้า|หก|แปด|สิบ|dua|tiga|empat|lima|enam|delapan|sepuluh|дв[ае]|три|четыре|пять|шесть"
)
# Basque and Indonesian numerals, after which a noun has no plural ending.
_NUMERALS_WITHOUT_PLURAL = {"bi", "hiru", "lau", "dua", "tiga", "empat"}
_COLOURS = (Mention(suits=RED), Mention(suits=BLACK))
_PLAYER_PHRASES = {"two_of_us": 2, "three_of_us": 3, "four_of_us": 4, "five_of_us": 5}


def with_counts(words: list[Word]) -> tuple[list[Word], int]:
    """The words, with counts no longer read as ranks, and the number of players or 0."""
    words, players = _numbers(words)
    if players:
        return words, players
    # It may be said without a numeral, as in "heads up".
    for concept, spans in find_concepts(words, _PLAYER_PHRASES).items():
        if spans:
            start, stop = spans[0].start, spans[0].stop
            return [*words[:start], Word(PLAYERS), *words[stop:]], _PLAYER_PHRASES[concept]
    return words, 0


def _numbers(words: list[Word]) -> tuple[list[Word], int]:
    """Tell the numbers that count something from those that are ranks."""
    read, players, skip = list[Word](), 0, 0
    after_suit = set(_places_awaiting_rank(words))
    for at, word in enumerate(words):
        rest, before = words[at + 1 : at + 5], words[max(0, at - 3) : at]
        numeral = _NUMERAL.fullmatch(word.text) and at not in after_suit
        number = word.card.rank if word.card is not None else 0
        if skip:
            skip -= 1
        elif 1 < number <= 10 and ends_with("before_number", before) and not _starts_suit(rest):
            read.append(Word(str(number)))
        elif numeral and number and (size := says("people", rest)):
            players, skip = number, size
            read.append(Word(PLAYERS))
        elif numeral and number and ends_with("we_are", before) and not _starts_suit(rest):
            players = number
            read.append(Word(PLAYERS))
        elif numeral and (says("counted", rest) or _counts_cards(word, rest)):
            # 三張K reads as "3 K" does.
            skip = int(len(rest) > 1 and rest[0].text in "張個" and rest[1].card is not None)
            read.append(Word(str(number or word.text)))
        else:
            read.append(word)
    return read, players


def _places_awaiting_rank(words: list[Word]) -> Iterator[int]:
    """The place after each suit that has no rank yet."""
    halves = 0  # ranks and suits in a row
    for at, word in enumerate(words):
        halves = halves + 1 if is_suit(word) or is_rank(word) else 0
        follows_of = at > 0 and words[at - 1].text in ("of", "de")
        if is_suit(word) and halves % 2 == 1 and not follows_of:
            yield at + 1


def _starts_suit(words: list[Word]) -> bool:
    return any(map(is_suit, words[:2]))


def _counts_cards(number: Word, rest: list[Word]) -> bool:
    """As in "three kings", "two red 7s" and "hiru errege"."""
    if rest and rest[0].card == Mention(JOKER):
        return number.card == Mention(2)
    rest = rest[1:] if rest and rest[0].card in _COLOURS else rest
    if not (rest and is_rank(rest[0]) and number.card and number.card.rank <= 4):
        return False
    plural = rest[0].text.endswith("s") and rest[0].text not in ("dos", "tres", "seis", "as")
    plural = plural or bool(re.fullmatch("туза|короля|дамы|вал[еь]та|.*ки", rest[0].text))
    return plural or number.text in _NUMERALS_WITHOUT_PLURAL
