"""A position: its picture, the same facts in words, and its moves as buttons."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from engine import Move, Rules, View, write_cards
from tg_bot.chat.actions.base import Action
from tg_bot.chat.actions.learning import Attempt
from tg_bot.chat.screen import Button, CardsPicture, Screen, fitted, in_rows
from tg_bot.wording.exercises import evidence
from tutor.wording.language import _
from tutor.wording.words import faces, layout, takes


def picture(view: View, marked: Move | None = None) -> CardsPicture:
    return CardsPicture(write_cards(view.table), write_cards(view.hand), str(marked or ""))


def pictured(screen: Screen, view: View, marked: Move | None = None) -> Screen:
    return replace(screen, picture=picture(view, marked), alt="\n".join(cards(view)))


def cards(view: View) -> list[str]:
    hand = [_("Your hand: {cards}").format(cards=faces(view.hand))] if view.hand else []
    return [layout(view.table), *hand]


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


def choice_rows(
    view: View, attempt: Attempt, starred: Move | None = None, only: Sequence[Move] = ()
) -> list[Sequence[Button]]:
    """An exercise's moves, each as `attempt` with its `choice`: a place in `only`, if that is
    given, or else in `view.moves`."""

    def action(move: Move) -> Action:
        return replace(attempt, choice=(only or view.moves).index(move))

    return card_rows(view.rules, only or view.richest_moves, action, starred)


def posed(
    heading: Iterable[str], view: View, prompt: str, attempt: Attempt, *last: Button
) -> Screen:
    """A position to find the best move in."""
    lines = [*heading, *evidence(view), "", prompt]
    return pictured(Screen.of(lines, *choice_rows(view, attempt), last), view)
