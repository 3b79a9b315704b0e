"""Decides from its neighbours whether a word such as "A", "as" or "7s" means a card."""

import re
from collections.abc import Iterator
from functools import cached_property, reduce

from engine.cards import ACE, JOKER
from tutor.teaching.questions.vocabulary import vocabulary
from tutor.teaching.questions.word import CARD, CODES, Word, is_rank, is_suit, says
from tutor.wording.typed_cards import Mention, first_piece

# Everyday words, and parts of words, that are a rank only beside a suit, or a suit beside a rank.
_NEED_OTHER_HALF = {"one", "uno", "bat", "t", *"shdc", *"一麼幺心方桃梅磚圈勾"}
_RUSSIAN_RANK_INITIALS = {*"тавдк"}  # most of them are also everyday words
_LANGUAGES_WITH_WORD_A = ("", "en", "es", "eu")  # in the others, "a" and "q" can only be cards
_JUST_BEFORE_PLURAL = {"red", "black", "two", "three", "four", "2", "3", "4"}
_SOMEWHERE_BEFORE_PLURAL = {"are", "were", "do", "many", "any", "all", "both", "los", "cuantos"}
_LONGEST_HAND_PHRASE = 8  # words
_NO_WORD = Word("")


class Message:
    """The words of a message. Facts about all of them are found once, and not for each word."""

    def __init__(self, words: list[Word], language: str) -> None:
        self.words, self.language = words, language
        # The places of cards in notation, such as "7h". "As" is too common a word to count.
        self._codes = {at for at, w in enumerate(words) if w.text != "as" and _is_code(w.text)}

    def word(self, at: int) -> Word:
        """An empty word if `at` is beyond either end."""
        return self.words[at] if 0 <= at < len(self.words) else _NO_WORD

    def has_other_code(self, at: int) -> bool:
        return len(self._codes) > (at in self._codes)

    def follows_article(self, at: int) -> bool:
        return bool(says("article", [self.word(at - 1)]))

    def starts_sentence(self, at: int) -> bool:
        return self.word(at - 1).text in "¿.!?"

    def has_suit(self, at: int) -> bool:
        suit_at = at + 2 if says("of", [self.word(at + 1)]) else at + 1
        return is_suit(self.word(at - 1)) or is_suit(self.word(suit_at))

    def is_plural(self, at: int) -> bool:
        """Whether the "7s" at `at` is sevens, and not the seven of spades."""
        if self.word(at - 1).text in _JUST_BEFORE_PLURAL:
            return True
        return at in self._plural_places and not self.words[at].capital

    @cached_property
    def _plural_places(self) -> range:
        """After a word such as "many", and before any list of cards has begun."""
        words = self.words
        if any(w.text == "/" for w in words) or any(words[n].text[-1] != "s" for n in self._codes):
            return range(0)
        places = range(len(words))
        signs = (at for at in places if words[at].text in _SOMEWHERE_BEFORE_PLURAL)
        hands = (at for at in places if says("hand", words[at : at + _LONGEST_HAND_PHRASE]))
        return range(next(signs, len(words)) + 1, next(hands, len(words)) + 1)


def with_card_words(words: list[Word], language: str) -> list[Word]:
    message = Message(words, language)
    return [word for at in range(len(words)) for word in _meaning(message, at)]


def _meaning(message: Message, at: int) -> Iterator[Word]:
    """The word at `at` as an everyday word, a rank, a suit, or whole cards."""
    word, text = message.words[at], message.words[at].text
    if _is_card_in_wrong_language(message, at):
        yield Word(word.typed or text)
    elif not _is_card_word(message, at):
        yield Word(text)
    elif (text == "as" and _as_is_any_ace(message, at)) or (
        text == "1" and not message.has_suit(at)
    ):
        yield Word(text, Mention(ACE))
    elif word.card == Mention(JOKER):
        yield Word(CARD, word.card)  # a whole card, so that it takes no other card's suit
    elif re.fullmatch("[0-9]+s", text) and message.is_plural(at) and (rank := first_piece(text)):
        yield Word(text, rank.card)
    elif _is_code(text):
        for code in re.findall("(?:10|.){2}", text):
            pieces = filter(None, map(first_piece, re.findall("[rb]j|10|.", code)))
            yield Word(CARD, reduce(Mention.completed_by, (piece.card for piece in pieces)))
    elif _is_mistyped_code(message, at):
        yield Word(CARD, Mention())
    else:
        yield word


def _is_card_word(message: Message, at: int) -> bool:
    """False if the word at `at` is spelled like a card, but is an everyday word here."""
    word, text = message.words[at], message.words[at].text
    before, after = message.word(at - 1), message.word(at + 1)
    alone = len(message.words) == 1
    if text == "a":
        return message.language not in _LANGUAGES_WITH_WORD_A or _a_is_ace(message, at)
    if text in _RUSSIAN_RANK_INITIALS:
        before_symbol = is_suit(after) and not after.text.isalpha()
        odd_capital = word.capital and not (message.starts_sentence(at) or after.capital)
        return before_symbol or odd_capital
    if text == "q" and message.language in _LANGUAGES_WITH_WORD_A and message.language != "en":
        return word.capital or not after.text or message.follows_article(at) or message.has_suit(at)
    if text == "as" and not (word.capital or message.has_other_code(at)):
        not_english = message.language in ("es", "id") or after.text in ("y", "con")
        return not_english or message.follows_article(at) or message.has_suit(at)
    if text == "ah" and at == 0:
        return word.capital or alone or message.has_other_code(at)
    if text in _NEED_OTHER_HALF and word.card is not None:
        if is_suit(word):
            return alone or is_rank(before) or is_rank(after)
        return is_suit(before) if text in "一麼" else text != "bat" and message.has_suit(at)
    return True


def _a_is_ace(message: Message, at: int) -> bool:
    word, after = message.words[at], message.word(at + 1)
    if message.follows_article(at) and message.word(at - 1).text != "that":
        return True
    odd_capital = word.capital and not message.starts_sentence(at)
    if after.card is not None and after.text.isalpha() and len(after.text) > 1:
        # "A king" and "a heart" have an article, but "a hearts" is the ace.
        ace = after.text.endswith("s") or odd_capital or message.language == "eu"
        return is_suit(after) and ace
    is_subject = any(says(each, [after]) for each in ("take", "pair", "worth", "points", "and"))
    named = odd_capital or (word.capital and (is_subject or not after.text.isalpha()))
    return named or message.has_suit(at)


def _as_is_any_ace(message: Message, at: int) -> bool:
    """Otherwise "as" is the ace of spades."""
    if {message.word(at - 1).text, message.word(at - 2).text} & {"semua", "seluruh", "kedua"}:
        return True  # Indonesian for "all" and "both"
    is_word = message.language == "id" or not message.words[at].capital
    return is_word and not message.has_other_code(at)


def _is_card_in_wrong_language(message: Message, at: int) -> bool:
    """The Spanish "queden" is not a mistyped "queen", and "se ace" has no ace."""
    word, language = message.words[at], message.language
    return (
        word.card is not None
        and (bool(word.typed) or word.text == "ace")
        and language in ("es", "eu")
        and language not in vocabulary().languages(word.text)
        and not message.has_suit(at)
    )


def _is_mistyped_code(message: Message, at: int) -> bool:
    text = message.words[at].text
    if re.fullmatch("[jqk][a-z]", text):
        return message.has_other_code(at) and not vocabulary().languages(text)
    return bool(re.fullmatch("[0-9]{1,2}[a-z]|[shdc][0-9]{1,2}", text))


def _is_code(word: str) -> bool:
    """Whether `word` is cards in notation. The Basque word "da" is not the ace of diamonds."""
    return bool(CODES.fullmatch(word)) and (word == "as" or not vocabulary().languages(word))
