"""What a message asks. It is better not to understand than to answer another question."""

from dataclasses import dataclass, field
from functools import lru_cache

from tutor.teaching.questions import MAX_CHARACTERS
from tutor.teaching.questions.real_table import Mentions, RealTable, described
from tutor.teaching.questions.sentence import Sentence, Word, is_han, read_sentence
from tutor.teaching.questions.topics import ABOUT_CARDS, ASKED, CUES, Topic
from tutor.teaching.questions.vocabulary import vocabulary

MOST_CARDS, MOST_NEAREST = 3, 4

_ASKING = {"what", "how", "how_many", "why", "who", "when", "can"}
_GRAMMAR = {"filler", "and", "of", "article", "counted", "we_are", "before_number", "not", "empty"}
# Seldom said of anything but a card game. Each excuses some words that we do not know.
_TELLING = {"card", "two_cards", "count", "cards", "pair", "suits", "flip", "dealer", "unseen"}
_TELLING |= {"layouts", "hand_size", "colour"}
_EXCUSED = 1.2
_HAN_WEIGHT = 0.6  # a Chinese character is about this much of a word


@dataclass(frozen=True)
class Question:
    """`topic` is None if it was not understood, and then `nearest` holds what may be meant.

    `asks`: it is put as a question. `fragment`: it has only cards, a number of players or "none",
    as the answer to a question of ours would. `empty`: it says "none". `of_the_game`: it has a
    word that is seldom said of anything else.
    """

    topic: Topic | None = None
    cards: Mentions = ()
    players: int = 0
    language: str = ""
    table: RealTable = field(default_factory=RealTable)
    nearest: tuple[Topic, ...] = ()
    asks: bool = False
    fragment: bool = False
    empty: bool = False
    of_the_game: bool = False


def understand(text: str) -> Question:
    """
    >>> question = understand("how much is the ace of spdes worth with 3 players?")
    >>> print(question.topic, *question.cards, question.players, question.language)
    value AS 3 en
    """
    if len(text) > MAX_CHARACTERS:
        return Question()
    sentence = read_sentence(text)
    spans = {concept: sentence.spans(concept) for concept in vocabulary().patterns}
    said = {concept for concept, found in spans.items() if found} | _facts(sentence)
    strange = _strangeness(sentence, {at for each in spans.values() for s in each for at in s})
    table = described(sentence)
    topic = _topic(said, sentence, table)
    excused = len(said & _TELLING)
    if topic is Topic.POSITION:  # a bare number is no sign of cards: "I have 3 kids"
        excused = 2 * sum(card.exact for card in sentence.cards) + ("two_cards" in said)
    if strange > _EXCUSED * excused:
        topic = None
    meaning = said - _GRAMMAR - _facts(sentence) - {"people", "many_alike"}
    fragment = not strange and bool(sentence.cards or said & {"count", "empty"})
    fragment = fragment and meaning <= {"table", "hand", "gone", "each", "can", "several", "lay"}
    # Chinese puts its question words anywhere.
    anywhere = sentence.language.startswith("zh")
    opens = any(anywhere or span.start == 0 for each in _ASKING for span in spans[each])
    cards = sentence.cards
    if topic in ABOUT_CARDS:
        named = [card for card in cards if card.rank] or cards
        cards = tuple(named[:MOST_CARDS]) if topic is not Topic.PAIRS or "card" in said else ()
    return Question(
        topic,
        cards,
        sentence.players,
        sentence.language,
        table,
        _nearest(said),
        asks=(opens and not strange) or any(word.text in "?¿" for word in sentence.words),
        fragment=fragment,
        empty="empty" in said,
        of_the_game=bool(said & _TELLING),
    )


def _facts(sentence: Sentence) -> set[str]:
    ranks = sum(bool(card.rank) for card in sentence.cards)
    facts = {
        "card": ranks > 0,
        "two_cards": ranks > 1,
        "three_cards": ranks > 2,
        "asking": not any(card.exact for card in sentence.cards)
        and (sentence.words[-1:] == (Word("?"),) or bool(sentence.spans("can"))),
        "colour": any(card.suits and not card.rank for card in sentence.cards),
        "count": sentence.players > 0,
    }
    return {fact for fact, holds in facts.items() if holds}


def _strangeness(sentence: Sentence, known: set[int]) -> float:
    """About how many of its words we do not know."""
    return sum(
        _HAN_WEIGHT if is_han(word.text) else 1
        for at, word in enumerate(sentence.words)
        if at not in known and word.text.isalpha() and not vocabulary().languages(word.text)
    )


def _topic(said: set[str], sentence: Sentence, table: RealTable) -> Topic | None:
    exact = sum(card.exact for card in sentence.cards)
    whole = bool(table.hand) and table.table is not None
    if whole and exact >= 2 and len(table.mentions) >= 3:
        return Topic.POSITION
    topic = next((topic for topic, cue in CUES if all(_terms(cue, said))), None)
    if topic in (None, Topic.ADVICE, Topic.LAY, Topic.LAYOUT, Topic.HELLO):
        placed = bool(sentence.cards) and bool(table.mentions or {"hand", "table"} <= said)
        if (placed and ("card" in said or table.mentions)) or exact >= 2:
            return Topic.POSITION
    return topic


def _terms(cue: str, said: set[str]) -> list[bool]:
    """Whether each term of the cue holds."""
    return [term.startswith("-") == said.isdisjoint(_concepts(term)) for term in cue.split()]


@lru_cache(maxsize=256)
def _concepts(term: str) -> frozenset[str]:
    return frozenset(term.lstrip("-").split("|"))


def _nearest(said: set[str]) -> tuple[Topic, ...]:
    """The topics whose cues come closest to holding, question words aside."""
    closeness: dict[Topic, float] = {}
    for topic, cue in CUES:
        needed = [_concepts(term) for term in cue.split() if not term.startswith("-")]
        met = sum(not (said - _ASKING).isdisjoint(term) for term in needed) / len(needed)
        if met and topic in ASKED:
            closeness[topic] = max(met, closeness.get(topic, 0))
    return tuple(sorted(closeness, key=lambda topic: -closeness[topic])[:MOST_NEAREST])
