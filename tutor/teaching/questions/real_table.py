"""A game with real cards, as far as someone has described it."""

from collections import Counter, deque
from dataclasses import dataclass, field, replace
from typing import Self

from engine import DECK, JOKERS, Cards, Rules, View
from engine.cards import JOKER
from tutor.wording.typed_cards import Mention

Mentions = tuple[Mention, ...]
PARTS = ("hand", "table", "gone")
_TOO_MANY_CARDS = len(DECK + JOKERS) + 1


@dataclass(frozen=True)
class RealTable:
    """A part is None until it has been given. `unplaced` cards were named, but not clearly put
    anywhere. `absent` ones were said to be in none of the parts, and are not stored.

    >>> str(RealTable.parse("3H K/-/-").given(RealTable(), (Mention(suits="S"),)))
    '3H KS/-/-'
    """

    hand: Mentions | None = None
    table: Mentions | None = None
    gone: Mentions | None = None
    unplaced: Mentions = ()
    absent: Mentions = field(default=(), compare=False)

    @classmethod
    def parse(cls, text: str) -> Self:
        parts = [*(text or "-").split("/"), "-", "-", "-"]
        hand, table, gone, unplaced = (
            None if part == "-" else tuple(map(Mention.parse, part.split())) for part in parts[:4]
        )
        return cls(hand, table, gone, unplaced or ())

    def __str__(self) -> str:
        parts = [*self.parts, self.unplaced] if self.unplaced else self.parts
        return "/".join("-" if part is None else " ".join(map(str, part)) for part in parts)

    @property
    def parts(self) -> tuple[Mentions | None, ...]:
        return self.hand, self.table, self.gone

    @property
    def mentions(self) -> Mentions:
        return tuple(card for part in self.parts for card in part or ())

    @property
    def named(self) -> Mentions:
        """With the cards that are in no part."""
        return self.mentions + self.unplaced + self.absent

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
        return bool(self.hand) and self.table is not None and not (self.doubt or self.unplaced)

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
        """With what `labelled` says, and `loose` cards as whatever was asked for. Its hand or
        table replaces ours, unless it only places cards that we asked about."""
        settled, moved = set(labelled.mentions), {*(labelled.gone or ()), *labelled.absent}

        def updated(old: Mentions | None, new: Mentions | None) -> Mentions | None:
            kept = old and tuple(card for card in old if not (card.exact and card in moved))
            if new and set(new) <= set(self.unplaced):
                return (*(kept or ()), *new)
            return kept if new is None else new

        gone = tuple(card for card in self.gone or () if card not in settled | moved)
        gone = (gone + (labelled.gone or ()))[:_TOO_MANY_CARDS]
        table = RealTable(
            updated(self.hand, labelled.hand), updated(self.table, labelled.table), gone or None
        )
        # "K♥ is not on the table" may be true of a card in the hand, so it is asked about.
        denied = tuple(card for card in labelled.absent if card.exact and card in self.mentions)
        settled = {*table.mentions, *loose, *labelled.absent}
        unplaced = (card for card in self.unplaced + labelled.unplaced if card not in settled)
        table = replace(
            table,
            unplaced=tuple(dict.fromkeys((*denied, *unplaced))),
            absent=tuple(card for card in labelled.absent if card not in denied),
        )
        if not loose:
            return table
        if table.doubt is not None:
            return table._resolved(loose)
        return replace(table, table=loose) if table.hand else replace(table, hand=loose)

    def with_next_in(self, part: str) -> "RealTable":
        """With the first unplaced card in `part`, or left out if that is not one of `PARTS`."""
        hand, table, gone = (
            (*(cards or ()), *self.unplaced[:1]) if name == part else cards
            for name, cards in zip(PARTS, self.parts, strict=True)
        )
        return RealTable(hand, table, gone, self.unplaced[1:])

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
        return replace(self, hand=parts[0], table=parts[1], gone=parts[2])
