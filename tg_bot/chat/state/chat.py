"""What a chat has chosen, across all its topics."""

from dataclasses import dataclass, field, replace
from typing import Self

from tg_bot.chat.state.place import Place
from tg_bot.chat.state.selftest import Check
from tg_bot.tables.options import Options

MAX_TOPICS = 20


@dataclass(frozen=True)
class Chat:
    id: int
    options: Options = field(default_factory=Options)
    language: str = ""
    admins_only: bool = False  # may change the settings
    topics: tuple[int, ...] = ()  # of a forum, where a table was opened lately
    failed: tuple[Check, ...] = ()  # in its last self-test
    moved_from: int = 0

    @property
    def places(self) -> list[Place]:
        return [Place(self.id, topic) for topic in (0, *self.topics)]

    def with_topic(self, topic: int) -> Self:
        known = topic in (0, *self.topics)
        return self if known else replace(self, topics=(*self.topics, topic)[-MAX_TOPICS:])
