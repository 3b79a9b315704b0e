"""A room: the messages that everyone sees in a chat, or in one topic of a forum."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from tg_bot.chat.place import Place
from tg_bot.chat.screen import Screen
from tg_bot.chat.state.shown import Shown
from tg_bot.hosting.clock import DAY
from tg_bot.storage.documents import Documents
from tutor.wording.language import ENGLISH

# They share the 20 messages a minute that Telegram allows a group.
MAX_SLOTS = 3
MAX_POSTS, MAX_PROMPTS, MAX_STRAYS = 12, 20, 100
REMEMBERED_CHANGES = 16
# Hands are sent by jobs of their own. A private chat's search for strays waits this long, so that
# the id of a hand that was on its way is known by then.
SEARCH_AFTER = 3
# Values of `Post.deal` for messages that go at some other time than the end of a deal.
GREETING = "greeting"  # goes if the group turns out not to be new
SELFTEST = "selftest"  # goes when its self-test ends


@dataclass(frozen=True)
class Post:
    """A new message, an edit of `message`, or with no screen the removal of `message`.

    A new message goes in the comment `thread`, if any, and is removed once `deal` is over.
    """

    screen: Screen | None
    message: int = 0
    thread: int = 0
    deal: str = ""


@dataclass(frozen=True)
class Outbox:
    """The room's one-off messages."""

    posts: tuple[Post, ...] = ()  # yet to be delivered
    prompts: tuple[Shown, ...] = ()  # delivered, and to be removed when their deal is over


@dataclass(frozen=True)
class Slot:
    """Where one of a room's tables stands, and the messages that are kept true to it. A new table
    takes over a slot with its messages, which it then retires."""

    table: str = ""  # its id
    last_deal: str = ""  # the id of the last one that it played out
    shown: Shown = field(default_factory=Shown)  # the table itself
    reminder: Shown = field(default_factory=Shown)  # calls the player on turn
    notice: Shown = field(default_factory=Shown)  # says who has left, or wants to stop
    thread: int = 0  # the comment thread that they are in
    chatter: int = 0  # how many of other people's messages are known to lie below the table
    checked_at: float = 0  # when a sign was last sent to look for talk


@dataclass(frozen=True)
class Traffic:
    """What the ids of the bot's own messages show about the messages between them."""

    newest: int = 0  # the latest id that is known to be no stray's
    chatter_at: float = 0  # until when there is evidence of talk
    ephemerals: int = 0  # hands opened since `newest`, which may have used up ids without talk
    maybe_sent: bool = False  # a send's reply was lost, so it may have left a stray copy
    possible_strays: tuple[int, ...] = ()  # the ids that such a copy could have
    search_at: float = 0  # when to start trying them


@dataclass(frozen=True)
class Access:
    """What Telegram lets the bot do here."""

    barred: bool = False  # the bot is muted here, or has been removed
    unbarred_at: float = 0
    no_photos: bool = False
    busy_until: float = 0  # an earlier call may still be on its way until then


@dataclass(frozen=True)
class Migration:
    """A group that becomes a supergroup gets a new id, and so a new room."""

    moved_to: int = 0
    moved_from: int = 0
    at: float = 0


@dataclass(frozen=True)
class Room:
    place: Place
    language: str = ENGLISH
    slots: tuple[Slot, ...] = ()  # a group's tables
    last_deal: str = ""  # the id of the last one that was played out here
    outbox: Outbox = field(default_factory=Outbox)
    traffic: Traffic = field(default_factory=Traffic)
    access: Access = field(default_factory=Access)
    migration: Migration = field(default_factory=Migration)
    checks_asked: int = 0  # counted, so that asking is a change, which wakes the job
    handled: tuple[str, ...] = ()  # the latest requests, so that a repeated one does nothing

    def once(self, mark: str, changed: Self) -> Self:
        """`changed`, unless the change with this mark has been made already."""
        if mark in self.handled or changed == self:
            return self
        return replace(changed, handled=(*self.handled, mark)[-REMEMBERED_CHANGES:])

    @property
    def tables(self) -> list[str]:
        """Their ids, by slot."""
        return [slot.table for slot in self.slots]

    def slot(self, index: int) -> Slot:
        return self.slots[index] if index < len(self.slots) else Slot()

    def is_quiet(self, slot: Slot) -> bool:
        """Whether its table has sent a sign, with no evidence of talk from that or since."""
        return slot.checked_at > self.traffic.chatter_at

    def with_slot(self, index: int, **changes: Any) -> Self:
        slots = [self.slot(each) for each in range(max(index + 1, len(self.slots)))]
        slots[index] = replace(slots[index], **changes)
        return replace(self, slots=tuple(slots))

    def with_table_message(self, index: int, **changes: Any) -> Self:
        return self.with_slot(index, shown=replace(self.slot(index).shown, **changes))

    def with_table(self, index: int, table: str) -> Self:
        return self.with_slot(index, table=table, last_deal="")

    def after_deal(self, table: str, deal: str) -> Self:
        slots = (replace(s, last_deal=deal) if s.table == table else s for s in self.slots)
        return replace(self, slots=tuple(slots), last_deal=deal)

    def with_traffic(self, **changes: Any) -> Self:
        return replace(self, traffic=replace(self.traffic, **changes))

    def with_access(self, **changes: Any) -> Self:
        return replace(self, access=replace(self.access, **changes))

    def with_migration(self, **changes: Any) -> Self:
        return replace(self, migration=replace(self.migration, **changes))

    def needing_check(self) -> Self:
        """Have the job check that the tables' messages are still true."""
        return replace(self, checks_asked=self.checks_asked + 1) if self.slots else self

    def needing_redraw(self) -> Self:
        """Have each table drawn again, even if its message seems to be true."""
        slots = (replace(slot, shown=replace(slot.shown, digest="")) for slot in self.slots)
        return replace(self, slots=tuple(slots)).needing_check()

    def brought_down(self, *indexes: int) -> Self:
        """Have these slots' tables sent again, at the bottom of the chat."""
        room = self
        for index in indexes:
            room = room.with_table_message(index, occasion="out of sight")
        return room.needing_check()

    def interrupted(self, until: float) -> Self:
        """After a job that was cut short, and may have sent or edited anything."""
        return self.needing_redraw().with_traffic(maybe_sent=True).with_access(busy_until=until)

    def after_send(self, message: int, now: float, *, look_for_strays: bool) -> Self:
        """The bot hears no chatter, but a gap between its own messages' ids shows how much."""
        traffic = self.traffic
        # Elsewhere than in a supergroup, the bot's other chats use up ids too.
        counted = traffic.newest and not (self.place.private or self.place.basic_group)
        gap = max(0, message - traffic.newest - 1 - traffic.ephemerals) if counted else 0
        between = range(max(traffic.newest + 1, message - MAX_STRAYS), message)
        # With no id known, an older message of the bot's could not be told from a stray.
        strays = between if traffic.maybe_sent and look_for_strays and traffic.newest else ()
        earlier = self.without_stray(message).traffic.possible_strays
        slots = tuple(replace(slot, chatter=slot.chatter + gap) for slot in self.slots)
        return replace(self, slots=slots).with_traffic(
            newest=max(traffic.newest, message),
            chatter_at=max(now, traffic.chatter_at) if gap else traffic.chatter_at,
            ephemerals=0,
            maybe_sent=False,
            possible_strays=(*earlier, *strays)[-MAX_STRAYS:],
            search_at=now + SEARCH_AFTER if strays and self.place.private else traffic.search_at,
        )

    def starting_at(self, message: int) -> Self:
        """For a room that knows no id yet: any stray will come after `message`."""
        return self.with_traffic(newest=self.traffic.newest or message)

    def without_stray(self, message: int) -> Self:
        others = tuple(each for each in self.traffic.possible_strays if each != message)
        return self.with_traffic(possible_strays=others)

    def after_ephemeral(self) -> Self:
        return self.with_traffic(ephemerals=self.traffic.ephemerals + 1)

    def after_typed(self, message: int, now: float) -> Self:
        """In a group, a message to the bot is evidence of talk. In a private chat, no later
        send can leave a stray above it."""
        traffic = self.traffic
        if self.place.private and not traffic.maybe_sent:
            return self.with_traffic(newest=max(traffic.newest, message))
        return self.with_traffic(chatter_at=now) if any(map(self.is_quiet, self.slots)) else self

    def after_private_tap(self, message: int) -> Self:
        """A hand moves to the copy that is tapped, so that one must never be taken for a stray."""
        newest = self.traffic.newest and max(self.traffic.newest, message)
        return self.without_stray(message).with_traffic(newest=newest)

    def posting(self, post: Post) -> Self:
        """Queue a post. It replaces a waiting copy, or a waiting edit of the same message."""
        posts = self.outbox.posts
        kept = [p for p in posts if p != post and not (p.message and p.message == post.message)]
        if len(kept) >= MAX_POSTS:
            kept.remove(next((p for p in kept if not p.message), kept[0]))
        return replace(self, outbox=Outbox((*kept, post), self.outbox.prompts))

    def without_post(self, post: Post) -> Self:
        posts = tuple(each for each in self.outbox.posts if each != post)
        return replace(self, outbox=Outbox(posts, self.outbox.prompts))

    def with_prompt(self, prompt: Shown) -> Self:
        prompts = (*self.outbox.prompts, prompt)[-MAX_PROMPTS:]
        return replace(self, outbox=Outbox(self.outbox.posts, prompts))

    def without_prompt(self, prompt: Shown) -> Self:
        prompts = tuple(each for each in self.outbox.prompts if each != prompt)
        return replace(self, outbox=Outbox(self.outbox.posts, prompts))

    def after_selftest(self) -> Self:
        room = self
        for prompt in self.outbox.prompts:
            if prompt.deal == SELFTEST:
                room = room.without_prompt(prompt).posting(Post(None, prompt.message))
        return room


class Rooms(Documents[Place, Room], kind="room", wakes=True):
    parse_key = Place.parse

    def lifetime_of(self, document: Room) -> float:
        """The answer to /forget leaves a private room that knows no message. It must soon go."""
        in_use = document.traffic.newest or document.outbox.posts or not document.place.private
        return 400 * DAY if in_use else DAY

    async def post(self, place: Place, post: Post) -> None:
        await self.change(place, lambda room: room.posting(post))

    async def note_unsure_send(self, place: Place) -> None:
        await self.change(place, lambda room: room.with_traffic(maybe_sent=True))

    async def note_send(self, place: Place, message: int, *, look_for_strays: bool = True) -> None:
        """For a message that the room did not send itself, and might take for a stray."""
        now = self._store.clock()
        await self.change(
            place, lambda room: room.after_send(message, now, look_for_strays=look_for_strays)
        )
