"""Numbers that count players or cards, told from those that are ranks."""

import re
from itertools import groupby

from engine.cards import JOKER
from tutor.teaching.questions.vocabulary import vocabulary
from tutor.teaching.questions.word import PLAYERS, Word, ends_with, is_rank, is_suit, joined, says
from tutor.wording.typed_cards import BLACK, RED, Mention

_NUMERAL = re.compile(
    "[0-9]+|two|three|four|five|six|dos|tres|cuatro|cinco|seis|bi|hiru|lau|bost|sei|[二兩三四五六七八九十]"
    "|สอง|สาม|สี่|ห้า|หก|แปด|สิบ|dua|tiga|empat|lima|enam|delapan|sepuluh|дв[ае]|три|четыре|пять|шесть"
)
# Where a counted noun has no plural ending.
_COUNTING = {"bi", "hiru", "lau", "dua", "tiga", "empat"}
_COLOURS = (Mention(suits=RED), Mention(suits=BLACK))
_PARTIES = {"two_of_us": 2, "three_of_us": 3, "four_of_us": 4, "five_of_us": 5}


def with_counts(words: list[Word]) -> tuple[list[Word], int]:
    """Also the number of players, or 0 if none is given."""
    words, players = _numbers(words)
    return (words, players) if players else _party(words)


def _party(words: list[Word]) -> tuple[list[Word], int]:
    """A number of players that is said without a numeral, as in "heads up"."""
    text = joined(words)
    for concept, players in _PARTIES.items():
        if found := vocabulary().patterns[concept].search(text):
            start, stop = (text.count(" ", 0, end) for end in found.span())
            return [*words[:start], Word(PLAYERS), *words[stop:]], players
    return words, 0


def _numbers(words: list[Word]) -> tuple[list[Word], int]:
    """Tell the numbers that count something from those that are ranks."""
    read, players, skip = list[Word](), 0, 0
    for at, word in enumerate(words):
        rest, before = words[at + 1 : at + 5], words[max(0, at - 3) : at]
        numeral = _NUMERAL.fullmatch(word.text) and not (before and _takes_rank(words, at - 1))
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


def _takes_rank(words: list[Word], at: int) -> bool:
    """Whether this is a suit that has not had its rank yet."""
    run = next(groupby(reversed(words[: at + 1]), lambda word: is_suit(word) or is_rank(word)))
    return is_suit(words[at]) and len(list(run[1])) % 2 == 1 and not _after_of(words, at)


def _after_of(words: list[Word], at: int) -> bool:
    return at > 0 and words[at - 1].text in ("of", "de")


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
    return plural or number.text in _COUNTING
