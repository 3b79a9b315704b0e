"""A player's hand, which only they may see."""

from collections.abc import Sequence

from engine import Move
from tg_bot.actions import Play, Rematch, ShowHint, SwitchRoute
from tg_bot.screen import Button, Screen, Secret, bold, in_rows
from tg_bot.screens import parts
from tg_bot.screens.table import result
from tg_bot.state.place import Place
from tg_bot.state.room import Room, Window
from tg_bot.state.table import Table
from tutor import hints
from tutor.advice import Advice
from tutor.language import _
from tutor.words import takes


def hand_screen(room: Room, table: Table, user: int, advice: Advice | None) -> Secret:
    """In the private chat the whole table is shown above the hand."""
    window, seat = room.windows[user], table.seat_of(user)
    on_turn = table.deal.board.seat == seat
    if window.ephemeral:
        lines = _beside_table(table, seat, brief=advice is not None)
    else:
        lines = _with_table(room, table)
    if advice:
        lines += ["", *hints.hint(advice)]
    if on_turn:
        lines += ["", bold(_("Your turn. Tap a card."))]
    elif table.deal.hand(seat):
        lines += ["", _("Your cards. This updates when it is your turn.")]
    else:
        lines += ["", _("That was your last card.")]
    hint = (
        []
        if advice or not table.deal.hand(seat)
        else [ShowHint.at(room.place, table.id).button(_("Hint"))]
    )
    route = SwitchRoute.at(room.place, table.id).button(_route_label(window))
    return Secret(Screen.of(lines, *_cards(room.place, table, seat), [*hint, route]))


def closed_hand(room: Room, window: Window) -> Secret:
    """What a hand becomes when its deal is over."""
    table = room.last_finished
    if not table or table.id != window.table:
        return Secret(Screen.of([parts.heading(room.title), _("This game is over.")]))
    if window.ephemeral:
        return Secret(Screen.of([parts.verdict(table), _("The scores are on the table.")]))
    rematch = Rematch.at(room.place, table.id).button(_("Rematch"), "primary")
    return Secret(Screen.of([bold(room.title), *result(table)], [rematch]))


def _beside_table(table: Table, seat: int, *, brief: bool) -> list[str]:
    board = table.deal.board
    if board.seat == seat or brief:
        # The public table may lag behind its message budget, so say here what has happened.
        return [*([] if brief else parts.last_round(table)), "", parts.layout(table)]
    # Nothing that other players' turns change, which spares an edit for each of them.
    own_turns = range(seat, board.turn, board.rules.players)
    return [parts.told(table, own_turns[-1])] if own_turns else []


def _with_table(room: Room, table: Table) -> list[str]:
    recent = parts.last_round(table)
    return [
        *([bold(room.title)] if room.title else []),
        parts.heading(*parts.stock_and_target(table)),
        "",
        *parts.scores(table),
        *(["", *recent] if recent else []),
        "",
        parts.layout(table),
        *parts.special_layout(table),
    ]


def _cards(place: Place, table: Table, seat: int) -> list[Sequence[Button]]:
    deal = table.deal
    if deal.board.seat != seat:
        waiting = Play.at(place, table.id)
        return in_rows([waiting.button(card.face) for card in deal.hand(seat)], 6)
    legal = deal.moves

    def play(move: Move) -> Play:
        return Play.at(place, table.id, step=table.step, choice=legal.index(move))

    moves = sorted(map(deal.richest, deal.hand(seat)), key=lambda move: -deal.rules.gain(move))
    captures = [
        play(move).button(f"{takes(move)} +{deal.rules.gain(move)}") for move in moves if move.taken
    ]
    discards = [play(move).button(move.card.face) for move in moves if not move.taken]
    widest = 1 if any(len(move.taken) > 1 for move in moves) else 2
    return [*in_rows(captures, widest), *in_rows(discards, 6)]


def _route_label(window: Window) -> str:
    if window.ephemeral:
        return _("Use private chat")
    return _("Use the group") if window.always_private else _("Always here")
