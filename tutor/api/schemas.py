"""The JSON that other programs send and get, and the engine values that it stands for."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import fields
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, create_model, field_validator
from pydantic_core import PydanticKnownError

from engine import (
    DECK,
    JOKERS,
    Card,
    Cards,
    Deal,
    GameError,
    HouseRules,
    NotationError,
    Rules,
    Turn,
    View,
    deck_hash,
)
from engine.deal import SHORT_HASH
from engine.rules import PLAYER_COUNTS

_NOTATION = {str(card).lower(): str(card) for card in DECK + JOKERS} | {"x": "x"}

MoveText = Annotated[str, BeforeValidator(str)]  # takes a `Move`, and holds its notation


class StrictInput(BaseModel):
    # Unknown fields are refused, or a misspelt one would silently change the answer.
    model_config = ConfigDict(extra="forbid", strict=True)


_FIELDS: dict[str, Any] = {rule.name: (rule.type, rule.default) for rule in fields(HouseRules)}
_HouseRuleFields = create_model("HouseRuleFields", __base__=StrictInput, **_FIELDS)


class RulesShape(_HouseRuleFields):
    """House rules. Each is off by default. The mainland variant has the jokers, and does not go
    with Thai scoring or with black aces that score."""

    @field_validator(*(f.name for f in fields(HouseRules) if type(f.default) is int), mode="before")
    @classmethod
    def _whole_number(cls, value: object) -> object:
        # A Literal compares by equality, which would let false pass for 0.
        if type(value) is not int:
            raise PydanticKnownError("int_type")
        return value

    def house(self) -> HouseRules:
        return HouseRules(**self.model_dump())


class WithRules(StrictInput):
    players: int = Field(
        description="Five play with the jokers, and not with Thai scoring or the mainland variant.",
        json_schema_extra={"enum": [*PLAYER_COUNTS]},
    )
    rules: RulesShape | None = None

    def engine_rules(self) -> Rules:
        return Rules(self.players, (self.rules or RulesShape()).house())


class Record(WithRules):
    """A deal: its deck, top card first, and the turns played so far."""

    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"players": 2, "deck": [str(c) for c in DECK], "turns": ["3Dx7H/8S"]}]
        }
    )

    deck: list[str] = Field(
        description="All 52 cards, each as rank then suit: AS, 7D, 10H. With five players or the "
        "mainland variant, the jokers RJ and BJ make 54."
    )
    turns: list[str] = Field([], description="Each is the play, a slash and the flip: 3Hx7D/KC.")

    salt: str | None = Field(None, description="The secret that went into hash.")
    hash: str | None = Field(None, description="What the table showed before the first move.")

    def deal(self) -> Deal:
        deal = Deal.start(self.engine_rules(), _cards("deck", self.deck), _turns(self.turns))
        if self.hash is not None:
            if self.salt is None:
                raise GameError("hash cannot be checked without salt")
            shown = self.hash.strip().lower().rstrip("…")
            if len(shown) < SHORT_HASH:
                raise GameError(f"hash is too short: give at least its first {SHORT_HASH} digits")
            if not deck_hash(deal.deck, self.salt).startswith(shown):
                raise GameError("hash does not match the deck and the salt: one has been changed")
        return deal


class Position(WithRules):
    """What a player sees on their turn: `opening` and `turns`, or just the `table`."""

    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"players": 2, "hand": ["3H", "KS"], "table": ["7D", "7S"]}]
        }
    )

    hand: list[str] = Field(description="The player's cards: AS, 7D, 10H, or a joker, RJ or BJ.")
    table: list[str] | None = Field(None, description="The face-up cards, if there is no history.")
    gone: list[str] | None = Field(None, description="Cards known to be captured, with `table`.")
    opening: list[str] | None = Field(
        None, description="The cards first dealt face up: four, or six in the mainland variant."
    )
    turns: list[str] | None = Field(None, description="Every turn since `opening`: 3Hx7D/KC.")
    bottom: str | None = Field(None, description="The stock's last card, under the peek rule.")
    language: str | None = Field(None, description="The language of the answer's text.")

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


class ErrorAnswer(BaseModel):
    error: str = Field(description="The cause, in one line.")


class ReplayAnswer(BaseModel):
    scores: list[int]
    table: list[str]
    over: bool
    winners: list[int]
    verified: bool | None = Field(
        None,
        description="Present if the record has a hash, which then matches its deck and salt.",
        exclude_if=lambda verified: verified is None,
    )
    checked_against: Literal["own_hash", "given_fingerprint"] | None = Field(
        None,
        description="Present with `verified`. A record that only agrees with its own hash proves "
        "nothing about fairness. The command's --hash gives a fingerprint from the table.",
        exclude_if=lambda against: against is None,
    )


class GradedShape(BaseModel):
    turn: int = Field(description="The index into the record's turns.")
    played: MoveText
    best: MoveText
    loss: float = Field(description="The expected points given up.")


class SeatShape(BaseModel):
    """par + deal_luck + play_luck + skill = score, and skill is minus the sum of the losses."""

    seat: int
    score: int
    par: int | float = Field(union_mode="left_to_right")  # so that 105.0 is written as 105
    deal_luck: float
    play_luck: float
    skill: float
    moves: list[GradedShape]


class ReviewAnswer(BaseModel):
    seats: list[SeatShape]


class CaptureShape(BaseModel):
    move: MoveText
    points: int
    red_points: int


class MoveShape(BaseModel):
    move: MoveText
    loss: float = Field(description="The expected points given up against the recommended move.")


class FactShape(BaseModel):
    """`facts` has the cards and figures that this kind of fact names."""

    kind: str
    family: str
    facts: dict[str, int | str | list[str]]
    text: str


class ReasonShape(BaseModel):
    """The recommended move against another. `by_family` adds up to `lead`, but for rounding."""

    against: MoveText
    lead: float
    by_family: dict[str, float]
    either_is_fine: bool
    theme: str | None
    because: FactShape | None
    although: FactShape | None


class HintAnswer(BaseModel):
    captures: list[CaptureShape]
    best_red_capture: MoveText | None
    recommended: MoveText
    text: str
    reason: ReasonShape | None
    moves: list[MoveShape] = Field(description="Every legal move, best first.")


def _tidy(text: str) -> str:
    """Normalise each card's case, width and spacing. Other text is kept for errors to quote."""
    pieces = re.split("([xX/+])", unicodedata.normalize("NFKC", text))
    return "".join(_NOTATION.get(piece.strip().lower(), piece) for piece in pieces)


def _cards(field: str, names: Iterable[str]) -> Cards:
    try:
        return tuple(Card.parse(_tidy(name)) for name in names)
    except NotationError as error:
        raise NotationError(f"{field}: {error}") from None


def _turns(texts: Iterable[str]) -> list[Turn]:
    turns = []
    for index, text in enumerate(texts):
        try:
            turns.append(Turn.parse(_tidy(text)))
        except NotationError as error:
            raise NotationError(f"turn {index + 1} (turns[{index}]): {error}") from None
    return turns
