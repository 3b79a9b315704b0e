"""Where a sentence puts each card. A card that it does not clearly put anywhere is asked about."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import groupby, pairwise

from tutor.teaching.questions.clauses import COUNTS, PLACES, Clause, Clauses, Mark
from tutor.teaching.questions.real_table import PARTS, Mentions, RealTable
from tutor.teaching.questions.sentence import Sentence
from tutor.wording.typed_cards import Mention

MOST_NAMED = 108  # cards: two decks, so that a card named twice is still pointed out
MOST_LISTS = 100  # of cards in one message. With more, the bot asks for the cards again
_REACH = 2  # words before a place word, within which "not" is said of it
_COUNT_REACH = 4  # words in the longest phrase such as "all of the"
_LONGEST_PLACE = 6  # words


class _Place(StrEnum):
    HAND = auto()
    TABLE = auto()
    GONE = auto()
    ELSEWHERE = auto()  # denied, hoped for, or in another's hand
    UNCLEAR = auto()
    UNSAID = auto()


@dataclass
class _Claim:
    """What one clause says. `said` holds its concepts, and `named` the place word among them."""

    clause: Clause
    place: _Place
    said: set[str]
    named: str
    is_plain: bool

    @property
    def is_firm(self) -> bool:
        return not self.said & {"asking", "supposed", "someone", "earlier"}


def described(sentence: Sentence) -> RealTable:
    """
    >>> from tutor.teaching.questions.sentence import read_sentence
    >>> print(described(read_sentence("hand 4h, table 6d, Ah is gone. Can I take the Kd?")))
    4H/6D/AH/KD
    """
    if _is_too_long(sentence) or not (sentence.cards or sentence.spans["empty"]):
        return RealTable()
    clauses = Clauses(sentence)
    claims = _claims(clauses)
    _place_bare_lists(claims, clauses)
    if all(each.place is _Place.UNSAID and each.is_plain and each.is_firm for each in claims):
        return RealTable(table=() if clauses.empty_table else None)  # they answer our question
    _doubt_weak_claims(claims)
    found = _gathered(claims, clauses)
    table = found[_Place.TABLE]
    return RealTable(
        found[_Place.HAND] or None,
        table if table or clauses.empty_table else None,
        found[_Place.GONE] or None,
        found[_Place.UNCLEAR],
        found[_Place.ELSEWHERE],
    )


def piled(sentence: Sentence) -> Mentions:
    """The cards to add up: those that the asker won, if the sentence also names others."""
    if _is_too_long(sentence):
        return ()
    clauses = Clauses(sentence)
    claims = _claims(clauses)
    says_won = any(each.place is _Place.GONE for each in claims)
    is_own = [_is_in_pile(each, says_won=says_won) for each in claims]
    has_own = any(is_own)  # if not, as in "my friend won...", the total is still wanted
    for claim, counts in zip(claims, is_own, strict=True):
        claim.place = _Place.GONE if counts or not has_own else _Place.ELSEWHERE
        claim.clause.unclear.clear()
    found = _gathered(claims, clauses)
    # Of "9♦ or 9♠", only the rank is sure.
    ranks = dict.fromkeys(card.rank for card in found[_Place.UNCLEAR])
    return (*found[_Place.GONE], *map(Mention, ranks))


def _is_too_long(sentence: Sentence) -> bool:
    are_cards = (word.card is not None for word in sentence.words if word.text != ",")
    lists = sum(is_card for is_card, _run in groupby(are_cards))
    return lists > MOST_LISTS or len(sentence.cards) > MOST_NAMED


def _is_in_pile(claim: _Claim, *, says_won: bool) -> bool:
    if claim.place is _Place.ELSEWHERE:
        return not claim.said & {"denied", "someone"}
    if claim.place is _Place.GONE:
        return "someone" not in claim.said
    # In "I have A♥, 9♦ in my pile", the list runs on into the cards that were won.
    is_apart = says_won and claim.named in ("hand", "table") and "too" not in claim.said
    return not is_apart or claim.clause.runs_on


def _claims(clauses: Clauses) -> list[_Claim]:
    claims: list[_Claim] = []
    starts = [*(each.before.start for each in clauses.all[1:]), len(clauses.words)]
    end = 0
    for clause, next_start in zip(clauses.all, starts, strict=False):
        # The clauses around it that have no cards of their own.
        earlier, later = range(end, clause.before.start), range(clause.after.stop, next_start)
        # "Should I play 3♥ instead of K♠" is a question to its end.
        runs_on = claims and not earlier and not clauses.opens_clause(clause.before)
        mood = claims[-1].said & {"asking", "supposed", "hoped"} if runs_on else set()
        claims.append(_claim(clauses, clause, earlier, later, mood))
        end = clause.after.stop
    return claims


def _claim(
    clauses: Clauses, clause: Clause, earlier: range, later: range, mood: set[str]
) -> _Claim:
    before, after = clauses.marks(clause.before), clauses.marks(clause.after)
    lead, sequel = clauses.marks(earlier), clauses.concepts(later)
    is_plain = clauses.is_plain(clause)
    if not _places(before + after) and _places(lead[-1:]) and lead[-1].stop == earlier.stop:
        before = lead[-1:] + before  # a heading, as in "on the table, 7♦"
    marks = _in_force(before) + after
    said = {mark.concept for mark in marks} | {"corrected"} & clauses.concepts(earlier)
    if "open_question" in said or [clauses.words[at].text for at in later[:1]] == ["?"]:
        said.add("asking")
    named = _named_place(before, after)
    said |= set() if named else mood
    if len(earlier) == 2 and clauses.concepts(earlier) == {"denied"}:  # "3♥, no, 4♥"
        said.add("corrected")
    if "hoped" in said:
        place = _Place.ELSEWHERE
    elif "denied" in said and "asking" not in said:
        place = _Place.ELSEWHERE if named or is_plain else _Place.UNCLEAR
    elif "someone" in said and named != "gone" and (named == "hand" or "holds" in said):
        place = _Place.ELSEWHERE if named != "table" else _Place.UNCLEAR
    elif not named and "supposed" in said and "asking" not in said:
        place = _Place.ELSEWHERE
    else:
        place = _Place(named or _Place.UNSAID)
    heads_next = _places(clauses.marks(later[-3:])) and later.stop < len(clauses.words) - 1
    if place in ("hand", "table") and sequel & {"gone", "denied"} == {"gone"} and not heads_next:
        clause.unclear.add(clause.cards[-1])  # "the table has K♦, but it was taken"
    if place in ("hand", "table") and len(clause.cards) == 1 and clauses.may_mislead(clause):
        place = _Place.UNCLEAR
    return _Claim(clause, place, said, named, is_plain)


def _places(marks: list[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark.concept in PLACES]


def _in_force(before: list[Mark]) -> list[Mark]:
    """Without the marks that were said of something else, earlier in a long clause."""
    place = max((mark.start for mark in _places(before)), default=0)
    own = max((mark.start for mark in before if mark.concept == "me"), default=0)
    request = max((mark.start for mark in before if mark.concept == "open_question"), default=0)
    return [
        mark
        for mark in before
        if not (mark.concept == "denied" and mark.stop + _REACH < place)
        and not (mark.concept == "someone" and mark.stop <= own)
        and not (mark.concept == "hoped" and mark.stop <= request)
    ]


def _named_place(before: list[Mark], after: list[Mark]) -> str:
    """The place word nearest to the cards, if those on its other side agree."""
    leading, trailing = ([mark.concept for mark in _places(each)] for each in (before, after))
    nearest = {*leading[-1:], *trailing[:1]}
    if "gone" in (*nearest, *trailing):
        return "gone"
    if len(nearest) > 1 or "gone" in leading:
        return _Place.UNCLEAR
    return nearest.pop() if nearest else ""


def _place_bare_lists(claims: list[_Claim], clauses: Clauses) -> None:
    """A list with no place word can only be the missing hand or table, or go on from the last."""
    given = {each.place for each in claims}
    for at, claim in enumerate(claims):
        if claim.place is not _Place.UNSAID:
            continue
        last = claims[at - 1] if at else None
        is_bare = claim.is_plain and claim.is_firm and not claim.said & {"corrected", "or"}
        if last is None:
            is_list = len(claim.clause.cards) > 1 and not claim.said & {"someone", "holds"}
            has_table = _Place.TABLE in given or clauses.empty_table or clauses.has_slash
            if (is_bare or is_list) and has_table and _Place.HAND not in given:
                claim.place = _Place.HAND
            elif is_bare and not has_table and _Place.HAND in given:
                claim.place = _Place.TABLE
        elif "corrected" in claim.said and last.place in PARTS:
            claim.place = last.place
        elif "but" in claim.said and "denied" in last.said and last.named and is_bare:
            claim.place = _Place(last.named)
        elif is_bare and last.place in PARTS:
            opening = [clauses.words[at].text for at in claim.clause.before[:1]]
            lacking = {_Place.HAND, _Place.TABLE} - given
            is_other = len(lacking) == 1 and last.place is not _Place.GONE
            if is_other and "too" not in claim.said and not clauses.empty_table:
                claim.place = lacking.pop()
            elif "too" in claim.said or opening == [";"]:
                claim.place = last.place
        given.add(claim.place)


def _doubt_weak_claims(claims: list[_Claim]) -> None:
    """A question or a supposition may set out a hand or a table, but may not add to one."""
    counts = Counter(each.place for each in claims)
    strong = {each.place for each in claims if each.is_firm}
    plain = {each.place for each in claims if each.is_firm and each.is_plain}
    for claim in claims:
        if claim.place is _Place.GONE:
            is_weak = bool(claim.said & {"asking", "supposed"})
        elif claim.place in PARTS and counts[claim.place] > 1:
            is_weak = not claim.is_firm or (not claim.is_plain and claim.place in plain)
            is_weak = is_weak or claim.place not in strong
        else:
            is_weak = (
                claim.place in PARTS and "earlier" in claim.said and "asking" not in claim.said
            )
        if is_weak:
            claim.place = _Place.UNCLEAR


def _gathered(claims: list[_Claim], clauses: Clauses) -> dict[_Place, Mentions]:
    """The cards of each place. What is said of a card later overrules what was said before."""
    cards: list[tuple[Mention, _Place]] = []
    # For each card, how far into `cards` its earlier places are withdrawn.
    withdrawn: dict[tuple[Mention, str], int] = {}
    seen: set[Mention] = set()
    for at, claim in enumerate(claims):
        new = _placed_cards(claim, clauses)
        if "corrected" in claim.said and claim.place in PARTS and "too" not in claim.said:
            earlier = len(claims[at - 1].clause.cards) if at else 0
            named = [card for card, _place in new]
            if not seen.issuperset(named):  # or else it only moves them
                _correct(cards, earlier, named, claim)
        for card, place in new:
            seen.add(card)
            for part in _overruled(claim, card, place):
                withdrawn[card, part] = len(cards)
        cards += new
    found: dict[_Place, list[Mention]] = {place: [] for place in _Place}
    for at, (card, place) in enumerate(cards):
        if at >= withdrawn.get((card, place), 0):
            found[place].append(card)
    known = {card for part in PARTS for card in found[_Place(part)]}
    absent = [card for card in dict.fromkeys(found[_Place.ELSEWHERE]) if card not in known]
    # "Should I take the king?" speaks again of a card that has its place.
    again = {card for each in {*known, *absent} for card in _ways_to_name(each)}
    loose = dict.fromkeys(found[_Place.UNCLEAR] + found[_Place.UNSAID])
    found[_Place.UNCLEAR] = [card for card in loose if card.rank and card not in again]
    found[_Place.ELSEWHERE] = absent
    return {place: tuple(each) for place, each in found.items()}


def _overruled(claim: _Claim, card: Mention, place: _Place) -> tuple[str, ...]:
    """The places that `card` leaves, if an earlier clause put it there."""
    if not card.exact or claim.said & {"asking", "supposed", "hoped"}:
        return ()
    if {"denied", "someone"} <= claim.said:  # "she does not have it"
        return ()
    if place in (_Place.HAND, _Place.TABLE):  # without a correction, it was named twice
        return PARTS if "corrected" in claim.said else ()
    if "denied" in claim.said and claim.named:
        return (claim.named,)
    is_remark = claim.is_plain or ("earlier" in claim.said and "someone" in claim.said)
    return () if place is _Place.UNSAID and is_remark else PARTS


def _placed_cards(claim: _Claim, clauses: Clauses) -> list[tuple[Mention, _Place]]:
    places, unclear = claim.clause.cards, set(claim.clause.unclear)
    for one, other in pairwise(places):
        if claim.place in PARTS and "or" in clauses.concepts(range(one, other)):
            unclear |= {one, other}
    return [
        (card, _Place.UNCLEAR if at in unclear else claim.place)
        for at in places
        for card in _cards(claim, clauses, at)
    ]


def _correct(
    cards: list[tuple[Mention, _Place]], count: int, new: list[Mention], claim: _Claim
) -> None:
    """Withdraws what `new` replaces among the last `count` of `cards`, or else doubts it."""
    start, ranks = max(0, len(cards) - count), {card.rank for card in new}
    old = [(card, place) for card, place in cards[start:] if card not in new]
    same = [at for at, (_card, place) in enumerate(old) if place is claim.place]
    alike = [at for at in same if old[at][0].rank in ranks]
    if len(new) == 1 and len(alike or same) == 1 and not claim.named:
        del old[(alike or same)[0]]
    else:
        for at in same if claim.named else alike or same[-len(new) :]:
            old[at] = (old[at][0], _Place.UNCLEAR)
    cards[start:] = old


def _ways_to_name(card: Mention) -> list[Mention]:
    colours = [each for each in ("HD", "SC") if card.suits and card.suits in each]
    return [card._replace(suits=suits) for suits in (card.suits, "", *colours)]


def _cards(claim: _Claim, clauses: Clauses, at: int) -> list[Mention]:
    """A count or a plural names several cards. They get their suits if no choice is left."""
    card = clauses.words[at].card
    assert card is not None
    if card.exact or not card.rank:
        return [card]
    free = [each for each in map(Mention.of, card.cards) if each not in clauses.named_in_full]
    count = _how_many(claim, clauses, at, len(free))
    return free if free and count == len(free) else [card] * (count or 1)


def _how_many(claim: _Claim, clauses: Clauses, at: int, free: int) -> int:
    """How many cards the word at `at` names, out of `free` that it could, or 0 if it is unsaid."""
    words, clause, is_gone = clauses.words, claim.clause, claim.place is _Place.GONE
    word, count = words[at], words[at - 1].text if at else ""
    following = [each.text for each in words[at + 1 : at + 3]]
    if following[1:] == ["ใบ"]:  # Thai counts after the card
        count = following[0]
    if count in COUNTS:
        return int(count)
    near = clauses.marks(range(max(0, at - _COUNT_REACH), at))
    said = {mark.concept for mark in near if mark.stop == at} - {"all_after"}
    if at == clause.cards[-1]:
        after = clause.after if is_gone and len(clause.cards) == 1 else clause.after[:1]
        said |= clauses.concepts(after) & {"all_after", "both", "other"}
    if "both" in said:
        return 2
    is_colour = word.card is not None and len(word.card.cards) == 2
    is_whole = word.plural and (is_gone or "other" in said or (is_colour and free == 2))
    if "some" not in said and (said & {"all", "all_after"} or is_whole):
        return free
    return int("other" in said)


def place_alone(sentence: Sentence) -> str:
    """The place that a few words with no card name, as "gone" does."""
    if sentence.cards or len(sentence.words) > _LONGEST_PLACE:
        return ""
    said = Clauses(sentence).concepts(range(len(sentence.words)))
    places = said & PLACES
    return min(places) if len(places) == 1 and not said & {"denied", "open_question"} else ""
