"""What the chat page offers in its drawer: faults, chatter and skips of time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from io import BytesIO

from PIL import Image

from .bystanders import chatter
from .errors import Flood
from .faults import FaultSpec, Hang, LostReply, Unseen
from .flood import OVERALL_WRITES
from .model import Chat, SkippingClock, User
from .people import Telegram

SKIPS = {
    "skip-10s": ("+10 s", 10),
    "skip-minute": ("+1 min", 60),
    "skip-hour": ("+1 hour", 3600),
    "skip-day": ("+1 day", 24 * 3600),
}
GROUPS_ONLY = {"chatty", "mute", "remove", "chatter", "other-bot", "vanish"}


@dataclass(frozen=True)
class Mischief:
    label: str
    act: Callable[[], object]
    on: bool | None = None  # Whether a switch is on. None for a button, which acts once.


def drawer(telegram: Telegram, user: User, chat: Chat) -> dict[str, Mischief]:
    """What this person can make happen in this chat now, by name."""

    def switch(label: str, setting: str, on: object = True, off: object = False) -> Mischief:
        is_on = getattr(telegram, setting) == on
        return Mischief(label, lambda: setattr(telegram, setting, off if is_on else on), is_on)

    def failure(label: str, fault: FaultSpec, times: int = 1, method: str = "*") -> Mischief:
        return Mischief(label, lambda: telegram.fail(method, fault, times=times))

    def send_photo() -> None:
        Image.new("RGB", (320, 200), "darkgreen").save(photo := BytesIO(), "PNG")
        telegram.say(user, chat, "", photo=photo.getvalue())

    def delete_latest() -> None:
        if public := [m for m in telegram.seen_by(user, chat) if m.from_bot and not m.receiver]:
            telegram.delete(public[-1])

    offers = {}
    if isinstance(telegram.clock, SkippingClock):
        for name, (label, seconds) in SKIPS.items():
            offers[name] = Mischief(label, partial(telegram.clock.skip, seconds))
    chatty, hides, muted = chat in telegram.chatty, user.hides_ephemerals, chat.bot_muted
    removed, blocked = chat.bot_status != "member", telegram.private(user).bot_status == "kicked"
    toggle_chatty = telegram.chatty.remove if chatty else telegram.chatty.add
    toggle_bot = telegram.add_bot if removed else telegram.remove_bot
    toggle_block = telegram.unblock if blocked else telegram.block
    offers |= {
        "chatty": Mischief("Bystanders keep chatting", lambda: toggle_chatty(chat), chatty),
        "unreachable": switch("Telegram unreachable for the bot", "outage"),
        "hide": Mischief(
            "This phone hides ephemerals", lambda: telegram.hide_ephemerals(user, not hides), hides
        ),
        "ignored": switch(
            "Ephemerals ignored, as on an old server", "ephemeral", on="ignored", off="supported"
        ),
        "refused": switch("Ephemerals refused", "ephemeral", on="refused", off="supported"),
        "uploads": switch("Ephemeral edits refuse uploads", "ephemeral_photos", on=False, off=True),
        "counted": switch("Ephemerals use the group's limit", "ephemerals_count"),
        "crowded": switch(
            "Overall limit of 1 message a second", "overall_limit", on=1, off=OVERALL_WRITES
        ),
        "language": switch("Updates carry no language", "omit_language"),
        "mute": Mischief(
            "Bot muted in the group", lambda: telegram.mute_bot(chat, not muted), muted
        ),
        "remove": Mischief("Bot removed from the group", lambda: toggle_bot(chat), removed),
        "block": Mischief("Bot blocked by this player", lambda: toggle_block(user), blocked),
        "chatter": Mischief("20 lines of chat", lambda: chatter(telegram, chat, 20)),
        "sticker": Mischief("Send a sticker", lambda: telegram.say(user, chat, "", sticker="😀")),
        "photo": Mischief("Send a photo", send_photo),
        "other-bot": Mischief("Another bot posts", lambda: telegram.other_bot_posts(chat)),
        "flood": failure("429 on the next 2 calls", Flood(5), times=2),
        "outage": failure("502 on the next 3 calls", 502, times=3),
        "hang": failure("Stall the next call for 8 s", Hang(8)),
        "lose": failure("Lose the next reply", LostReply()),
        "unseen": failure("Lose the next ephemeral send or edit", Unseen(), method="ephemeral"),
        "vanish": Mischief("Make my ephemerals vanish", lambda: telegram.vanish(user, chat)),
        "delete": Mischief("Delete the bot's last message", delete_latest),
    }
    return {name: m for name, m in offers.items() if not (chat.is_private and name in GROUPS_ONLY)}
