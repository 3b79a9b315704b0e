"""A Telegram that remembers what each version of the bot's messages showed, and to whom."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine import Card
from harness.photos import cards_in_photo
from tg_bot.playground import Chat, Message, Tap, Telegram
from tg_bot.playground.model import Content


@dataclass(frozen=True, slots=True)
class Sight:
    """`viewer` is None if a whole group could see it, and `pictured` if it had no picture."""

    message: int
    viewer: int | None
    at: float
    text: str
    buttons: str
    pictured: frozenset[Card] | None


class Witness(Telegram):
    """Pictures are read as they come: a long run's would not fit in memory."""

    @cached_property
    def sights(self) -> dict[Chat, list[Sight]]:
        return defaultdict(list)

    @cached_property
    def all_taps(self) -> dict[Chat, list[Tap]]:
        return defaultdict(list)

    def keep_tap(self, tap: Tap) -> None:
        super().keep_tap(tap)
        self.all_taps[tap.message.chat].append(tap)

    def post(self, *arguments: Any, **options: Any) -> Message:
        message = super().post(*arguments, **options)
        self._note(message)
        return message

    def rewrite(self, message: Message, content: Content) -> None:
        super().rewrite(message, content)
        self._note(message)

    def forget_traffic(self) -> None:
        for log in (self.calls, self.updates, self.published, self.files):
            log.clear()

    def _note(self, message: Message) -> None:
        if not message.from_bot:
            return
        chat, content = message.chat, message.on_server
        viewer = chat.id if chat.is_private else message.receiver
        buttons = " ".join(f"{b.label} {b.data} {b.url}" for row in content.keyboard for b in row)
        pictured = frozenset(cards_in_photo(content.photo)) if content.photo else None
        sight = Sight(message.id, viewer, self.clock(), content.text, buttons, pictured)
        self.sights[chat].append(sight)
