"""The engine's errors. Every message names the cause."""

from enum import Enum


class GameError(ValueError):
    """Input that no deal of Chinese Ten allows."""


class NotationError(GameError):
    """Text that is not a card, a move or a turn."""


class Rule(Enum):
    """The rules that a move can break."""

    DEAL_OVER = "a deal ends when the stock runs out"
    OWN_CARD = "a player plays a card from their own hand"
    TOP_CARD = "the flip is the top card of the stock"
    ONE_DECK = "each card is in the deck once"
    NO_JOKERS = "only the five-player and mainland games have jokers"
    ON_TABLE = "only a card on the table can be captured"
    PAIRS = "A to 9 pair by adding up to ten, and 10, J, Q, K and jokers by rank"
    MUST_CAPTURE = "a card that pairs with a table card must capture"
    EXACTLY_ONE = "a card captures exactly one card"
    ALL_THREE = "the fourth card of a rank captures all three from the layout"


class IllegalMove(GameError):
    """A move that breaks `rule`."""

    def __init__(self, fact: str, rule: Rule) -> None:
        super().__init__(f"{fact}: {rule.value}")
        self.fact = fact
        self.rule = rule

    def __reduce__(self) -> tuple[type["IllegalMove"], tuple[str, Rule]]:
        return type(self), (self.fact, self.rule)
