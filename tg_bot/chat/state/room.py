"""A room: the messages that everyone sees in a chat, or in one topic of a forum."""

from dataclasses import dataclass, field, replace
from typing import Self

from tg_bot.chat.screen import Screen
from tg_bot.chat.state.place import Place
from tg_bot.chat.state.shown import Shown
from tutor.wording.language import ENGLISH

MAX_POSTS, MAX_PROMPTS, MAX_SUSPECTS = 12, 20, 100
# In place of a deal, for the message that goes if the group turns out not to be new.
GREETING = "greeting"
SELFTEST = "selftest"  # likewise, for the mention that goes when its self-test ends


@dataclass(frozen=True)
class Post:
    """Owed to the room: a new message, an edit of `message`, or with no screen its removal.

    A new message goes in the comment `thread`, if any, and is removed once `deal` is over.
    """

    screen: Screen | None
    message: int = 0
    thread: int = 0
    deal: str = ""


@dataclass(frozen=True)
class Room:
    place: Place
    language: str = ENGLISH
    table: str = ""  # the id of a group's table
    record: str = field(default="", repr=False)  # of the last deal finished here
    news: int = 0  # raised to have the messages looked at again
    shown: Shown = field(default_factory=Shown)
    reminder: Shown = field(default_factory=Shown)
    notice: Shown = field(default_factory=Shown)  # of who has left, or wants to stop
    prompts: tuple[Shown, ...] = ()  # posts that go when their deal is over
    thread: int = 0  # the comment thread that the table is in
    busy_until: float = 0  # a call may still be on its way until then
    chatter: int = 0  # others' messages known to lie below the table
    chatter_at: float = 0  # when some were last found
    checked_at: float = 0  # when they were last looked for
    posts: tuple[Post, ...] = ()
    # The latest requests to change this room, so that a redelivered one does nothing.
    handled: tuple[str, ...] = ()
    # A send whose reply was lost may have left a stray copy. If so, its id lies between `newest`
    # and that of the next send, and those ids become the `suspects`.
    newest: int = 0
    maybe_sent: bool = False
    suspects: tuple[int, ...] = ()
    barred: bool = False  # the bot is muted here, or has been removed
    unbarred_at: float = 0
    no_photos: bool = False
    moved_to: int = 0
    moved_from: int = 0
    moved_at: float = 0

    def woken(self) -> Self:
        return replace(self, news=self.news + 1) if self.table else self

    def posting(self, post: Post) -> Self:
        """Queue a post. It supersedes a waiting twin, or a waiting edit of the same message."""
        kept = [
            p for p in self.posts if p != post and not (p.message and p.message == post.message)
        ]
        if len(kept) >= MAX_POSTS:
            kept.remove(next((p for p in kept if not p.message), kept[0]))
        return replace(self, posts=(*kept, post))

    def table_brought_down(self) -> Self:
        """Have the table sent again, at the bottom of the chat."""
        return replace(self, shown=replace(self.shown, occasion="out of sight")).woken()

    def prompting(self, prompt: Shown) -> Self:
        return replace(self, prompts=(*self.prompts, prompt)[-MAX_PROMPTS:])

    def after_selftest(self) -> Self:
        room = replace(self, prompts=tuple(each for each in self.prompts if each.deal != SELFTEST))
        for prompt in self.prompts:
            room = room.posting(Post(None, prompt.message)) if prompt.deal == SELFTEST else room
        return room

    def after_send(self, message: int, now: float, *, look_for_strays: bool) -> Self:
        """The bot hears no chatter, but a gap between its own messages' ids shows how much."""
        gap = max(0, message - self.newest - 1) if self.newest else 0
        since = range(max(self.newest + 1, message - MAX_SUSPECTS), message)
        strays = since if self.maybe_sent and look_for_strays else ()
        suspects = (*self.suspects, *strays)[-MAX_SUSPECTS:]
        return replace(
            self,
            newest=max(self.newest, message),
            maybe_sent=False,
            suspects=suspects,
            chatter=self.chatter + gap,
            chatter_at=now if gap else self.chatter_at,
        )

    def less_suspect(self, message: int) -> Self:
        return replace(self, suspects=tuple(each for each in self.suspects if each != message))

    def interrupted(self, until: float) -> Self:
        """After a job that was cut short, and may have sent or edited anything."""
        return replace(self.in_doubt(), maybe_sent=True, busy_until=until)

    def in_doubt(self) -> Self:
        """Forget what the table's message shows, so that it is drawn again."""
        return replace(self, shown=replace(self.shown, digest="")).woken()
