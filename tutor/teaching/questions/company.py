"""Words that are cards only in some company, such as "A", "as" and "7s"."""

import re
from collections.abc import Iterator
from functools import reduce

from engine.cards import ACE, JOKER
from tutor.teaching.questions.vocabulary import vocabulary
from tutor.teaching.questions.word import CARD, CODES, Word, is_rank, is_suit, says
from tutor.wording.typed_cards import Mention, first_half

# Everyday words, and parts of words, that are half of a card only beside the other half.
_SHY = {"one", "uno", "bat", "t", *"shdc", *"一麼幺心方桃梅磚圈勾"}
_RUSSIAN_INITIALS = {*"тавдк"}  # of ranks, and most are everyday words too
_PLURAL_SIGNS = {"are", "were", "do", "many", "any", "all", "both", "los", "cuantos"}


def in_company(words: list[Word], at: int, language: str) -> Iterator[Word]:
    """The word at `at` as its neighbours show it to be meant: a word, half a card, or cards."""
    word, text = words[at], words[at].text
    before = words[at - 1] if at else Word("")
    after, beyond, *_rest = [*words[at + 1 : at + 3], Word(""), Word("")]
    introduced = says("article", [before])
    among_codes = any(_is_code(w.text) and w.text != "as" for w in words if w is not word)
    suited = is_suit(before) or is_suit(beyond if says("of", [after]) else after)
    plain = Word(text)
    opening = before.text in "¿.!?"  # where any word has a capital
    only_cards = language not in ("", "en", "es", "eu")  # where "a" and "q" are no words
    foreign = language in ("es", "eu") and language not in vocabulary().languages(text)
    if word.card and foreign and (word.typed or text == "ace") and not suited:
        yield Word(word.typed or text)  # "queden" is no queen, nor "se ace" an ace
    elif text == "a":
        article = after.card is not None and after.text.isalpha() and len(after.text) > 1
        article = article and not (is_suit(after) and after.text.endswith("s"))
        article = article and not (is_suit(after) and word.capital and not opening)
        article = article and not (is_suit(after) and language == "eu")
        introduced = introduced and before.text != "that"
        acts = any(says(each, [after]) for each in ("take", "pair", "worth", "points", "and"))
        named = word.capital and (not opening or acts or not after.text.isalpha())
        ace = introduced or only_cards or ((named or suited) and not article)
        yield word if ace else plain
    elif text in _RUSSIAN_INITIALS:
        symbol = is_suit(after) and not after.text.isalpha()
        yield word if symbol or (word.capital and not (opening or after.capital)) else plain
    elif text == "as" and language == "id" and not among_codes:
        yield Word(text, Mention(ACE))
    elif text == "as" and not (word.capital or among_codes):
        spanish = language == "es" or after.text in ("y", "con")
        yield Word(text, Mention(ACE)) if introduced or spanish or suited else plain
    elif text == "q" and language != "en" and not only_cards:
        yield word if word.capital or introduced or suited or after.text == "" else plain
    elif text in _SHY and word.card is not None:
        paired = is_rank(before) or is_rank(after) if is_suit(word) else suited
        paired = is_suit(before) if text in "一麼" else paired and text != "bat"
        alone = len(words) == 1 and is_suit(word)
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
    listing = listing or any(says("hand", words[start:]) for start in range(at))
    return not (listing or words[at].capital) and not _PLURAL_SIGNS.isdisjoint(texts[:at])


def _is_code(word: str) -> bool:
    """Whether it is cards in notation. The Basque "da" is no ace of diamonds."""
    return bool(CODES.fullmatch(word)) and (word == "as" or not vocabulary().languages(word))
