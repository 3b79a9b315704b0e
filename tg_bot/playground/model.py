"""The things that exist in the stand-in: people, chats, messages and taps."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

Json = dict[str, Any]
Clock = Callable[[], float]

TOKEN = "7000000010:playground-token-that-opens-nothing"
BOT_USERNAME = "chinese_ten_bot"


class SkippingClock:
    """A clock that can be put forward, for the server and the bot to share."""

    skipped = 0.0

    def __call__(self) -> float:
        return time.time() + self.skipped

    def skip(self, seconds: float) -> None:
        self.skipped += seconds


@dataclass(eq=False)
class User:
    id: int
    name: str
    language: str = "en"
    username: str | None = None
    is_bot: bool = False
    hides_ephemerals: bool = False


BOT = User(7000000010, "Chinese Ten", username=BOT_USERNAME, is_bot=True)
OTHER_BOT = User(7000000011, "Weather", username="weather_demo_bot", is_bot=True)
ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
CHANNEL_RELAY = User(777000, "Telegram", language="")  # Forwards a channel's posts to its group.


@dataclass(frozen=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    disabled: bool = False
    app: str | None = None


Keyboard = tuple[tuple[Button, ...], ...]


@dataclass(eq=False)
class Chat:
    id: int
    title: str
    kind: Literal["private", "group", "supergroup"]
    members: set[int] = field(repr=False)
    owner: int | None = None
    admins: set[int] = field(default_factory=set, repr=False)
    forum: bool = False
    topics: set[int] = field(default_factory=set, repr=False)
    # In a private chat, "left" means never started and "kicked" means blocked.
    bot_status: Literal["member", "left", "kicked"] = "left"
    bot_admin: bool = False
    bot_muted: bool = False
    photos_allowed: bool = True
    messages: dict[int, "Message"] = field(default_factory=dict, repr=False)
    last_id: int = field(default=0, repr=False)
    posted: int = field(default=0, repr=False)
    last_bot: User | None = field(default=None, repr=False)  # The last bot to post in public.

    @property
    def is_private(self) -> bool:
        return self.kind == "private"

    def next_id(self) -> int:
        self.last_id += 1
        return self.last_id


class Upload(bytes):
    """A file in a request."""

    name: str


@dataclass(frozen=True)
class Content:
    """Everything about a message that an edit can change."""

    text: str = ""
    entities: tuple[Json, ...] = ()
    photo: bytes | None = field(default=None, repr=False)
    keyboard: Keyboard = ()
    sticker: str = ""  # its emoji
    document: Upload | None = field(default=None, repr=False)

    @property
    def has_media(self) -> bool:
        """If so, `text` is a caption."""
        return self.photo is not None or self.document is not None


@dataclass(eq=False)
class Message:
    """A message as it is now: each edit changes this object."""

    id: int  # Negative in a basic group if the bot never got it.
    chat: Chat = field(repr=False)
    chat_id: int  # Keeps the old id when the chat migrates.
    sender: User
    at: float
    content: Content
    topic: int = 0
    receiver: int | None = None
    edited_at: float | None = None
    revision: int = 0
    order: int = 0  # Its position in the chat. Ids are not always in order.
    thread: int = 0  # The id of the channel post that it comments on.
    silent: bool = False
    arrived: bool = True
    unseen_edit: Content | None = None

    @property
    def on_server(self) -> Content:
        """What the next edit starts from, which may be ahead of what its receiver sees."""
        return self.unseen_edit or self.content

    @property
    def text(self) -> str:
        return self.content.text

    @property
    def entities(self) -> list[Json]:
        return list(self.content.entities)

    @property
    def photo(self) -> bytes | None:
        return self.content.photo

    @property
    def document(self) -> Upload | None:
        return self.content.document

    @property
    def keyboard(self) -> Keyboard:
        return self.content.keyboard

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.content.keyboard for button in row]

    @property
    def from_bot(self) -> bool:
        return self.sender is BOT

    @property
    def reply_thread(self) -> int:
        """The comment thread that a reply to this lands in."""
        return self.id if self.sender is CHANNEL_RELAY else self.thread

    def visible_to(self, user: User) -> bool:
        return (
            self.arrived
            and not (self.receiver and user.hides_ephemerals)
            and user.id in self.chat.members
            and self.receiver in (None, user.id)
            and self.id in self.chat.messages
        )


@dataclass(eq=False)
class Tap:
    """A press of a button, and the bot's answer once it comes."""

    id: str
    user: User
    message: Message = field(repr=False)
    at: float
    answered: bool = False
    text: str = ""
    alert: bool = False
    url: str | None = None
    made_at: float = field(default_factory=time.perf_counter)
    answered_at: float | None = None


@dataclass(frozen=True)
class Call:
    """A finished request to the Bot API."""

    method: str
    params: Json
    status: int
    description: str
    at: float
