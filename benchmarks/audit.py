"""What must hold of a deal, whatever went wrong during it. Each check yields its complaints."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from benchmarks.crowd import Attempt, cards_in
from engine import Card, Move
from tg_bot.chat.features.play.table_screens import table_screen
from tg_bot.chat.state.place import Place
from tg_bot.chat.state.room import Room
from tg_bot.chat.state.stored import Stored
from tg_bot.playground import Message, Snapshot
from tg_bot.playground.formatting import parse_html
from tg_bot.storage.store import Store
from tg_bot.tables.records import Records
from tg_bot.tables.table import Table


@dataclass(frozen=True)
class Game:
    room: Room
    table: Table


async def stored_game(store: Store, group: int) -> Game:
    room = await Stored(store).rooms.get(Place(group))
    return Game(room, await Records(store).tables.get(room.table) if room.table else Table(""))


def stuck(table: Table) -> Iterator[str]:
    if not table.finished:
        yield f"stuck at step {table.step}" if table.id else "stuck with no table"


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


def stale_tables(game: Game, messages: list[Message]) -> Iterator[str]:
    """Every table message in the chat, stray or not, shows what is stored."""
    if game.room.shown.message not in (message.id for message in messages):
        yield "the table's message is missing"
    for message in messages:
        if not _shows_stored_table(message, game.table):
            kind = "table" if message.id == game.room.shown.message else "stray"
            yield f"{kind} message {message.id} is stale: {message.text.splitlines()[0]}"


def _shows_stored_table(message: Message, table: Table) -> bool:
    screen = table_screen(table)
    buttons = [(button.label, button.data) for row in screen.keyboard for button in row]
    shown = [(button.label, button.data) for button in message.buttons]
    return (message.text, shown) == (parse_html(screen.html)[0], buttons)


def _cards(*moves: Move) -> set[Card]:
    return {card for move in moves for card in (move.card, *move.taken)}
