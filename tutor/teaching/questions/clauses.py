"""Splits a sentence into clauses, each with one list of cards and the words said of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from tutor.teaching.questions.sentence import Sentence, is_han, is_word
from tutor.teaching.questions.vocabulary import CLAUSE, vocabulary
from tutor.teaching.questions.word import find_concepts

COUNTS = ("2", "3", "4")  # as in "two kings"
PLACES = frozenset({"hand", "table", "gone"})
QUESTIONS = frozenset({"asking", "open_question"})

_STOPS = frozenset(",;.。!?¿/|")
_CONJUNCTIONS = frozenset({"then", "but"})
_VERBS = frozenset({"is", "is_one"})
# After a list, these take its last cards from the place that was named before it.
_UNSETTLING = frozenset({"denied", "hoped", "supposed", "earlier", "someone"})
# Before a list, these cover all of it, as in "no K♦ or K♠ on the table".
_COVERING = frozenset({"gone", "denied", "hoped", "someone"})
# Words within a longer phrase of these kinds mean nothing alone: "left the table", "nothing but".
_WHOLE_PHRASES = QUESTIONS | {"gone", "only", "corrected", "someone", "hoped"}
_SUBJECT_REACH = 2  # words before a place word that may say whose it is
_EMPTY_REACH = 3  # words between "nothing" and "table"


class _Join(IntEnum):
    """What is between two cards of a list, from the closest tie to the loosest."""

    NOTHING = 0
    LIST_COMMA = 1
    AND = 2
    COMMA = 3
    COMMA_AND = 4


class Mark(NamedTuple):
    """Words that say one concept, such as "hand" or "denied"."""

    start: int
    stop: int
    concept: str


@dataclass
class Clause:
    """`cards` are places in the sentence. Those in `unclear` may belong to another clause."""

    cards: list[int]
    before: range
    after: range
    unclear: set[int] = field(default_factory=set)
    runs_on: bool = False  # its list goes on in the next clause


class Clauses:
    def __init__(self, sentence: Sentence) -> None:
        self.words = sentence.words
        self.empty_table = False
        self.named_in_full = {card for card in sentence.cards if card.exact}
        self._marks: list[list[Mark]] = [[] for _word in self.words]
        self._joining = {at for span in sentence.spans["and"] for at in span}
        self._joining |= {at for at, word in enumerate(self.words) if word.text in COUNTS}
        # The places of the words whose effect we know.
        self._known = self._joining | {at for at, w in enumerate(self.words) if not is_word(w.text)}
        marks = _marks(sentence)
        slashes = [at for at, word in enumerate(self.words) if word.text in "/|"]
        self.has_slash = bool(slashes) and all(mark.concept != "table" for mark in marks)
        if self.has_slash:  # it stands for the word "table"
            marks.append(Mark(slashes[0], slashes[0] + 1, "table"))
        for mark in self._without_empty_table(marks, sentence):
            self._marks[mark.start].append(mark)
            self._known.update(range(mark.start, mark.stop))
        self.all = [each for clause in self._one_for_each_list() for each in self._cut(clause)]

    def marks(self, words: range) -> list[Mark]:
        """The marks that start among `words`, in order."""
        return [mark for at in words for mark in self._marks[at]]

    def concepts(self, words: range) -> set[str]:
        return {mark.concept for mark in self.marks(words)}

    def opens_clause(self, words: range) -> bool:
        """Whether `words` start with a stop or a conjunction."""
        has_stop = any(self.words[at].text in _STOPS for at in words[:1])
        return has_stop or bool(self.concepts(words[:1]) & _CONJUNCTIONS)

    def is_plain(self, clause: Clause) -> bool:
        """Whether it has no word that we do not know the effect of."""
        return self._known.issuperset((*clause.before, *clause.after))

    def may_mislead(self, clause: Clause) -> bool:
        """Whether a word that we have never met stands by its place word, as in "the table lost
        the K♦" and "Bob is holding it". In Chinese, a character is too little to tell by."""
        marks = self.marks(clause.before) + self.marks(clause.after)
        starts = [mark.start for mark in marks if mark.concept in PLACES]
        if not starts or any(mark.concept == "me" for mark in marks):
            return False
        first = max(clause.before.start, min(starts[0] - _SUBJECT_REACH, clause.cards[0]))
        near = range(first, max(starts[-1], clause.cards[0]))
        texts = (self.words[at].text for at in near if at not in self._known)
        return any(not (is_han(text) or vocabulary().languages(text)) for text in texts)

    def _without_empty_table(self, marks: list[Mark], sentence: Sentence) -> Iterator[Mark]:
        """The "table" of "nothing on the table" is not said of any card."""
        ends = {at for at, w in enumerate(self.words) if w.text in _STOPS} | {len(self.words)}
        ends |= {
            m.start for m in marks if m.concept in {"hand", "linking", "then", "denied", *QUESTIONS}
        }
        stopless = {at for at, w in enumerate(self.words) if w.text not in ",;.。" and not w.card}
        empty = {at: span for span in sentence.spans["empty"] for at in span}
        used: set[int] = set()
        for mark in (each for each in marks if each.concept == "table"):
            for at in range(mark.start - _EMPTY_REACH, mark.stop + _EMPTY_REACH):
                if span := empty.get(at):
                    both = range(min(span.start, mark.start), max(span.stop, mark.stop))
                    if both.stop in ends and stopless.issuperset(both):
                        used.update(both)
        self.empty_table = bool(used)
        self._known |= used
        return (mark for mark in marks if mark.start not in used)

    def _lists(self) -> list[list[int]]:
        """The places of the cards, in runs joined only by commas and "and"."""
        between = self._joining | {at for at, w in enumerate(self.words) if w.text in ",、"}
        lists: list[list[int]] = []
        for at, word in enumerate(self.words):
            if word.card is None or (not word.card.rank and len(word.card.suits) == 2):
                continue
            if lists and between.issuperset(range(lists[-1][-1] + 1, at)):
                lists[-1].append(at)
            else:
                lists.append([at])
        return lists

    def _one_for_each_list(self) -> list[Clause]:
        lists = self._lists()
        edges = [-1, *(at for cards in lists for at in (cards[0], cards[-1])), len(self.words)]
        gaps = [range(last + 1, first) for last, first in pairwise(edges)][::2]
        shares = [self._at_stops(gap, inner=0 < at < len(lists)) for at, gap in enumerate(gaps)]
        # Where nothing ends a clause, the last place word shows if they follow their cards.
        ends_with_place = [False] * len(gaps)
        for at in reversed(range(1, len(gaps))):
            if share := shares[at]:
                ends_with_place[at] = bool(PLACES & self.concepts(self._statement(share[0])))
            else:
                ends_with_place[at] = ends_with_place[at + 1]
        clauses, before = [], shares[0][1] if shares[0] else gaps[0]
        for at, cards in enumerate(lists, start=1):
            after, following = shares[at] or self._shared(gaps[at], before, ends_with_place[at])
            clauses.append(Clause(cards, before, self._statement(after)))
            before = following
        return clauses

    def _at_stops(self, gap: range, *, inner: bool) -> tuple[range, range] | None:
        """The words of `gap` up to the first end of a clause, and those from the last. None if it
        is between two lists, and nothing in it ends a clause."""
        stops = [at for at in gap if self.words[at].text in _STOPS]
        if inner and not stops:
            stops = [mark.start for mark in self.marks(gap) if mark.concept in _CONJUNCTIONS][-1:]
        if not stops:
            return None if inner else (gap, gap)
        return range(gap.start, stops[0]), range(stops[-1], gap.stop)

    def _shared(self, gap: range, before: range, places_follow: bool) -> tuple[range, range]:
        """Shares out the words between two lists, when nothing shows where the clause ends."""
        places = [mark for mark in self.marks(gap) if mark.concept in PLACES]
        if not places:
            return gap[:0], gap
        first = places[0]
        others = [m for m in places if m.concept != first.concept and m.start >= first.stop]
        is_bare = not PLACES & self.concepts(before)
        has_verb = _VERBS & self.concepts(gap[:1])
        is_anothers = "someone" in self.concepts(range(gap.start, first.start))
        follows = is_bare and (places_follow or first.concept == "hand")
        is_of_first_list = has_verb or (others and not is_anothers) or follows
        cut = min(first.stop, gap.stop) if is_of_first_list else gap.start
        return range(gap.start, cut), range(cut, gap.stop)

    def _statement(self, after: range) -> range:
        """Without a question or another clause that follows it."""
        ends = (m.start for m in self.marks(after) if m.concept in QUESTIONS | _CONJUNCTIONS)
        return range(after.start, next(ends, after.stop))

    def _cut(self, clause: Clause) -> Iterator[Clause]:
        """One list may run across two clauses, as in "table 6♦ A♠, A♥ is gone"."""
        cards, after = clause.cards, clause.after
        joins = [self._join(range(one + 1, other)) for one, other in pairwise(cards)]
        loosest = max(joins, default=_Join.NOTHING)
        cuts = [at for at, join in enumerate(joins, start=1) if join == loosest]
        has_comma = loosest >= _Join.COMMA
        is_asked = "asking" in self._next_concepts(after)  # "..., K♦ should I take it?"
        if not (joins and self._is_two_clauses(clause, loosest, cuts, is_asked=is_asked)):
            if has_comma and "denied" in self.concepts(clause.before):
                clause.unclear = set(cards[cuts[0] :])  # "not A♥, A♦" does not deny both
            ends_asking = [word.text for word in self.words[cards[-1] + 1 :][:1]] == ["?"]
            if loosest is _Join.COMMA and cuts == [len(joins)] and ends_asking:
                clause.unclear.add(cards[-1])  # "table K♠, K♦?" may ask about the K♦
            yield clause
            return
        said, is_one = self.concepts(after), "is_one" in self.concepts(after[:1])
        may_be_many = said & {"hand", "table"} or (said & _COVERING and not is_one)
        if is_one if loosest else not may_be_many:
            cuts = [len(joins)]
        first, last = cuts[0], cuts[-1]
        unclear = set(cards[first:last])
        if last == 1 and loosest and not (has_comma or is_one) and said & _COVERING:
            unclear = {cards[0]}  # "the table's K♦ and K♠ are gone"
        between = range(cards[last - 1] + 1, cards[last])
        yield Clause(cards[:last], clause.before, between[:0], unclear, runs_on=True)
        yield Clause(cards[last:], between, range(after.start, after.stop + is_asked))

    def _is_two_clauses(
        self, clause: Clause, loosest: _Join, cuts: list[int], *, is_asked: bool
    ) -> bool:
        """Whether the words after a list may say something else than those before it."""
        before, said = self.concepts(clause.before), self.concepts(clause.after)
        has_comma, has_verb = loosest >= _Join.COMMA, self.concepts(clause.after[:1]) & _VERBS
        if not before & (PLACES | _COVERING):  # "A♠ and 7♦, and 9♥ and 3♣ are face up"
            is_inner = loosest is _Join.COMMA_AND and cuts[-1] < len(clause.cards) - 1
            return is_inner and bool(said & PLACES)
        if before & _COVERING and not (has_comma or has_verb):
            return False
        has_unknown = not self._known.issuperset(clause.after)
        if is_asked or said & _UNSETTLING or (has_unknown and has_comma):
            return True
        if said & PLACES:
            return not said & PLACES <= before
        is_request = "open_question" in self._next_concepts(clause.after)
        return (has_unknown and not is_request) or bool(has_verb and clause.after[1:])

    def _next_concepts(self, words: range) -> set[str]:
        return self.concepts(range(words.stop, len(self.words))[:1])

    def _join(self, between: range) -> _Join:
        texts = {self.words[at].text for at in between}
        has_and = bool(self.concepts(between) & {"then", "too"} or texts & {*"和跟與及"})
        if "," in texts:
            return _Join.COMMA_AND if has_and else _Join.COMMA
        if has_and:
            return _Join.AND
        return _Join.LIST_COMMA if "、" in texts else _Join.NOTHING


def _marks(sentence: Sentence) -> list[Mark]:
    words = sentence.words
    found = find_concepts(words, (c for c in vocabulary().patterns if c.startswith(CLAUSE)))
    found |= {place: sentence.spans[place] for place in PLACES}
    marks = []
    for name, spans in found.items():
        concept = name.removeprefix(CLAUSE).replace("taken", "gone")
        for span in spans:
            # A phrase may take in a card, which is no part of the mark.
            own = [at for at in span if words[at].card is None]
            marks.append(Mark(own[0], own[-1] + 1, concept))
    marks.sort(key=lambda mark: (mark.start, -mark.stop, mark.concept))
    kept, whole = [], Mark(0, 0, "")
    for mark in marks:
        is_inside = mark.stop <= whole.stop and mark[:2] != whole[:2]
        if not is_inside or mark.concept in _VERBS:
            kept.append(mark)
        if mark.concept in _WHOLE_PHRASES and mark.stop > whole.stop:
            whole = mark
    return kept
