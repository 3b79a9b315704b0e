"""The faults that the chat page offers in its drawer."""

from collections.abc import Callable
from dataclasses import dataclass

from .faults import FaultSpec, Flood, Hang, LostReply
from .model import Chat, User
from .people import Telegram
from .world import EphemeralSupport


@dataclass(frozen=True)
class Mischief:
    label: str
    act: Callable[[Telegram, User, Chat], None]
    # A switch says whether it is on; a fault that strikes once says None.
    is_on: Callable[[Telegram, User, Chat], bool | None] = lambda *_: None
    groups_only: bool = False


def _ephemerals(label: str, mode: EphemeralSupport) -> Mischief:
    def flip(telegram: Telegram, user: User, chat: Chat) -> None:
        telegram.ephemeral = "supported" if telegram.ephemeral == mode else mode

    return Mischief(label, flip, lambda telegram, user, chat: telegram.ephemeral == mode)


def _failure(label: str, fault: FaultSpec, times: int = 1) -> Mischief:
    return Mischief(label, lambda telegram, user, chat: telegram.fail("*", fault, times=times))


def _stall(telegram: Telegram, user: User, chat: Chat) -> None:
    telegram.fail("*", Hang(8))


def _has_blocked(telegram: Telegram, user: User, chat: Chat) -> bool:
    return telegram.private(user).bot_status == "kicked"


def _flip_block(telegram: Telegram, user: User, chat: Chat) -> None:
    (telegram.unblock if _has_blocked(telegram, user, chat) else telegram.block)(user)


def _flip_membership(telegram: Telegram, user: User, chat: Chat) -> None:
    (telegram.remove_bot if chat.bot_status == "member" else telegram.add_bot)(chat)


def _delete_latest(telegram: Telegram, user: User, chat: Chat) -> None:
    for message in reversed(telegram.seen_by(user, chat)):
        if message.from_bot and message.receiver is None:
            telegram.delete(message)
            return


MISCHIEF = {
    "ignored": _ephemerals("Ephemerals ignored, as on an old server", "ignored"),
    "refused": _ephemerals("Ephemerals refused", "refused"),
    "mute": Mischief(
        "Bot muted in the group",
        lambda telegram, user, chat: telegram.mute_bot(chat, not chat.bot_muted),
        lambda telegram, user, chat: chat.bot_muted,
        groups_only=True,
    ),
    "remove": Mischief(
        "Bot removed from the group",
        _flip_membership,
        lambda telegram, user, chat: chat.bot_status != "member",
        groups_only=True,
    ),
    "block": Mischief("Bot blocked by this player", _flip_block, _has_blocked),
    "flood": _failure("429 on the next 2 calls", Flood(5), times=2),
    "outage": _failure("502 on the next 3 calls", 502, times=3),
    "hang": Mischief("Stall the next call for 8 s", _stall),
    "lose": _failure("Lose the next reply", LostReply()),
    "vanish": Mischief("Make my ephemerals vanish", Telegram.vanish, groups_only=True),
    "delete": Mischief("Delete the bot's last message", _delete_latest),
}
