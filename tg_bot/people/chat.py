"""What a group has chosen, across all its topics, or a person for their own games."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import tzinfo
from typing import Self

from tg_bot.people.options import Options
from tg_bot.people.zones import zone_for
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
    zone_name: str = ""  # a group's own choice of time zone, if it has made one
    moved_from: int = 0  # its id before it became a supergroup
    results_under: int = 0  # that id, if its results are still kept under it
    moved_to: int = 0  # its new id, which is all that is kept under the old one
    bot_removed: bool = False
    departed: tuple[int, ...] = ()  # players who have left the group, by `Person.id`
    title: str = ""  # a group's, when someone was last put on its boards
    instance: str = ""  # its `chat_instance`, by which Telegram names it to the Mini App

    def listed_as(self, listed: Collection[int]) -> int:
        """Its id on the host's list, or 0. It stays listed when it becomes a supergroup."""
        return next((each for each in (self.id, self.moved_from) if each in listed), 0)

    @property
    def zone(self) -> tzinfo:
        return zone_for(self.zone_name, self.language)

    @property
    def results_id(self) -> int:
        """Stays the same when the group's id changes."""
        return self.results_under or self.id

    @property
    def ephemerals_fail(self) -> bool:
        return "ephemeral" in self.failed or "edit" in self.failed

    def with_member(self, person: int, *, present: bool) -> Self:
        others = tuple(each for each in self.departed if each != person)
        return replace(self, departed=others if present else (*others, person))

    def with_topic(self, topic: int) -> Self:
        known = topic in (0, *self.topics)
        return self if known else replace(self, topics=(*self.topics, topic)[-MAX_TOPICS:])


class Chats(Documents[int, Chat], kind="chat"):
    async def by_results_id(self, group: int) -> Chat:
        chat = await self.get(group)
        return await self.get(chat.moved_to) if chat.moved_to else chat

    async def note_title(self, group: int, title: str) -> None:
        chat = await self.by_results_id(group)
        if title and title != chat.title:
            await self.change(chat.id, lambda old: replace(old, title=title))
