"""The rules of Chinese Ten. The names exported here are the engine's public interface."""

from engine.board import Board
from engine.cards import DECK, JOKERS, Card, Cards, Suit, parse_cards, write_cards
from engine.deal import Deal, deck_hash
from engine.errors import GameError, IllegalMove, NotationError, Rule
from engine.events import Event, FourThatStay, FourToDealer, Moved, ThreeOfAKind
from engine.match import Match
from engine.moves import Move, Turn
from engine.rules import HouseRules, Rules
from engine.view import View

__all__ = [
    "DECK",
    "JOKERS",
    "Board",
    "Card",
    "Cards",
    "Deal",
    "Event",
    "FourThatStay",
    "FourToDealer",
    "GameError",
    "HouseRules",
    "IllegalMove",
    "Match",
    "Move",
    "Moved",
    "NotationError",
    "Rule",
    "Rules",
    "Suit",
    "ThreeOfAKind",
    "Turn",
    "View",
    "deck_hash",
    "parse_cards",
    "write_cards",
]
