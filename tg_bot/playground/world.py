"""All that the stand-in remembers, shared by the bot's side and the people's side."""

import asyncio
import itertools
import math
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, replace
from http import HTTPStatus
from typing import Any, Literal, TypeVar

from cachetools import FIFOCache

from . import wire
from .changes import Changes
from .errors import ApiError, Flood, Unreachable
from .faults import Fault, FaultSpec, Planned
from .flood import OVERALL_WRITES, FloodControl
from .model import BOT, OTHER_BOT, TOKEN, Call, Chat, Clock, Content, Json, Message, Tap, User
from .updates import TAP_LIFETIME, UpdateQueue
from .webhook import Webhook

T = TypeVar("T")
# "ignored" is an old server, which posts an ephemeral message for all to see.
EphemeralSupport = Literal["supported", "ignored", "refused"]

# What is kept when `record` is off.
KEPT_LOG = 1000
KEPT_MESSAGES = 200
KEPT_FILES = 1000


@dataclass(eq=False)
class World:
    token: str = TOKEN
    clock: Clock = time.time
    limits: bool = True  # Whether the flood limits apply.
    record: bool = True  # Whether the logs keep everything, or stay short.
    # Is given each request's method and parameters. What it raises goes to `violations`.
    inspect: Callable[[str, Json], object] | None = None

    def __post_init__(self) -> None:
        self.ephemeral: EphemeralSupport = "supported"
        self.ephemerals_count = False  # Whether they use up a group's flood budget.
        self.ephemeral_photos = True  # Whether an ephemeral edit may upload one.
        self.omit_language = False
        self.main_app = ""  # The Mini App's address, as given to BotFather.
        self.overall_limit = OVERALL_WRITES
        self.latency = 0.0  # Real seconds for a request's round trip, half of them each way.
        self.losing_ephemerals = False  # Only during a call that is to go `Unseen`.
        self._faults: list[Planned] = []
        self._serial = itertools.count(100_001)  # For the ids of people, chats and taps.

        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}  # A migrated chat is here under both of its ids.
        self.chatty: set[Chat] = set()  # Where bystanders keep talking.
        self.taps: OrderedDict[str, Tap] = OrderedDict()
        self.files: FIFOCache[str, bytes] = FIFOCache(math.inf if self.record else KEPT_FILES)
        self.commands: dict[tuple[str, str], list[Json]] = {}  # By scope and language.
        self.menu_buttons: dict[int | None, Json] = {}  # By private chat. None is the default.
        self.descriptions: dict[str, str] = {}  # By language.
        self.short_descriptions: dict[str, str] = {}

        self.calls: list[Call] = []
        self.updates: list[Json] = []
        self.published: list[Message] = []  # A copy of each version that a group could read.
        self.notifications: list[tuple[int, Message]] = []  # Whose phone lit up, and for what.
        self.violations: list[str] = []

        self.queue = UpdateQueue(self.clock)
        self.webhook = Webhook(self.queue, self.clock, self.network_delay)
        self.flood = FloodControl()
        self.changed = Changes()  # Notified when a person's screen may have changed.

    @property
    def pending(self) -> int:
        """How many updates the bot has yet to confirm."""
        return len(self.queue.waiting())

    @property
    def outage(self) -> bool:
        """Whether the bot cannot reach the server. People can still use it."""
        return self.webhook.unreachable

    @outage.setter
    def outage(self, down: bool) -> None:
        self.webhook.unreachable = down
        if down:
            self.queue.interrupt(Unreachable())

    async def network_delay(self) -> None:
        """Wait as long as a message takes, one way, between the server and the bot."""
        if self.latency:
            await asyncio.sleep(self.latency / 2)

    def fail(
        self, method: str, fault: FaultSpec, *, times: int | None = 1, chat: Chat | None = None
    ) -> None:
        """Spoil the next calls of `method`; `times=None` never stops.

        "*" stands for any method but getUpdates, and "ephemeral" for any ephemeral send or edit.
        """
        if isinstance(fault, int):
            fault = Flood() if fault == 429 else ApiError(fault, HTTPStatus(fault).phrase)
        elif isinstance(fault, tuple):
            fault = ApiError(*fault)
        repeats = math.inf if times is None else times
        self._faults.append(Planned(method.lower(), fault, repeats, chat))

    def take_fault(self, method: str, chat: Chat | None, ephemeral: bool) -> Fault | None:
        for planned in self._faults:
            if planned.covers(method.lower(), chat, ephemeral):
                planned.times -= 1
                return planned.fault
        return None

    def heal(self) -> None:
        """Cancel the faults that have not happened yet."""
        self._faults.clear()

    def menu(self, user: User, chat: Chat) -> list[Json]:
        """The commands that this person's client offers in this chat."""
        if chat.is_private:
            scopes = [f"chat:{chat.id}", "all_private_chats"]
        else:
            scopes = [
                f"chat_member:{chat.id}:{user.id}",
                f"chat_administrators:{chat.id}",
                f"chat:{chat.id}",
                "all_chat_administrators",
                "all_group_chats",
            ]
            if user.id not in chat.admins:
                scopes = [scope for scope in scopes if "administrators" not in scope]
        for scope in (*scopes, "default"):
            for language in (user.language[:2], ""):
                if commands := self.commands.get((scope, language)):
                    return commands
        return []

    def menu_button(self, chat_id: int | None = None) -> Json:
        """The button beside the text box of a private chat."""
        buttons = self.menu_buttons
        return buttons.get(chat_id) or buttons.get(None) or {"type": "commands"}

    def post(
        self, chat: Chat, sender: User, content: Content, *, delivered: bool = True, **fields: Any
    ) -> Message:
        """`delivered` is whether the bot gets it, and `fields` are more of `Message`'s."""
        chat.posted += 1
        # Only a supergroup numbers its messages alike for everyone.
        number = chat.next_id() if delivered or chat.kind == "supergroup" else -chat.posted
        message = Message(number, chat, chat.id, sender, self.clock(), content, **fields)
        message.order = chat.posted
        message.arrived = not (self.losing_ephemerals and message.receiver)
        if message.receiver is None and sender in (BOT, OTHER_BOT):
            chat.last_bot = sender
        chat.messages[message.id] = message
        if not self.record and len(chat.messages) > KEPT_MESSAGES:
            del chat.messages[next(iter(chat.messages))]
        for member in chat.members - {sender.id}:  # A silent message only makes no sound.
            if member in self.users and message.visible_to(self.users[member]):
                self.log(self.notifications, (member, message))
        self._show(message)
        return message

    def rewrite(self, message: Message, content: Content) -> None:
        if self.losing_ephemerals and message.receiver:
            message.unseen_edit = content
            return
        message.content, message.unseen_edit = content, None
        message.edited_at = self.clock()
        message.revision += 1
        self._show(message)

    def delete(self, message: Message) -> None:
        message.chat.messages.pop(message.id, None)
        self.changed.notify()

    def notify(self, kind: str, payload: Json) -> None:
        if self.omit_language:
            payload = wire.without_language(payload)
        if update := self.queue.push(kind, payload):
            self.log(self.updates, update)

    def keep_tap(self, tap: Tap) -> None:
        self.taps[tap.id] = tap
        while next(iter(self.taps.values())).at < tap.at - TAP_LIFETIME:
            self.taps.popitem(last=False)

    def log(self, entries: list[T], entry: T) -> None:
        entries.append(entry)
        if not self.record and len(entries) > KEPT_LOG:
            del entries[: KEPT_LOG // 2]

    def _show(self, message: Message) -> None:
        if message.sender is BOT and message.receiver is None and not message.chat.is_private:
            self.log(self.published, replace(message, at=self.clock()))
        self.changed.notify()
