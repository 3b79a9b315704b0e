"""Cards on the felt, for a live table, an exercise or a past deal alike.

Each frame is made from one seat's `View`, so it holds no hidden card.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from engine import Card, Move, View
from tg_bot.results.deal import DecidedDeal
from tg_bot.tables import Table
from tg_bot.wording import lines
from tutor.advice.offers import in_full
from tutor.wording.words import cheer

Json = dict[str, Any]


def written(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def frame(view: View, flipped: Card | None) -> Json:
    """The whole table at one step, and the move that led to it. The page knows no rules: it only
    carries cards from one frame to the next."""
    board, rules = view.board, view.rules
    in_sight = (*view.seen, *([flipped] if flipped else []))
    cards: Json = {
        "layout": written(view.table),
        "hand": written(view.hand),
        "flipped": flipped and str(flipped),
        "values": {str(card): rules.value(card) for card in in_sight if rules.value(card)},
    }
    if board is None:
        return cards | {"step": 0, "turn": 0, "stock": None, "seats": [], "move": None}
    move = None
    if board.moves:
        last = board.moves[-1]
        move = {"card": str(last.move.card), "taken": written(last.move.taken), "seat": last.seat}
        move |= {"points": last.points, "cheer": cheer(rules, last)}
    return cards | {
        "step": len(board.moves),
        "turn": None if board.over else board.seat,
        "stock": board.stock_size,
        "seats": [
            {"score": score, "held": board.hand_size(seat), "pile": written(board.pile(seat))}
            for seat, score in enumerate(board.scores)
        ],
        "move": move,
    }


@dataclass(frozen=True)
class Player:
    name: str
    dealer: bool = False
    computer: bool = False


@dataclass(frozen=True)
class Option:
    """A move that can be picked up and looked at. With an `act`, it can be played too."""

    card: str
    taken: Sequence[str]
    points: int
    says: str
    act: str = ""

    @classmethod
    def of(cls, view: View, move: Move, act: str = "") -> Self:
        taken = written(move.taken)
        return cls(str(move.card), taken, view.rules.gain(move), in_full(view, move), act)


@dataclass(frozen=True)
class Mark:
    """Points at a move. For "explained", `cards` are any that the words are about, and "stock"
    may be among them. For the others, the first card is played and takes the rest."""

    kind: Literal["best", "played", "explained"]
    cards: Sequence[str]

    @classmethod
    def of(cls, kind: Literal["best", "played"], move: Move) -> Self:
        return cls(kind, written([move.card, *move.taken]))


@dataclass(frozen=True)
class Felt:
    """Cards move on the page only between frames with the same `key`.

    `players` is empty for a position without a history. `you` is None for a watcher.
    """

    key: str
    frame: Json
    players: Sequence[Player] = ()
    you: int | None = 0
    target: float = 0
    facts: Sequence[str] = ()
    options: Sequence[Option] = ()
    marks: Sequence[Mark] = ()
    winners: Sequence[int] = ()  # their seats, once there is a win to celebrate
    # These two differ from one drawing to the next, and are no reason to send the page again.
    earlier: Sequence[Json] = field(default=(), compare=False)  # frames that it has yet to see
    clock: float | None = field(default=None, compare=False)  # seconds left for the turn

    @classmethod
    def still(cls, key: str, view: View, flipped: Card | None = None) -> Self:
        return cls(key, frame(view, flipped), you=view.seat or 0)

    @classmethod
    def of_game(cls, key: str, game: Table | DecidedDeal, seat: int | None, shown: Json) -> Self:
        """The frame `shown`, with what everyone knows of the game: its players and its rules."""
        rules = game.deal.rules
        players = [
            Player(each.name_among(game.seats), index == rules.dealer, bool(each.computer))
            for index, each in enumerate(game.seats)
        ]
        facts = [*lines.deal_number(game), *lines.rules_name(game)]
        return cls(key, shown, players, seat, rules.target, facts)


@dataclass(frozen=True)
class Seen:
    """The felt that this page was last sent."""

    key: str = ""
    step: int = 0
