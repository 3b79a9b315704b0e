"""A hand as buttons: the same in a game, the tutorial, a lesson and a puzzle."""

from collections.abc import Callable, Iterable, Sequence

from engine import Move, Rules
from tg_bot.chat.actions.base import Action
from tg_bot.chat.screen import Button, fitted, in_rows
from tutor.wording.words import takes


def card_rows(
    rules: Rules,
    moves: Iterable[Move],
    action: Callable[[Move], Action],
    starred: Move | None = None,
) -> list[Sequence[Button]]:
    """Captures first, richest first, then the cards that would be laid down."""

    def button(move: Move) -> Button:
        label = f"{takes(move)} +{rules.gain(move)}" if move.taken else move.card.face
        if move == starred:
            return action(move).button(f"★ {label}", "primary")
        return action(move).button(label)

    ordered = sorted(moves, key=lambda move: -rules.gain(move))
    return [
        *fitted([button(move) for move in ordered if move.taken]),
        *in_rows([button(move) for move in ordered if not move.taken], 6),
    ]
