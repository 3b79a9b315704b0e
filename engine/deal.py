"""A whole deal, hidden cards included, and the proof that its deck was fixed before play."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from random import Random

from engine.board import Board, play_through
from engine.cards import Card, Cards, write_cards
from engine.errors import GameError, IllegalMove, Rule
from engine.moves import Move, Turn, moves_for
from engine.rules import Rules
from engine.view import View

# A hash may be shortened to this many leading digits, and no fewer.
SHORT_HASH = 16


@dataclass(frozen=True, slots=True, repr=False)
class Deal:
    """A deck and what has been played from it. Its repr shows no card, so logs cannot leak one.

    >>> deal = Deal.start(Rules(2), Rules(2).deck)
    >>> deal.board.table
    (<7S>, <7H>, <7D>, <7C>)
    >>> deal.play(Move.parse("3Dx7H")).board.scores
    (10, 0)
    """

    deck: Cards
    board: Board

    @classmethod
    def start(cls, rules: Rules, deck: Cards, turns: Iterable[Turn] = ()) -> "Deal":
        """Deal `deck`, and play `turns` if there are any."""
        rules.check_cards(deck, "the deck")
        if missing := write_cards(sorted(set(rules.deck).difference(deck))):
            raise GameError(
                f"the deck has {len(deck)} cards, not {len(rules.deck)}: it lacks {missing}"
            )
        return play_through(cls(deck, Board.opened(rules, rules.layout(deck))), cls.play, turns)

    @classmethod
    def shuffled(cls, rules: Rules, random: Random) -> "Deal":
        while True:
            deck = tuple(random.sample(rules.deck, len(rules.deck)))
            if not rules.calls_for_redeal(rules.layout(deck)):
                return cls.start(rules, deck)

    @property
    def rules(self) -> Rules:
        return self.board.rules

    def hand(self, seat: int) -> Cards:
        players = self.rules.players
        played = [moved.move.card for moved in self.board.moves[2 * seat :: 2 * players]]
        dealt = self.deck[seat : self.rules.turns : players]
        return tuple(sorted(card for card in dealt if card not in played))

    @property
    def flipped(self) -> Card | None:
        """The card just turned up from the stock, until its move is made."""
        return self.rules.stock(self.deck)[self.board.turn] if self.board.flipping else None

    @property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves of the next half of a turn."""
        cards = (self.flipped,) if self.flipped else self.hand(self.board.seat)
        return tuple(move for card in cards for move in moves_for(card, self.board.table))

    def play(self, move: Move) -> "Deal":
        """The deal after the next half of a turn: a card from the hand, or the flip."""
        board = self.board
        board.check_not_over()
        if flipped := self.flipped:
            if move.card != flipped:
                raise IllegalMove(f"the flip is {flipped}, not {move.card}", Rule.TOP_CARD)
        elif move.card not in self.hand(board.seat):
            raise IllegalMove(f"seat {board.seat} does not hold {move.card}", Rule.OWN_CARD)
        return Deal(self.deck, board.after(move))

    def richest(self, card: Card) -> Move:
        return self.rules.richest(card, self.board.table)

    def take_turn(self, move: Move) -> "Deal":
        """Play `move` from the hand, then let the flip take the richest card that it can."""
        deal = self.play(move)
        return deal.play(deal.richest(deal.flipped)) if deal.flipped else deal

    def view(self, seat: int) -> View:
        peeks = self.rules.house.peek and seat == self.rules.dealer and self.board.stock_size
        return View.at_board(self.board, seat, self.hand(seat), self.deck[-1] if peeks else None)

    def record(self) -> dict[str, object]:
        """The deal as JSON data: the Record of docs/interfaces.md. It shows every hidden card."""
        return {
            "players": self.rules.players,
            "deck": [str(card) for card in self.deck],
            "turns": [str(turn) for turn in self.board.turns],
            "rules": self.rules.house.changes(),
        }


def deck_hash(deck: Cards, salt: str) -> str:
    """SHA-256 of the salt and the cards in notation, all separated by single spaces.

    While the salt is secret and random, the hash tells nothing about the deck.
    """
    return sha256(f"{salt} {write_cards(deck)}".encode()).hexdigest()
