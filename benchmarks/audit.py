"""What must hold of a deal, whatever went wrong during it. Each check yields its complaints."""

import re
from collections.abc import Iterable, Iterator

from benchmarks.crowd import Attempt, cards_in
from engine import Card, Move
from tg_bot.playground import Message, Snapshot
from tg_bot.playground.formatting import parse_html
from tg_bot.screens.table import table_screen
from tg_bot.state.room import Room
from tg_bot.state.table import Table


def stuck(room: Room) -> Iterator[str]:
    if not (room.table and room.table.finished):
        yield f"stuck at step {room.table.step}" if room.table else "stuck with no table"


def wrong_moves(table: Table, attempts: Iterable[Attempt]) -> Iterator[str]:
    """Each accepted move is in the deal once, at its place, and each turn was asked for."""
    turns, rules = table.deal.board.turns, table.deal.rules
    asked, accepted = set(), set()
    for attempt in attempts:
        seat = table.seat_of(attempt.tap.user.id)
        place = (rules.hand_size - attempt.held) * rules.players + seat
        turn = turns[place] if place < len(turns) else None
        if turn and cards_in(attempt.label) == _cards(turn.play):
            asked.add(place)
        if not attempt.accepted:
            continue
        if place in accepted:
            yield f"turn {place} was accepted twice"
        accepted.add(place)
        if not turn or cards_in(attempt.label) != _cards(turn.play):
            yield f"turn {place} was lost: “{attempt.label}” was accepted, but {turn} is stored"
        elif cards_in(attempt.tap.text) != _cards(turn.play, turn.flip):
            yield f"turn {place} was told as “{attempt.tap.text}”, but {turn} is stored"
    for place in sorted(set(range(len(turns))) - asked):
        yield f"turn {place}, {turns[place]}, was asked for by no tap"


def leaks(table: Table, published: Iterable[Snapshot]) -> Iterator[str]:
    """A public message names only cards that were face up at the stock count that it shows."""
    board = table.deal.board
    for shown in published:
        face_up: set[Card] = set()
        if stock := re.search(r"stock (\d+)", shown.text):
            moves = board.moves[: 2 * (board.rules.turns - int(stock[1]))]
            face_up = {*board.opening, *(moved.move.card for moved in moves)}
        elif "🏆" in shown.text and board.over:
            continue
        buttons = (f"{button.label} {button.data} {button.url}" for button in shown.buttons)
        if hidden := cards_in(" ".join([shown.text, *buttons])) - face_up:
            yield f"message {shown.id} showed the hidden cards {sorted(hidden)}"


def stale_tables(room: Room, messages: list[Message]) -> Iterator[str]:
    """Every table message in the chat, stray or not, shows what is stored."""
    if room.canvas.message not in (message.id for message in messages):
        yield "the table's message is missing"
    for message in messages:
        if not _shows_stored_table(message, room):
            kind = "table" if message.id == room.canvas.message else "stray"
            yield f"{kind} message {message.id} is stale: {message.text.splitlines()[0]}"


def _shows_stored_table(message: Message, room: Room) -> bool:
    if room.table is None:
        return False
    screen = table_screen(room, room.table)
    buttons = [(button.label, button.data) for row in screen.keyboard for button in row]
    shown = [(button.label, button.data) for button in message.buttons]
    return (message.text, shown) == (parse_html(screen.html)[0], buttons)


def _cards(*moves: Move) -> set[Card]:
    return {card for move in moves for card in (move.card, *move.taken)}
