"""Telegram's many errors, sorted by what to do about them."""

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from tg_bot.chat.delivery.connection import asked_pause

RETRY_SECONDS = 2


class Undelivered(Exception):
    """A call that did not, or may not, have its effect."""

    def retry_at(self, now: float) -> float:
        return now + RETRY_SECONDS


class Wait(Undelivered):
    """The chat's budget is spent until `until`."""

    def __init__(self, until: float) -> None:
        self.until = until

    def retry_at(self, now: float) -> float:
        return self.until


class Migrated(Undelivered):
    """The group has become the supergroup `chat`."""

    def __init__(self, chat: int) -> None:
        self.chat = chat


class Unsure(Undelivered):
    """The network or the server failed, before or after the call took effect."""


class Gone(Undelivered):
    """The message can no longer be edited."""


class Barred(Undelivered):
    """The bot may not write there: blocked, muted, removed or never started."""


class NoPhotos(Barred):
    """The bot may not send photos there."""


_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")


def sort(error: TelegramError, now: float) -> Undelivered | None:
    """None if the message already shows what was asked for."""
    text = error.message.lower()
    if isinstance(error, RetryAfter):
        return Wait(now + asked_pause(error))
    if isinstance(error, ChatMigrated):
        return Migrated(error.new_chat_id)
    if "not modified" in text:
        return None
    if any(fragment in text for fragment in _GONE):
        return Gone(text)
    if "rights to send photos" in text or "send_photos_forbidden" in text:
        return NoPhotos(text)
    return Barred(text) if isinstance(error, BadRequest | Forbidden) else Unsure(text)
