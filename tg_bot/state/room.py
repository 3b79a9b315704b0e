"""A room: a place's table, and the messages that show it. One document, changed atomically."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from tg_bot.chat.screen import Screen
from tg_bot.errors import Refusal
from tg_bot.state.place import Place
from tg_bot.state.table import Table
from tutor.wording.language import ENGLISH, _

MAX_POSTS, MAX_SUSPECTS = 8, 4

Page = Literal["hand", "hint", "options", "counter", "coach", "why"]


class Moved(Exception):
    """The room's group has become a supergroup with a new id."""

    def __init__(self, old: int, new: int) -> None:
        self.old, self.new = old, new


@dataclass(frozen=True)
class Canvas:
    """A message that is kept up to date: its id once sent, and the digest of what it shows."""

    message: int = 0
    drawn: str = ""


@dataclass(frozen=True)
class Window:
    """Where one player sees their hand: an ephemeral message, or their private chat.

    `page` holds only while the table stands at `step`. After that the hand shows again.
    """

    table: str
    ephemeral: bool = False
    message: int = 0
    drawn: str = ""
    page: Page = "hand"
    step: int = 0
    held: int = 0  # the choice that the coach is holding back
    always_private: bool = False
    language: str = ENGLISH
    failures: int = 0

    def page_at(self, table: Table) -> Page:
        return self.page if self.step == table.step else "hand"

    @property
    def address(self) -> tuple[str, bool, int]:
        return self.table, self.ephemeral, self.message


@dataclass(frozen=True)
class Post:
    """Owed to the room: a new message, an edit of `message`, or with no screen its removal."""

    screen: Screen | None
    message: int = 0


@dataclass(frozen=True)
class Room:
    place: Place
    format: Literal[1] = 1
    title: str = ""
    language: str = ENGLISH
    table: Table | None = None
    last_finished: Table | None = None
    # Finished deals that are not yet in their players' own records.
    unfiled: tuple[Table, ...] = ()
    canvas: Canvas = field(default_factory=Canvas)
    reminder: Canvas = field(default_factory=Canvas)
    windows: dict[int, Window] = field(default_factory=dict)
    posts: tuple[Post, ...] = ()
    # The latest requests to change this room, so that a redelivered one does nothing.
    handled: tuple[str, ...] = ()
    # A send whose reply was lost may have left a stray copy. If so, its id lies between `newest`
    # and that of the next send, and those ids become the `suspects`.
    newest: int = 0
    maybe_sent: bool = False
    suspects: tuple[int, ...] = ()
    barred: bool = False
    no_photos: bool = False
    moved_to: int = 0
    moved_from: int = 0

    def check(self) -> None:
        """Raise `ValueError` unless the stored deals can be replayed."""
        for table in (self.table, self.last_finished):
            if table and table.deck:
                table.deal  # noqa: B018

    def check_not_moved(self) -> None:
        if self.moved_to:
            raise Moved(self.place.chat, self.moved_to)

    def find_table(self, table_id: str = "", *, even_finished: bool = False) -> Table:
        """The table that a button belongs to or, with no id, the one in progress."""
        self.check_not_moved()
        if table_id and self.table and self.table.id != table_id and self.table.live:
            raise Refusal(_("That button is from an earlier deal."))
        if table_id and (not self.table or self.table.id != table_id or self.table.stopped):
            raise Refusal(_("That game is over. Send /new for another."))
        if not self.table or not (
            table_id or self.table.live or (even_finished and self.table.finished)
        ):
            raise Refusal(_("There is no game here. Send /new to start one."))
        return self.table

    def with_table(self, table: Table) -> Self:
        if not table.finished:
            return replace(self, table=table)
        is_new = not (self.last_finished and self.last_finished.id == table.id)
        unfiled = (*self.unfiled, table) if is_new else self.unfiled
        return replace(self, table=table, last_finished=table, unfiled=unfiled)

    def less_filed(self, filed: tuple[Table, ...]) -> Self:
        done = {table.id for table in filed}
        return replace(self, unfiled=tuple(each for each in self.unfiled if each.id not in done))

    def with_window(self, user: int, window: Window | None) -> Self:
        others = {each: kept for each, kept in self.windows.items() if each != user}
        return replace(self, windows=others | {user: window} if window else others)

    def with_new_window(self, user: int, window: Window) -> Self:
        """In a private room: the hand of a game that was given up goes, and a result stays."""
        old = self.windows.get(user)
        finished = self.last_finished and old and self.last_finished.id == old.table
        room = (
            self.posting(Post(None, old.message)) if old and old.message and not finished else self
        )
        return room.with_window(user, window)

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
        room = self.posting(Post(None, self.canvas.message)) if self.canvas.message else self
        return replace(room, canvas=Canvas())

    def after_send(self, message: int, *, look_for_strays: bool) -> Self:
        since = range(max(self.newest + 1, message - MAX_SUSPECTS), message)
        strays = since if self.maybe_sent and look_for_strays else ()
        suspects = (*self.suspects, *strays)[-2 * MAX_SUSPECTS :]
        return replace(self, newest=max(self.newest, message), maybe_sent=False, suspects=suspects)

    def less_suspect(self, message: int) -> Self:
        return replace(self, suspects=tuple(each for each in self.suspects if each != message))

    def unbarred(self, now: float) -> Self:
        """The turn's time starts again, as its player may not have seen the table."""
        table = self.table and replace(self.table, waiting_since=now)
        return replace(self, table=table, barred=False)

    def interrupted(self) -> Self:
        """After a round that ended unseen, and may have sent or edited anything."""
        return replace(self.in_doubt(), maybe_sent=True)

    def in_doubt(self) -> Self:
        """Forget what each message shows, so that all are drawn again."""
        windows = {user: replace(window, drawn="") for user, window in self.windows.items()}
        return replace(self, canvas=Canvas(self.canvas.message), windows=windows)
