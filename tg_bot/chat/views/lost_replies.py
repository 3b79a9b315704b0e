"""A send whose reply is lost may leave a copy. The room looks for it among the ids that it does
not know, so every job tells it of each send."""

from collections.abc import Awaitable

from tg_bot.chat.delivery.failures import Unsure
from tg_bot.chat.delivery.messenger import Sent
from tg_bot.chat.place import Place
from tg_bot.chat.state.budget import LONGEST_HOLD
from tg_bot.chat.state.room import Rooms
from tg_bot.storage.store import CLAIM_SECONDS

# After a dead job's claim runs out, Telegram may hold its last call for this much longer.
HELD_AFTER_CLAIM = LONGEST_HOLD - CLAIM_SECONDS / 2


async def send_and_tell(rooms: Rooms, place: Place, sending: Awaitable[Sent]) -> int:
    """Returns the new message's id."""
    try:
        sent = await sending
    except Unsure:
        await rooms.note_unsure_send(place)
        raise
    await rooms.note_send(place, sent.message_id, look_for_strays=not sent.in_forum)
    return sent.message_id
