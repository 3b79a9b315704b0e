"""What the chat page offers in its drawer: faults, chatter and skips of time."""

from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO

from PIL import Image

from .bystanders import chatter
from .faults import FaultSpec, Flood, Hang, LostReply, Unseen
from .flood import OVERALL_WRITES
from .model import Chat, SkippingClock, User
from .people import Telegram


@dataclass(frozen=True)
class Mischief:
    label: str
    act: Callable[[Telegram, User, Chat], None]
    # Whether a switch is on. None for a button, which acts once.
    is_on: Callable[[Telegram, User, Chat], bool | None] = lambda *_: None
    groups_only: bool = False
    skips_time: bool = False


def _setting(label: str, name: str, *, on: object = True, off: object = False) -> Mischief:
    def is_on(telegram: Telegram, user: User, chat: Chat) -> bool:
        return bool(getattr(telegram, name) == on)

    def toggle(telegram: Telegram, user: User, chat: Chat) -> None:
        setattr(telegram, name, off if is_on(telegram, user, chat) else on)

    return Mischief(label, toggle, is_on)


def _failure(label: str, fault: FaultSpec, times: int = 1, method: str = "*") -> Mischief:
    return Mischief(label, lambda telegram, user, chat: telegram.fail(method, fault, times=times))


def _skip(label: str, seconds: int) -> Mischief:
    def skip(telegram: Telegram, user: User, chat: Chat) -> None:
        if isinstance(telegram.clock, SkippingClock):
            telegram.clock.skip(seconds)

    return Mischief(label, skip, skips_time=True)


def _toggle_chatter(telegram: Telegram, user: User, chat: Chat) -> None:
    telegram.chatty ^= {chat}


def _other_bot_posts(telegram: Telegram, user: User, chat: Chat) -> None:
    telegram.other_bot_posts(chat)


def _send_sticker(telegram: Telegram, user: User, chat: Chat) -> None:
    telegram.say(user, chat, "", sticker="😀")


def _send_photo(telegram: Telegram, user: User, chat: Chat) -> None:
    Image.new("RGB", (320, 200), "darkgreen").save(photo := BytesIO(), "PNG")
    telegram.say(user, chat, "", photo=photo.getvalue())


def _stall(telegram: Telegram, user: User, chat: Chat) -> None:
    telegram.fail("*", Hang(8))


def _has_blocked(telegram: Telegram, user: User, chat: Chat) -> bool:
    return telegram.private(user).bot_status == "kicked"


def _toggle_block(telegram: Telegram, user: User, chat: Chat) -> None:
    (telegram.unblock if _has_blocked(telegram, user, chat) else telegram.block)(user)


def _toggle_membership(telegram: Telegram, user: User, chat: Chat) -> None:
    (telegram.remove_bot if chat.bot_status == "member" else telegram.add_bot)(chat)


def _delete_latest(telegram: Telegram, user: User, chat: Chat) -> None:
    for message in reversed(telegram.seen_by(user, chat)):
        if message.from_bot and message.receiver is None:
            telegram.delete(message)
            return


MISCHIEF = {
    "skip-10s": _skip("+10 s", 10),
    "skip-minute": _skip("+1 min", 60),
    "skip-hour": _skip("+1 hour", 3600),
    "skip-day": _skip("+1 day", 24 * 3600),
    "chatty": Mischief(
        "Bystanders keep chatting",
        _toggle_chatter,
        lambda telegram, user, chat: chat in telegram.chatty,
        groups_only=True,
    ),
    "unreachable": _setting("Telegram unreachable for the bot", "outage"),
    "hide": Mischief(
        "This phone hides ephemerals",
        lambda telegram, user, chat: telegram.hide_ephemerals(user, not user.hides_ephemerals),
        lambda telegram, user, chat: user.hides_ephemerals,
    ),
    "ignored": _setting(
        "Ephemerals ignored, as on an old server", "ephemeral", on="ignored", off="supported"
    ),
    "refused": _setting("Ephemerals refused", "ephemeral", on="refused", off="supported"),
    "uploads": _setting("Ephemeral edits refuse uploads", "ephemeral_photos", on=False, off=True),
    "counted": _setting("Ephemerals use the group's limit", "ephemerals_count"),
    "crowded": _setting(
        "Overall limit of 1 message a second", "overall_limit", on=1, off=OVERALL_WRITES
    ),
    "language": _setting("Updates carry no language", "omit_language"),
    "mute": Mischief(
        "Bot muted in the group",
        lambda telegram, user, chat: telegram.mute_bot(chat, not chat.bot_muted),
        lambda telegram, user, chat: chat.bot_muted,
        groups_only=True,
    ),
    "remove": Mischief(
        "Bot removed from the group",
        _toggle_membership,
        lambda telegram, user, chat: chat.bot_status != "member",
        groups_only=True,
    ),
    "block": Mischief("Bot blocked by this player", _toggle_block, _has_blocked),
    "chatter": Mischief(
        "20 lines of chat",
        lambda telegram, user, chat: chatter(telegram, chat, 20),
        groups_only=True,
    ),
    "sticker": Mischief("Send a sticker", _send_sticker),
    "photo": Mischief("Send a photo", _send_photo),
    "other-bot": Mischief("Another bot posts", _other_bot_posts, groups_only=True),
    "flood": _failure("429 on the next 2 calls", Flood(5), times=2),
    "outage": _failure("502 on the next 3 calls", 502, times=3),
    "hang": Mischief("Stall the next call for 8 s", _stall),
    "lose": _failure("Lose the next reply", LostReply()),
    "unseen": _failure("Lose the next ephemeral send or edit", Unseen(), method="ephemeral"),
    "vanish": Mischief("Make my ephemerals vanish", Telegram.vanish, groups_only=True),
    "delete": Mischief("Delete the bot's last message", _delete_latest),
}


def available(telegram: Telegram, chat: Chat) -> dict[str, Mischief]:
    return {
        name: mischief
        for name, mischief in MISCHIEF.items()
        if not (mischief.groups_only and chat.is_private)
        and (not mischief.skips_time or isinstance(telegram.clock, SkippingClock))
    }
