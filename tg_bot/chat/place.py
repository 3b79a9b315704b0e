"""Where a table stands."""

from dataclasses import dataclass

from tg_bot.people import Chat


@dataclass(frozen=True)
class Place:
    """A chat, or one topic of a forum."""

    chat: int
    topic: int = 0

    @classmethod
    def parse(cls, text: str) -> "Place":
        return cls(*map(int, text.split(":")))

    @classmethod
    def all_in(cls, chat: Chat) -> list["Place"]:
        """The chat itself, and the topics that have had tables lately."""
        return [cls(chat.id, topic) for topic in (0, *chat.topics)]

    def __str__(self) -> str:
        return f"{self.chat}:{self.topic}"

    @property
    def private(self) -> bool:
        """A private chat has its user's id, and groups have negative ones."""
        return self.chat > 0

    @property
    def basic_group(self) -> bool:
        """Such a group gets a new id if it becomes a supergroup."""
        return -(10**12) < self.chat < 0

    @property
    def counts_messages(self) -> bool:
        """Whether ids count this place's messages alone, as they do in a supergroup."""
        return not (self.private or self.basic_group or self.topic)
