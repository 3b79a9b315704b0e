"""The JSON that other programs send and get, and the engine values that it stands for."""

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from engine import Card, Cards, Deal, GameError, HouseRules, NotationError, Rules, Turn, View


class Question(BaseModel):
    # A misspelt field would otherwise change the answer without a word.
    model_config = ConfigDict(extra="forbid", strict=True)


class RulesShape(Question):
    """House rules. Each is off by default."""

    black_aces: Literal["by_players", "none", "spade", "both"] = "by_players"
    red_nine: Literal[10, 9] = 10
    double_red_five: Literal[0, 10, 20] = 0
    peek: bool = False
    redeal: bool = False
    scoring: Literal["standard", "thai"] = "standard"


class Game(Question):
    players: int = Field(examples=[2])
    rules: RulesShape | None = None

    def engine_rules(self) -> Rules:
        return Rules(self.players, HouseRules(**(self.rules or RulesShape()).model_dump()))


class Record(Game):
    """A deal: its deck, top card first, and the turns played so far."""

    deck: list[str]
    turns: list[str] = []

    def deal(self) -> Deal:
        return Deal.start(self.engine_rules(), _cards("deck", self.deck), _turns(self.turns))


class Position(Game):
    """What a player sees on their turn: `opening` and `turns`, or just the `table`."""

    hand: list[str] = Field(examples=[["3H", "KS"]])
    table: list[str] | None = Field(None, examples=[["7D", "7S"]])
    gone: list[str] | None = None
    opening: list[str] | None = None
    turns: list[str] | None = None
    bottom: str | None = None
    language: str | None = None

    def view(self) -> View:
        rules, hand = self.engine_rules(), _cards("hand", self.hand)
        bottom = None if self.bottom is None else _cards("bottom", [self.bottom])[0]
        table, gone = _cards("table", self.table or ()), _cards("gone", self.gone or ())
        if self.opening is None:
            if self.turns:
                raise GameError("turns need the opening layout too: add opening")
            if self.table is None:
                raise GameError("a position needs either table, or opening and turns")
            return View.from_table(rules, hand, table, gone=gone, bottom=bottom)
        opening, turns = _cards("opening", self.opening), _turns(self.turns or ())
        view = View.from_history(rules, hand, opening, turns, bottom=bottom)
        if self.table is not None and sorted(table) != sorted(view.table):
            raise GameError("table is not what opening and turns lead to: give one or the other")
        if not set(gone).issubset(view.gone):
            raise GameError("gone names a card that turns never captured: leave gone out")
        return view


class ReplayAnswer(BaseModel):
    scores: list[int]
    table: list[str]
    over: bool
    winners: list[int]


class CaptureShape(BaseModel):
    move: str
    points: int
    red_points: int


class HintAnswer(BaseModel):
    captures: list[CaptureShape]
    best_red_capture: str | None
    recommended: str
    text: str


def _cards(field: str, names: Iterable[str]) -> Cards:
    try:
        return tuple(map(Card.parse, names))
    except NotationError as error:
        raise NotationError(f"{field}: {error}") from None


def _turns(texts: Iterable[str]) -> list[Turn]:
    turns = []
    for index, text in enumerate(texts):
        try:
            turns.append(Turn.parse(text))
        except NotationError as error:
            raise NotationError(f"turn {index + 1} (turns[{index}]): {error}") from None
    return turns
