"""What someone asks of the bot: an update from Telegram, cut down to what it acts on."""

from dataclasses import dataclass, field
from typing import Literal

from tg_bot.chat.state.place import Place

Kind = Literal["tap", "command", "text", "added", "rights", "left", "migrated"]


@dataclass(frozen=True)
class Request:
    """`data` is a tap's callback data, or a command's name and argument, or a group's old id, or
    the text of a message to the bot, which is empty for a sticker or the like.

    `message` and `ephemeral` identify the message that was tapped or typed.
    """

    id: int
    kind: Kind
    place: Place
    user: int
    name: str
    title: str
    language: str = ""
    data: str = field(default="", repr=False)
    tap: str = ""
    message: int = 0
    ephemeral: int = 0
    thread: int = 0  # the first message of its comment thread or chain of replies
    anonymous: bool = False
    admin: bool = False  # known only of someone who speaks as the group itself
    photo: bool = False

    @property
    def text(self) -> str:
        """What was typed, less any command."""
        if self.kind == "command":
            return self.data.partition(" ")[2]
        return self.data if self.kind == "text" else ""

    @property
    def linked(self) -> bool:
        """Whether this came by a link, which anyone could have sent them."""
        return self.kind == "command" and self.data.startswith("start ")
