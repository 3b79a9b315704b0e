"""The public side of a deal: everything that a bystander can see."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from engine.cards import Cards, write_cards
from engine.errors import GameError, IllegalMove, Rule
from engine.events import Event, FourToDealer, Moved, SpecialLayout, special_layout
from engine.moves import Move, Turn, table_after
from engine.rules import Rules

State = TypeVar("State")


@dataclass(frozen=True, slots=True)
class Board:
    """The opening layout and the moves since. Make one with `opened`, and play with `after`."""

    rules: Rules
    opening: Cards
    table: Cards
    moves: tuple[Moved, ...] = ()

    @classmethod
    def opened(cls, rules: Rules, opening: Cards, turns: Iterable[Turn] = ()) -> "Board":
        if len(opening) != rules.layout_size:
            raise GameError(f"the opening layout has {rules.layout_size} cards, not {len(opening)}")
        rules.check_cards(opening, "the opening layout")
        if rules.calls_for_redeal(opening):
            raise GameError(f"the redeal rule does not allow the layout {write_cards(opening)}")
        table = () if isinstance(special_layout(opening), FourToDealer) else opening
        return play_through(cls(rules, opening, table), cls.after, turns)

    def after(self, move: Move) -> "Board":
        self.check_not_over()
        if move.card in self.opening or any(move.card == m.move.card for m in self.moves):
            raise IllegalMove(f"{move.card} has been seen already", Rule.ONE_DECK)
        if move.card.is_joker and not self.rules.jokers:
            raise IllegalMove(f"{move.card} is not in this deck", Rule.NO_JOKERS)
        table = table_after(move, self.table)
        moved = Moved(self.seat, move, self.flipping, self.rules.gain(move))
        return Board(self.rules, self.opening, table, (*self.moves, moved))

    def check_not_over(self) -> None:
        if self.over:
            raise IllegalMove(f"the deal is over after {self.turn} turns", Rule.DEAL_OVER)

    @property
    def turn(self) -> int:
        """How many turns are complete."""
        return len(self.moves) // 2

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return self.turn % self.rules.players

    @property
    def flipping(self) -> bool:
        """Whether the next move is the flipped card's."""
        return len(self.moves) % 2 == 1

    @property
    def over(self) -> bool:
        return self.turn == self.rules.turns

    @property
    def stock_size(self) -> int:
        return self.rules.turns - self.turn - self.flipping

    @property
    def turns(self) -> tuple[Turn, ...]:
        halves = zip(self.moves[::2], self.moves[1::2], strict=False)
        return tuple(Turn(play.move, flip.move) for play, flip in halves)

    @property
    def special(self) -> SpecialLayout | None:
        return special_layout(self.opening)

    @property
    def events(self) -> tuple[Event, ...]:
        special = self.special
        return (special, *self.moves) if special else self.moves

    def hand_size(self, seat: int) -> int:
        return self.rules.hand_size - len(self.moves[2 * seat :: 2 * self.rules.players])

    def pile(self, seat: int) -> Cards:
        won = (card for moved in self.moves if moved.seat == seat for card in moved.move.won)
        return (*(self._given_to_dealer if seat == self.rules.dealer else ()), *won)

    @property
    def scores(self) -> tuple[int, ...]:
        rules = self.rules
        scores = [0] * rules.dealer + [rules.points(self._given_to_dealer)]
        for moved in self.moves:
            if moved.points:
                paid = rules.bonus(moved.move)
                scores = [score - paid for score in scores] if paid else scores
                scores[moved.seat] += moved.points + paid
        return tuple(scores)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that share the highest score, once the deal is over."""
        scores = self.scores if self.over else ()
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    @property
    def _given_to_dealer(self) -> Cards:
        return self.opening if isinstance(self.special, FourToDealer) else ()


def play_through(
    state: State, after: Callable[[State, Move], State], turns: Iterable[Turn]
) -> State:
    """Play `turns` in order. The error for an illegal one says which turn it was."""
    for index, turn in enumerate(turns):
        try:
            state = after(after(state, turn.play), turn.flip)
        except IllegalMove as error:
            fact = f"turn {index + 1} (turns[{index}], {turn}): {error.fact}"
            raise IllegalMove(fact, error.rule) from None
    return state
