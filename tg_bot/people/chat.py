"""What a group has chosen, across all its topics, or a person for their own games."""

from dataclasses import dataclass, field, replace
from typing import Self

from tg_bot.people.options import Options
from tg_bot.storage.documents import Documents

MAX_TOPICS = 20


@dataclass(frozen=True)
class Chat:
    id: int
    options: Options = field(default_factory=Options)
    language: str = ""
    admins_only: bool = False  # may change the settings
    topics: tuple[int, ...] = ()  # of a forum, where a table was opened lately
    failed: tuple[str, ...] = ()  # the checks that failed in its last self-test
    moved_from: int = 0  # its id before it became a supergroup

    def with_topic(self, topic: int) -> Self:
        known = topic in (0, *self.topics)
        return self if known else replace(self, topics=(*self.topics, topic)[-MAX_TOPICS:])


class Chats(Documents[int, Chat], kind="chat"): ...
