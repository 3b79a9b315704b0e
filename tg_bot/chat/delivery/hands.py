"""Drawing each player's open hand."""

from dataclasses import replace

from tg_bot.chat.delivery.failures import Barred, Gone, Undelivered, Unsure
from tg_bot.chat.delivery.rounds import Round
from tg_bot.chat.screen import Secret
from tg_bot.screens.hand import closed_hand, coach_screen, hand_screen
from tg_bot.services import Services
from tg_bot.state.room import Room, Window
from tg_bot.state.table import Table
from tg_bot.tables.search_pool import SearchPool
from tutor.wording.language import speaking

EPHEMERAL_TRIES = 3


async def draw_hand(services: Services, round_: Round, user: int) -> None:
    room, table = round_.room, round_.room.table
    window = room.windows[user]
    seated = table and table.id == window.table and table.seats_user(user)
    if table and seated and table.in_lobby:
        return
    with speaking(window.language):
        if table and seated and table.playing:
            secret, is_open = await _open_hand(services.thinker, room, table, user), True
        elif window.message:
            secret, is_open = closed_hand(room, window), False
        else:
            _note(round_, user, None)
            return
    digest = secret.screen.digest
    try:
        if window.drawn != digest:
            group = room.place.chat if window.ephemeral else None
            message = await services.door.show(user, secret, window.message, group)
            _note(round_, user, replace(window, message=message, drawn=digest, failures=0))
    except Undelivered as failure:
        _recover(round_, user, failure, is_open=is_open)
    else:
        # A finished deal's private hands are kept, for a rematch to reopen.
        if not is_open and not (table and table.id == window.table and table.finished):
            _note(round_, user, None)


async def _open_hand(thinker: SearchPool, room: Room, table: Table, user: int) -> Secret:
    window = room.windows[user]
    page = window.page_at(table)
    if page in ("hand", "counter") or table.to_play.user != user or table.deal.flipped:
        return hand_screen(room, table, user, None)
    view = table.deal.view(table.seat_of(user))
    if page in ("hint", "options"):
        return hand_screen(room, table, user, await thinker.advice(view))
    graded = await thinker.grade(view, table.deal.moves[window.held])
    return coach_screen(room.place, table, graded, why=page == "why")


def _recover(round_: Round, user: int, failure: Undelivered, *, is_open: bool) -> None:
    """Whatever goes wrong with an ephemeral hand, the next place to try is the private chat."""
    window = round_.room.windows[user]
    if isinstance(failure, Unsure):
        window = replace(window, drawn="", failures=window.failures + 1)
    lost = isinstance(failure, Gone | Barred) or (
        window.ephemeral and window.failures >= EPHEMERAL_TRIES
    )
    if not lost:
        _note(round_, user, window)
        round_.retry(failure)
    elif is_open and (window.ephemeral or isinstance(failure, Gone)):
        _note(round_, user, replace(window, ephemeral=False, message=0, drawn="", failures=0))
        round_.again()
    else:
        _note(round_, user, None)


def _note(round_: Round, user: int, after: Window | None) -> None:
    """Record how the window was left, unless its player has opened another since."""
    before = round_.room.windows[user]

    def receipt(room: Room) -> Room:
        now = room.windows.get(user)
        if not now or now.address != before.address:
            return room
        if after is None:
            return room.with_window(user, None)
        moved = replace(now, ephemeral=after.ephemeral, message=after.message)
        return room.with_window(user, replace(moved, drawn=after.drawn, failures=after.failures))

    round_.receipts.append(receipt)
