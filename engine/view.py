"""What one player can see. Advice and computer players get this and nothing more."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.board import Board
from engine.cards import Card, Cards, write_cards
from engine.errors import GameError
from engine.events import FourToDealer, special_layout
from engine.moves import Move, Turn, moves_for
from engine.rules import Rules


@dataclass(frozen=True, slots=True)
class View:
    """Comes from `Deal.view`, `View.from_history` or `View.from_table`.

    `gone` holds the cards known to be captured, and `bottom` the stock's last card under the
    `peek` rule. `board` and `seat` are None when the history is unknown.
    """

    rules: Rules
    hand: Cards
    table: Cards
    gone: Cards = ()
    bottom: Card | None = None
    board: Board | None = None
    seat: int | None = None

    def __post_init__(self) -> None:
        # The order of a hand or of the piles must not change the advice.
        object.__setattr__(self, "hand", tuple(sorted(self.hand)))
        object.__setattr__(self, "gone", tuple(sorted(self.gone)))

    @classmethod
    def at_board(cls, board: Board, seat: int, hand: Cards, bottom: Card | None) -> "View":
        shown = [*board.opening, *[moved.move.card for moved in board.moves]]
        gone = tuple(set(shown).difference(board.table))
        return cls(board.rules, hand, board.table, gone, bottom, board, seat)

    @classmethod
    def from_history(
        cls,
        rules: Rules,
        hand: Cards,
        opening: Cards,
        turns: Iterable[Turn] = (),
        *,
        bottom: Card | None = None,
    ) -> "View":
        """The view of the player whose turn follows `turns`. Refuses an impossible history."""
        board = Board.opened(rules, opening, turns)
        board.check_not_over()
        held = board.hand_size(board.seat)
        view = cls.at_board(board, board.seat, hand, bottom)._checked()
        if len(hand) != held:
            raise GameError(
                f"after {board.turn} turns seat {board.seat} holds {held} cards, "
                f"but the hand has {len(hand)}"
            )
        if bottom and board.seat != rules.dealer:
            raise GameError(f"only the last seat sees the bottom card, not seat {board.seat}")
        return view

    @classmethod
    def from_table(
        cls,
        rules: Rules,
        hand: Cards,
        table: Cards,
        *,
        gone: Cards = (),
        bottom: Card | None = None,
    ) -> "View":
        """A position with no history. Cards may be left out, as in a rule book's example."""
        view = cls(rules, hand, table, gone, bottom)._checked()
        if len(hand) > rules.hand_size:
            raise GameError(
                f"with {rules.players} players a hand holds at most {rules.hand_size} cards, "
                f"not {len(hand)}"
            )
        if isinstance(special := special_layout(table), FourToDealer):
            raise GameError(
                f"{write_cards(special.cards)} cannot be on the table: "
                "the dealer takes them before play"
            )
        return view

    def _checked(self) -> "View":
        if not self.hand:
            raise GameError("the hand is empty: name at least one card")
        if self.bottom and not self.rules.house.peek:
            raise GameError("the bottom card is only seen under the peek rule")
        self.rules.check_cards(self.seen, "the position")
        return self

    @property
    def seen(self) -> Cards:
        return (*self.hand, *self.table, *self.gone, *([self.bottom] if self.bottom else []))

    @property
    def unseen(self) -> Cards:
        """The cards that this player has not seen, which may be in other hands or the stock."""
        seen = set(self.seen)
        return tuple(card for card in self.rules.deck if card not in seen)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move that the hand could make on this table."""
        return tuple(move for card in self.hand for move in moves_for(card, self.table))

    @property
    def richest_moves(self) -> tuple[Move, ...]:
        """One move for each card in the hand: its richest."""
        return tuple(map(self.richest, self.hand))

    def richest(self, card: Card) -> Move:
        return self.rules.richest(card, self.table)
