"""Telegram's many errors, sorted by what to do about them."""

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from tg_bot.chat.delivery.connection import asked_pause
from tg_bot.chat.delivery.transport import CutOff
from tg_bot.chat.state.budget import LONGEST_HOLD

RETRY_SECONDS, BARRED_RETRY_SECONDS = 2, 60


class Undelivered(Exception):
    """A call that did not, or may not, have its effect."""

    def retry_at(self, now: float) -> float:
        return now + RETRY_SECONDS


class _Until(Undelivered):
    def __init__(self, until: float) -> None:
        self.until = until

    def retry_at(self, now: float) -> float:
        return self.until


class Wait(_Until):
    """The chat's budget is spent until `until`."""


class Unsure(_Until):
    """The network or the server failed, before or after the call took effect. It may yet do so
    until `until`, and a newer edit made before then could be overwritten by it."""


class Migrated(Undelivered):
    """The group has become the supergroup `chat`."""

    def __init__(self, chat: int) -> None:
        self.chat = chat


class Gone(Undelivered):
    """The message can no longer be edited."""


class Refused(Undelivered):
    """Telegram will not do this, and trying again is no use until something changes."""

    def retry_at(self, now: float) -> float:
        return now + BARRED_RETRY_SECONDS


class Barred(Refused):
    """The bot may not write there: blocked, muted, removed or never started."""


class NoPhotos(Refused):
    """The bot may not send photos there."""


_KINDS: dict[type[Undelivered], tuple[str, ...]] = {
    NoPhotos: ("rights to send photos", "send_photos_forbidden", "media can't be edited"),
    Gone: ("to edit not found", "message not found", "can't be edited", "message_id_invalid"),
    Barred: ("not enough rights", "chat not found", "chat_write_forbidden", "topic_closed"),
}


def classify(error: TelegramError, began: float, now: float) -> Undelivered | None:
    """None if the message already shows what was asked for."""
    text = error.message.lower()
    if isinstance(error, RetryAfter):
        return Wait(now + asked_pause(error))
    if isinstance(error, ChatMigrated):
        return Migrated(error.new_chat_id)
    if "not modified" in text:
        return None
    for kind, fragments in _KINDS.items():
        if any(fragment in text for fragment in fragments):
            return kind(text)
    if isinstance(error, BadRequest | Forbidden):
        return Barred(text) if isinstance(error, Forbidden) else Refused(text)
    held_until = began + LONGEST_HOLD + 0.5 if isinstance(error, CutOff) else now
    return Unsure(max(held_until, now + RETRY_SECONDS))
