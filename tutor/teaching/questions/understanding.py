"""What a message asks. It is better not to understand than to answer another question."""

import re
from dataclasses import dataclass, field, replace

from engine.cards import ACE, JOKER
from engine.rules import PLAYER_COUNTS
from tutor.teaching.questions.classifier import Chances, trained
from tutor.teaching.questions.features import Reading, read
from tutor.teaching.questions.placing import piled, place_alone
from tutor.teaching.questions.real_table import Mentions, RealTable
from tutor.teaching.questions.sentence import normalised
from tutor.teaching.questions.topics import ABOUT_CARDS, ABOUT_HOUSE_RULES, ASKED, Topic
from tutor.wording.language import LANGUAGES, _, speaking
from tutor.wording.typed_cards import BLACK, Mention, is_too_long

MAX_CHARACTERS = 1000
MOST_CARDS, MOST_NEAREST = 3, 4
SURE = 0.88  # the least chance at which a topic is answered, chosen by cross-validation
NEAR = 0.01  # the least chance at which a topic is offered as a button

_QUESTION_WORDS = {"what", "how", "how_many", "why", "who", "when", "can"}
# Concepts that are rare in talk about anything but a card game.
_GAME_CONCEPTS = {"card", "count", "cards", "pair", "suits", "flip", "dealer", "unseen", "layouts"}
_GAME_CONCEPTS |= {"hand_size", "colour"}
# The only concepts that a bare answer to one of our own questions may have.
_IN_FRAGMENTS = {"filler", "and", "of", "article", "counted", "we_are", "before_number", "not"}
_IN_FRAGMENTS |= {"empty", "people", "two_alike", "many_alike", "table", "hand", "gone", "each"}
_IN_FRAGMENTS |= {"can", "several", "lay"}
_PRESET_NAMES = {
    "mainland": "mainland|大[陸陆]|[內内]地|[ck]ontinental|материк|tiongkok|daratan|แผ่นดินใหญ่",
    "taiwan": "taiw[aá]n|[台臺][灣湾]|тайван|ไต้หวัน",
    "thai": r"\bthai|泰[國国式]|tailand|таиланд|\bтайск|(?:แบบ|กติกา)ไทย",
}


@dataclass(frozen=True)
class Question:
    """`topic` is None if it was not understood, and then `nearest` holds what may be meant.

    `asks`: it is put as a question. `fragment`: it has only cards, a number of players or "none",
    as the answer to a question of ours would. `empty`: it says "none". `of_the_game`: it has a
    word that is seldom said of anything else. `preset`: the rules that it names, if any.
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
    preset: str = ""
    pile: Mentions = ()  # its cards, if they are or may be a pile to add up
    place: str = ""  # where a card is, if it says only that


def understand(text: str) -> Question:
    """
    >>> question = understand("how much is the ace of spdes worth with 3 players?")
    >>> print(question.topic, *question.cards, question.players, question.language)
    value AS 3 en
    """
    if is_over_limit(text):
        return Question()
    reading = read(text)
    question = interpret(reading, trained().chances(reading))
    if question.topic in ABOUT_HOUSE_RULES:  # "is Thai scoring on?" asks about the rules in force
        return question
    named = (preset for preset, names in _PRESET_NAMES.items() if re.search(names, text.lower()))
    return replace(question, preset=next(named, ""))


def is_over_limit(text: str) -> bool:
    """The cheap check comes first, so that the full rewriting never sees a long text."""
    return is_too_long(text, MAX_CHARACTERS) or len(normalised(text)) > MAX_CHARACTERS


def warm_up() -> None:
    """Load the vocabulary, the classifier and every catalogue, so that no question has to wait."""
    for language in LANGUAGES:
        with speaking(language):
            understand(_(ASKED[Topic.TURN]))


def interpret(reading: Reading, chances: Chances, sure: float = SURE) -> Question:
    sentence, said = reading.sentence, reading.said
    plain = sentence.is_plain
    fragment = plain and reading.concepts <= _IN_FRAGMENTS
    fragment = fragment and bool(sentence.cards or said & {"count", "empty"})
    topic = _topic(reading, chances, sure)
    near = (each for each, chance in chances.items() if chance >= NEAR)
    # These languages put their question words anywhere.
    anywhere = sentence.language.startswith(("zh", "th", "id"))
    question_words = (span for each in _QUESTION_WORDS for span in sentence.spans[each])
    opens = any(anywhere or span.start == 0 for span in question_words)
    cards, players = _number_as_players(topic, sentence.cards, sentence.players)
    if topic is Topic.PAIRS and len(cards) == 1 and "two_alike" in said:
        cards *= 2
    return Question(
        topic,
        _asked_about(topic, cards),
        players,
        sentence.language,
        reading.table,
        tuple(each for each in near if each and each in ASKED)[:MOST_NEAREST],
        asks=(opens and (plain or bool(topic))) or any(w.text in "?¿" for w in sentence.words),
        fragment=fragment,
        pile=piled(sentence) if topic is Topic.ADD_UP or fragment else (),
        place=place_alone(sentence),
        empty="empty" in said,
        of_the_game=bool(said & _GAME_CONCEPTS),
    )


def _topic(reading: Reading, chances: Chances, sure: float) -> Topic | None:
    if {"placed", "two_exact"} <= reading.facts and len(reading.table.named) >= 3:
        return Topic.POSITION
    topic, chance = next(iter(chances.items()))
    return topic if chance >= sure and reading.stems else None


def _number_as_players(topic: Topic | None, cards: Mentions, players: int) -> tuple[Mentions, int]:
    """A bare number counts the players where it can be nothing else: "what is par with four?"."""
    numbers = [card for card in cards if card.rank in PLAYER_COUNTS and not card.suits]
    black_ace = any(card.rank == ACE and card.suits and card.suits in BLACK for card in cards)
    varies = black_ace or any(card.rank == JOKER for card in cards)
    depends = topic in (Topic.TARGET, Topic.HAND_SIZE) or (topic is Topic.VALUE and varies)
    if players or len(numbers) != 1 or not depends:
        return cards, players
    return tuple(card for card in cards if card not in numbers), numbers[0].rank


def _asked_about(topic: Topic | None, cards: Mentions) -> Mentions:
    if topic not in ABOUT_CARDS:
        return cards
    named = [card for card in cards if card.rank]
    if topic is Topic.STILL_OUT:  # the one answer that a suit or colour alone changes
        named = named or list(cards)
    # A rank said again, as in "is the 9♥ 9 or 10", is the same card.
    if topic not in (Topic.PAIRS, Topic.FLIP):
        first = {card.rank: at for at, card in reversed(list(enumerate(named)))}
        named = [card for at, card in enumerate(named) if card.suits or first[card.rank] == at]
    if topic is Topic.VALUE and named and named[0].suits:  # in that example, the 10 is points
        named = [card for card in named if card != Mention(10)]
    return tuple(named[:MOST_CARDS])
