"""Drawing each player's open hand."""

from dataclasses import replace

from tg_bot.delivery.failures import Barred, Gone, Undelivered, Unsure
from tg_bot.delivery.rounds import Round
from tg_bot.screens.hand import closed_hand, hand_screen
from tg_bot.services import Services
from tg_bot.state.room import Room, Window

EPHEMERAL_TRIES = 3


async def draw_hand(services: Services, round_: Round, user: int) -> None:
    room, table = round_.room, round_.room.table
    window = room.windows[user]
    if table and table.id == window.table and table.live and table.seats_user(user):
        if table.in_lobby:
            return None
        advice = None
        if window.page_at(table) in ("hint", "options") and table.to_play.user == user:
            advice = await services.thinker.advice(table.deal.view(table.seat_of(user)))
        secret, is_open = hand_screen(room, table, user, advice), True
    elif window.message:
        secret, is_open = closed_hand(room, window), False
    else:
        return _note(round_, user, None)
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
        chosen = replace(after, page=now.page, step=now.step, always_private=now.always_private)
        return room.with_window(user, chosen)

    round_.receipts.append(receipt)
