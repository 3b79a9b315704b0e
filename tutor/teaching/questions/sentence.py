"""From text to words, cards and numbers. "A", "7s" and "three" are cards only in some company."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import groupby
from typing import NamedTuple

from engine.cards import ACE, JOKER
from tutor.teaching.questions.thai import thai_words
from tutor.teaching.questions.vocabulary import (
    CYRILLIC,
    HAN,
    THAI,
    chinese_script,
    folded,
    vocabulary,
)
from tutor.wording.typed_cards import BLACK, RED, Mention, first_half, tidied

CARD, PLAYERS = "#", "@"
MOST_MENDED = 12  # words, which bounds the work that one message can cause

_SPACED = re.compile(f"[A-Za-z0-9]+|[{CYRILLIC}{CYRILLIC.upper()}]+")
_THAI = re.compile(f"[{THAI}]+")
_HAN = re.compile(f"[{HAN}]")
_CODES = re.compile("(?:(?:10|[2-9atjqk])[shdc]|[rb]j)+|(?:[shdc](?:10|[2-9]))+|[shdc][ajqk]")
_NUMERAL = re.compile(
    "[0-9]+|two|three|four|five|six|dos|tres|cuatro|cinco|seis|bi|hiru|lau|bost|sei|[二兩三四五六七八九十]"
    "|สอง|สาม|สี่|ห้า|หก|แปด|สิบ|dua|tiga|empat|lima|enam|delapan|sepuluh|дв[ае]|три|четыре|пять|шесть"
)
# Everyday words, and parts of words, that are half of a card only beside the other half.
_SHY = {"one", "uno", "bat", "t", *"shdc", *"一麼幺心方桃梅磚圈勾"}
_RUSSIAN_INITIALS = {*"тавдк"}  # of ranks, and most are everyday words too
# Where a counted noun has no plural ending.
_COUNTING = {"bi", "hiru", "lau", "dua", "tiga", "empat"}
_RANK_NEXT = "(?= ?[0-9AJQKajqk二三四五六七八九十尖老])"
_BASQUE_NUMBER = "bi(?!ak)|hiru|lau|bost|sei|zazpi|zortzi|bederatzi|hamarr"
# Put into plainer words before reading.
_REWORDED = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r"(?i)\b([2-9])(p\b|pl|pp|pe|ju|jo|way)": r"\1 \2",
        "撿紅點|紅點": "遊戲",  # the game's name is no colour
        "กบดำกบแดง|ไชนีสเท็น": "เกม",
        r"(?i)китайск\w+ десятк\w+": "игра",
        "(?:ยี่|สาม|สี่|ห้า|หก|เจ็ด|แปด)สิบ": " 99 ",
        r"(?i)\b(?:dua|tiga|empat|enam|tujuh|delapan) (?:puluh|belas)\b": "99",
        r"(?i)\bhati-hati\b": "awas",  # "careful", and no hearts
        r"(?i)(?<=[a-z0-9])(?<!\b(?:pu|ha|ta|na))-?nya\b": "",
        "(?<![心桃塊片花紅黑])[二三四]十|一百[零一二三四五六七八九十]*": "99",  # no cards
        "(?i)(?<![a-z])jqk(?![a-z])": "J,Q,K",
        # Nicknames of ranks.
        "皮蛋|圈圈|圈兒": "Q",
        "丁[鉤勾]兒?|[鉤勾]子": "J",
        "煙仔|(?<=[扇心磚花紅黑])煙": "A",
        # A Chinese typo is a character that sounds the same.
        f"([黑紅])[逃淘陶套濤掏討]{_RANK_NEXT}": r"\1桃",
        f"[紅宏洪虹][心新星芯欣辛]{_RANK_NEXT}": "紅心",
        f"[方芳放房][塊快筷會片篇偏騙]{_RANK_NEXT}": "方塊",
        f"[梅美每莓沒煤眉玫枚草][花華化話畫]{_RANK_NEXT}": "梅花",
        r"(?i)\bas(a|ak|arekin)\b": r"bateko\1",
        r"(?i)\btrebole?z?ko\b": "hirustako",
        r"(?i)\b(bi|hiru|lau|bost)e?ko (?=partida|joko)": r"\1 lagun ",
        # Basque may name a card without -ko, though "biak" is "both".
        rf"(?i)\b({_BASQUE_NUMBER})(a|ak|arekin)\b": r"\1ko\2",
    }.items()
]
_COLOURS = (Mention(suits=RED), Mention(suits=BLACK))
_PLURAL_SIGNS = {"are", "were", "do", "many", "any", "all", "both", "los", "cuantos"}
_PARTIES = {"two_of_us": 2, "three_of_us": 3, "four_of_us": 4, "five_of_us": 5}


class Word(NamedTuple):
    """`typed` is its spelling, if that was mended."""

    text: str
    card: Mention | None = None
    capital: bool = False
    typed: str = ""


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
        text = _joined(self.words)
        return [
            range(text.count(" ", 0, found.start()), text.count(" ", 0, found.end()))
            for found in vocabulary().patterns[concept].finditer(text)
        ]


def read_sentence(text: str) -> Sentence:
    words = list(_words(folded(tidied(text))))
    language = "th" if _THAI.search(text) else _language(word.text for word in words)
    language = chinese_script(text) if _HAN.search(text) else language
    words = [word for at in range(len(words)) for word in _in_company(words, at, language)]
    words, players = _numbers(words)
    words, players = (words, players) if players else _party(words)
    return Sentence(tuple(_whole_cards(words)), players, language)


def is_han(word: str) -> bool:
    return bool(_HAN.match(word))


def is_word(text: str) -> bool:
    """Whether it is all letters. To `isalpha`, Thai's vowel marks are not."""
    return text.isalpha() or bool(_THAI.match(text))


def _words(text: str) -> Iterator[Word]:
    at, mended = 0, 0
    for pattern, plain in _REWORDED:
        text = pattern.sub(plain, text)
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
    return bool(_CODES.fullmatch(word)) or _named(word) is not None


def _is_code(word: str) -> bool:
    """Whether it is cards in notation. The Basque "da" is no ace of diamonds."""
    return bool(_CODES.fullmatch(word)) and (word == "as" or not vocabulary().languages(word))


def _language(words: Iterable[str]) -> str:
    known = (vocabulary().languages(word) for word in words if len(word) > 1)
    votes = Counter(next(iter(each)) for each in known if len(each) == 1)
    (language, most), (_, second), *_rest = [*votes.most_common(), ("", 0), ("", 0)]
    return language if most >= 2 and most > 2 * second else ""


def _in_company(words: list[Word], at: int, language: str) -> Iterator[Word]:
    """The word at `at` as its neighbours show it to be meant: a word, half a card, or cards."""
    word, text = words[at], words[at].text
    before = words[at - 1] if at else Word("")
    after, beyond, *_rest = [*words[at + 1 : at + 3], Word(""), Word("")]
    introduced = _says("article", [before])
    among_codes = any(_is_code(w.text) and w.text != "as" for w in words if w is not word)
    suited = _is_suit(before) or _is_suit(beyond if _says("of", [after]) else after)
    plain = Word(text)
    opening = before.text in "¿.!?"  # where any word has a capital
    only_cards = language not in ("", "en", "es", "eu")  # where "a" and "q" are no words
    foreign = language in ("es", "eu") and language not in vocabulary().languages(text)
    if word.card and foreign and (word.typed or text == "ace") and not suited:
        yield Word(word.typed or text)  # "queden" is no queen, nor "se ace" an ace
    elif text == "a":
        article = after.card is not None and after.text.isalpha() and len(after.text) > 1
        article = article and not (_is_suit(after) and after.text.endswith("s"))
        article = article and not (_is_suit(after) and word.capital and not opening)
        article = article and not (_is_suit(after) and language == "eu")
        introduced = introduced and before.text != "that"
        acts = any(_says(each, [after]) for each in ("take", "pair", "worth", "points", "and"))
        named = word.capital and (not opening or acts or not after.text.isalpha())
        ace = introduced or only_cards or ((named or suited) and not article)
        yield word if ace else plain
    elif text in _RUSSIAN_INITIALS:
        symbol = _is_suit(after) and not after.text.isalpha()
        yield word if symbol or (word.capital and not (opening or after.capital)) else plain
    elif text == "as" and language == "id" and not among_codes:
        yield Word(text, Mention(ACE))
    elif text == "as" and not (word.capital or among_codes):
        spanish = language == "es" or after.text in ("y", "con")
        yield Word(text, Mention(ACE)) if introduced or spanish or suited else plain
    elif text == "q" and language != "en" and not only_cards:
        yield word if word.capital or introduced or suited or after.text == "" else plain
    elif text in _SHY and word.card is not None:
        paired = _is_rank(before) or _is_rank(after) if _is_suit(word) else suited
        paired = _is_suit(before) if text in "一麼" else paired and text != "bat"
        alone = len(words) == 1 and _is_suit(word)
        yield word if paired or alone else plain
    elif word.card == Mention(JOKER):
        yield Word(CARD, word.card)  # whole, so that it takes no other card's suit
    elif text == "1" and not suited:
        yield Word(text, Mention(ACE))
    elif re.fullmatch("[0-9]+s", text) and (half := first_half(text)) and _plural(words, at):
        yield Word(text, half[1])
    elif text == "ah" and at == 0 and not (word.capital or among_codes or len(words) == 1):
        yield plain
    elif _is_code(text):
        for code in re.findall("(?:10|.){2}", text):
            halves = (half[1] for half in map(first_half, re.findall("[rb]j|10|.", code)) if half)
            yield Word(CARD, reduce(Mention.completed_by, halves))
    elif re.fullmatch("[0-9]{1,2}[a-z]|[shdc][0-9]{1,2}", text) or (
        among_codes and re.fullmatch("[jqk][a-z]", text) and not vocabulary().languages(text)
    ):
        yield Word(CARD, Mention())  # a card, mistyped
    else:
        yield word


def _plural(words: list[Word], at: int) -> bool:
    """Whether the "7s" at `at` is sevens, and not the seven of spades."""
    if at and words[at - 1].text in ("red", "black", "two", "three", "four", "2", "3", "4"):
        return True
    texts = [word.text for word in words]
    listing = "/" in texts or any(_is_code(text) and text[-1] != "s" for text in texts)
    listing = listing or any(_says("hand", words[start:]) for start in range(at))
    return not (listing or words[at].capital) and not _PLURAL_SIGNS.isdisjoint(texts[:at])


def _party(words: list[Word]) -> tuple[list[Word], int]:
    """A number of players that is said without a numeral, as in "heads up"."""
    text = _joined(words)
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
        elif 1 < number <= 10 and _ends_with("before_number", before) and not _starts_suit(rest):
            read.append(Word(str(number)))
        elif numeral and number and (size := _says("people", rest)):
            players, skip = number, size
            read.append(Word(PLAYERS))
        elif numeral and number and _ends_with("we_are", before) and not _starts_suit(rest):
            players = number
            read.append(Word(PLAYERS))
        elif numeral and (_says("counted", rest) or _counts_cards(word, rest)):
            # 三張K reads as "3 K" does.
            skip = int(len(rest) > 1 and rest[0].text in "張個" and rest[1].card is not None)
            read.append(Word(str(number or word.text)))
        else:
            read.append(word)
    return read, players


def _takes_rank(words: list[Word], at: int) -> bool:
    """Whether this is a suit that has not had its rank yet."""
    run = next(groupby(reversed(words[: at + 1]), lambda word: _is_suit(word) or _is_rank(word)))
    return _is_suit(words[at]) and len(list(run[1])) % 2 == 1 and not _after_of(words, at)


def _after_of(words: list[Word], at: int) -> bool:
    return at > 0 and words[at - 1].text in ("of", "de")


def _starts_suit(words: list[Word]) -> bool:
    return any(map(_is_suit, words[:2]))


def _counts_cards(number: Word, rest: list[Word]) -> bool:
    """As in "three kings", "two red 7s" and "hiru errege"."""
    if rest and rest[0].card == Mention(JOKER):
        return number.card == Mention(2)
    rest = rest[1:] if rest and rest[0].card in _COLOURS else rest
    if not (rest and _is_rank(rest[0]) and number.card and number.card.rank <= 4):
        return False
    plural = rest[0].text.endswith("s") and rest[0].text not in ("dos", "tres", "seis", "as")
    plural = plural or bool(re.fullmatch("туза|короля|дамы|вал[еь]та|.*ки", rest[0].text))
    return plural or number.text in _COUNTING


def _whole_cards(words: list[Word]) -> Iterator[Word]:
    """Join each rank to its suit or colour."""
    tied: list[Word] = []
    for word in words:
        if len(tied) > 1 and _says("of", tied[-1:]):
            first, chinese = tied[-2], is_han(tied[-1].text)
            suit, rank = (first, word) if chinese else (word, first)
            if _is_suit(suit) and _is_rank(rank) and suit.card and rank.card:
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


def _is_suit(word: Word) -> bool:
    return word.card is not None and bool(word.card.suits) and not word.card.rank


def _is_rank(word: Word) -> bool:
    return word.card is not None and not word.card.suits


def _joined(words: tuple[Word, ...] | list[Word]) -> str:
    return "".join(f"{word.text} " for word in words)


def _says(concept: str, words: list[Word]) -> int:
    """How many of the first `words` say `concept`."""
    found = vocabulary().patterns[concept].match(_joined(words))
    return found[0].count(" ") if found else 0


def _ends_with(concept: str, words: list[Word]) -> bool:
    return any(_says(concept, words[at:]) == len(words) - at for at in range(len(words)))
