"""A game with real cards, as far as someone has described it."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, replace
from itertools import accumulate, product
from typing import NamedTuple, Self

from engine import DECK, JOKERS, Cards, Rules, View
from engine.cards import JOKER
from tutor.teaching.questions.sentence import Sentence
from tutor.wording.typed_cards import Mention

Mentions = tuple[Mention, ...]
PARTS = ("hand", "table", "gone")
MOST_LISTS = 6  # with more lists than this, each takes the label before it
_TOO_MANY_CARDS = len(DECK + JOKERS) + 1
_COUNTS = ("2", "3", "4")


@dataclass(frozen=True)
class RealTable:
    """A part is None until it has been given.

    >>> str(RealTable.parse("3H K/-/-").given(RealTable(), (Mention(suits="S"),)))
    '3H KS/-/-'
    """

    hand: Mentions | None = None
    table: Mentions | None = None
    gone: Mentions | None = None

    @classmethod
    def parse(cls, text: str) -> Self:
        parts = text.split("/")[: len(PARTS)] if text else []
        return cls(*(None if p == "-" else tuple(map(Mention.parse, p.split())) for p in parts))

    def __str__(self) -> str:
        return "/".join("-" if part is None else " ".join(map(str, part)) for part in self.parts)

    @property
    def parts(self) -> tuple[Mentions | None, ...]:
        return self.hand, self.table, self.gone

    @property
    def mentions(self) -> Mentions:
        return tuple(card for part in self.parts for card in part or ())

    @property
    def doubt(self) -> Mention | None:
        """The first card that was not named in full."""
        return next((card for card in self.mentions if not card.exact), None)

    @property
    def repeated(self) -> Cards:
        counts = Counter(card for card in self.mentions if card.exact)
        return tuple(card.cards[0] for card, count in counts.items() if count > 1)

    @property
    def complete(self) -> bool:
        return bool(self.hand) and self.table is not None and self.doubt is None

    def view(self, rules: Rules) -> View:
        """Raises `GameError` if no deal could come to this. A joker that `rules` lack shows that
        the table plays another game: the one with jokers for that many players."""
        if not rules.jokers and any(card.rank == JOKER for card in self.mentions):
            houses = (h for h in Rules.PRESETS.values() if rules.players in h.player_counts)
            games = (Rules(rules.players, house) for house in houses)
            rules = next((game for game in games if game.jokers), rules)
        hand, table, gone = (tuple(card.cards[0] for card in part or ()) for part in self.parts)
        return View.from_table(rules, hand, table, gone=gone)

    def given(self, labelled: "RealTable", loose: Mentions) -> "RealTable":
        """With the `labelled` parts replaced, and `loose` cards as whatever was asked for."""
        pairs = zip(self.parts, labelled.parts, strict=True)
        table = RealTable(*(old if new is None else new for old, new in pairs))
        if not loose:
            return table
        if table.doubt is not None:
            return table._resolved(loose)
        return replace(table, table=loose) if table.hand else replace(table, hand=loose)

    def _resolved(self, loose: Mentions) -> "RealTable":
        """Each of `loose` completes the next card in doubt. The rest go after the last of those,
        up to a limit, so that message after message cannot grow a description without end."""
        doubts = sum(not card.exact for card in self.mentions)
        answers = deque(loose[: doubts + max(0, _TOO_MANY_CARDS - len(self.mentions))])
        parts: list[Mentions | None] = []
        for part in self.parts:
            cards = []
            for card in part or ():
                if card.exact or not answers:
                    cards.append(card)
                    continue
                answer, doubts = answers.popleft(), doubts - 1
                cards.append(answer.completed_by(card))
                cards += [] if doubts else answers
            parts.append(None if part is None else tuple(cards))
        return RealTable(*parts)


class _Label(NamedTuple):
    part: str
    words: range


class _Labels:
    """The words of a sentence that name a part, such as "I have" and "on the table"."""

    def __init__(self, sentence: Sentence) -> None:
        found = (_Label(part, span) for part in PARTS for span in sentence.spans[part])
        self.all = sorted(found, key=lambda label: label.words.start)
        self._starts = [label.words.start for label in self.all]
        # Labels may overlap. Keeping the furthest end so far leaves this list sorted.
        self._ends = list(accumulate((label.words.stop - 1 for label in self.all), max))

    def beside(self, run: list[int]) -> tuple[_Label | None, _Label | None]:
        """The last label that starts before `run`, and the first that ends after it."""
        before, after = bisect_left(self._starts, run[0]), bisect_right(self._ends, run[-1])
        return (
            self.all[before - 1] if before else None,
            self.all[after] if after < len(self.all) else None,
        )


def described(sentence: Sentence) -> RealTable:
    """The cards that the sentence puts in a hand or on a table. A label may come before its cards
    or after them, so the likeliest pairing of labels and lists is taken."""
    labels = _Labels(sentence)
    lists = _lists(sentence, labels)
    if lists is None:
        return RealTable()
    slashes = [at for at, word in enumerate(sentence.words) if word.text in "/|"]
    if not labels.all and len(slashes) == 1:
        parts = ["hand" if each[0] < slashes[0] else "table" for each in lists]
    else:
        parts = _parts(sentence, lists, labels)
    found: dict[str, list[Mention]] = defaultdict(list)
    for part, places in zip(parts, lists, strict=True):
        found[part] += _cards_at(sentence, places)
    if sentence.spans["empty"] and (slashes or sentence.spans["table"]):
        found.setdefault("table", [])
    return RealTable(*(tuple(found[part]) if part in found else None for part in PARTS))


def _cards_at(sentence: Sentence, places: list[int]) -> list[Mention]:
    """A count repeats its card, as in "two kings"."""
    cards: list[Mention] = []
    for at in places:
        card, count = sentence.words[at].card, sentence.words[at - 1].text if at else ""
        assert card is not None
        if card == Mention(JOKER) and count == "2":  # there is only one of each
            cards += (Mention.parse(str(joker)) for joker in card.cards)
        else:
            cards += [card] * (int(count) if count in _COUNTS and not card.exact else 1)
    return cards


def _lists(sentence: Sentence, labels: _Labels) -> list[list[int]] | None:
    """The places of the cards, in runs joined only by commas and "and". None if one run
    covers two parts, and nothing shows where to cut it."""
    words = sentence.words
    joining = {at for span in sentence.spans["and"] for at in span}
    joining |= {at for at, word in enumerate(words) if word.text in _COUNTS}
    commas = {at for at, word in enumerate(words) if word.text in ",、"}
    separators = joining | commas
    lists: list[list[int]] = []
    for at, word in enumerate(words):
        if word.card is None or (not word.card.rank and len(word.card.suits) == 2):
            continue
        if lists and separators.issuperset(range(lists[-1][-1] + 1, at)):
            lists[-1].append(at)
        else:
            lists.append([at])
    if len(lists) == 1 and len(lists[0]) > 1:  # as in "I have 3h ks, 7d 7s on the table"
        run = lists[0]
        before, after = labels.beside(run)
        if before and after and before.part != after.part and not sentence.spans["empty"]:
            if _distance(sentence, run, after) > 1:
                return lists
            for marks in (commas, joining):
                cuts = [n for n in range(1, len(run)) if marks & set(range(run[n - 1], run[n]))]
                if len(cuts) == 1:
                    return [run[: cuts[0]], run[cuts[0] :]]
            return None
    return lists


def _parts(sentence: Sentence, lists: list[list[int]], labels: _Labels) -> list[str]:
    """The part that each list belongs to, or an empty string if that is unknown."""

    def merit(chosen: tuple[tuple[_Label | None, float], ...]) -> float:
        used = [label for label, _closeness in chosen if label]
        if len(set(used)) < len(used):
            return -1
        both = {"hand", "table"} <= {label.part for label in used}
        return 2 * both + sum(closeness for _label, closeness in chosen)

    def choices(run: list[int]) -> list[tuple[_Label | None, float]]:
        options = (*labels.beside(run), None)
        return [(each, 2 - _distance(sentence, run, each) if each else 0) for each in options]

    if len(lists) <= MOST_LISTS:
        chosen = [label for label, _closeness in max(product(*map(choices, lists)), key=merit)]
    else:
        chosen = [labels.beside(run)[0] for run in lists]
    parts = [label.part if label else "" for label in chosen]
    if len(parts) == 2 and sorted(parts) in (["", "hand"], ["", "table"]):
        other = "table" if "hand" in parts else "hand"
        return [part or other for part in parts]
    for at in range(1, len(parts)):
        parts[at] = parts[at] or parts[at - 1]
    if "table" in parts and "hand" not in parts:
        return [part or "hand" for part in parts]
    return parts


def _distance(sentence: Sentence, run: list[int], label: _Label) -> float:
    """A label is likelier to come first, and unlikely to be across a comma or other cards."""
    leads = label.words.start < run[0]
    gap = slice(label.words.stop, run[0]) if leads else slice(run[-1] + 1, label.words.start)
    between = sentence.words[gap]
    if any(word.card is not None for word in between):
        return 5
    return (0 if leads else 0.2) + 1.5 * any(word.text in ",;.。/|?" for word in between)
