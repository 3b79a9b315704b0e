"""Where one player sees their hand at one table."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from tg_bot.chat.state.shown import Shown
from tg_bot.hosting.clock import DAY
from tg_bot.storage.documents import Documents
from tg_bot.tables import Table
from tutor.wording.language import ENGLISH

MAX_LEFTOVERS = 40  # more than one person's allowance can open at once

Page = Literal["hand", "hint", "options", "counter", "why"]


@dataclass(frozen=True)
class HandKey:
    table: str
    user: int

    @classmethod
    def parse(cls, text: str) -> Self:
        table, user = text.split(":")
        return cls(table, int(user))

    def __str__(self) -> str:
        return f"{self.table}:{self.user}"


@dataclass(frozen=True)
class Leftover:
    """A message that showed the hand, and is yet to be removed."""

    chat: int
    message: int


@dataclass(frozen=True)
class Hand:
    """`chat` is the player's private chat, or the group where the message is ephemeral, or 0 while
    the hand is not open."""

    key: HandKey
    chat: int = 0
    checks_asked: int = 0  # counted, so that asking is a change, which wakes the job
    shown: Shown = field(default_factory=Shown)
    page: Page = "hand"
    page_moment: str = ""  # after its player's next move, the page turns back to the hand
    always_private: bool = False
    language: str = ENGLISH
    failures: int = 0
    busy_until: float = 0  # a call may still be on its way until then
    turn_seen_at: float = 0  # when it first showed its player's turn, which is timed from then
    no_photos: bool = False
    invisible_mark: bool = False  # every other redraw has one, as Telegram refuses a repeat
    leftovers: tuple[Leftover, ...] = ()
    alerts: tuple[str, ...] = ()  # those of a slow game that have rung already
    blocked: bool = False  # the private chat refused it, so it is closed until a sign of life
    on_call: bool = False  # its player uses the Mini App, so it opens only to call them back
    app_until: float = 0  # they are taken to have the table open there until then
    heard: tuple[str, ...] = ()  # the news that they have seen there, or been called for

    @property
    def ephemeral(self) -> bool:
        return self.chat < 0

    @property
    def address(self) -> tuple[int, int]:
        return self.chat, self.shown.message

    def page_at(self, table: Table) -> Page:
        return self.page if self.page_moment == self.moment_at(table) else "hand"

    def moment_at(self, table: Table) -> str:
        """Differs after each of this player's moves."""
        if not table.playing or not table.seats_user(self.key.user):
            return ""
        seat = table.seat_of(self.key.user)
        return f"{table.deal_id}.{sum(moved.seat == seat for moved in table.deal.board.moves)}"

    def yet_to_show(self, table: Table) -> bool:
        """Whether it is open, and has not told its player that it is their turn."""
        awaited = table.waits_for(self.key.user)
        return bool(self.chat) and awaited and self.turn_seen_at < table.wait.since

    def needing_check(self) -> Self:
        """Have the job check that the message is still true."""
        has_work = self.chat or self.on_call or (self.leftovers and not self.blocked)
        return replace(self, checks_asked=self.checks_asked + 1) if has_work else self

    def needing_redraw(self) -> Self:
        """Have the message drawn again, even if it seems to be true."""
        return replace(self, shown=replace(self.shown, digest="")).needing_check()

    def interrupted(self, until: float) -> Self:
        return replace(self.needing_redraw(), busy_until=until) if self.chat else self

    def moved_to(self, chat: int, message: int = 0, deal: str = "", *, photo: bool = False) -> Self:
        """Show the hand in `message` from now on, or else in a new one. The old one is removed."""
        if (chat, message) == self.address:
            return self
        # Telegram may give a new ephemeral message the id of one that has vanished.
        hand = self.discarding(*self.address).without(Leftover(chat, message))
        shown = replace(self.shown, message=message, deal=deal, digest="", photo=photo)
        hand = replace(hand, chat=chat, shown=shown, blocked=False)
        return replace(hand, failures=0, busy_until=0, invisible_mark=True)

    def discarding(self, chat: int, message: int) -> Self:
        more = (Leftover(chat, message),) if message else ()
        return replace(self, leftovers=(*self.leftovers, *more)[-MAX_LEFTOVERS:])

    def without(self, leftover: Leftover) -> Self:
        return replace(self, leftovers=tuple(each for each in self.leftovers if each != leftover))

    def closed(self) -> "Hand":
        """Stop keeping the message true, and leave it in the chat."""
        return Hand(self.key, leftovers=self.leftovers)

    def closed_unless_asked_again(self, seen: "Hand") -> "Hand":
        unchanged = (self.chat, self.checks_asked) == (seen.chat, seen.checks_asked)
        return self.closed() if unchanged else self

    def removed(self) -> "Hand":
        return self.discarding(*self.address).closed()

    def in_app(self, until: float, language: str) -> "Hand":
        """A call has served its purpose. A hand that its player has used in the chat stays."""
        if self.chat and not self.on_call:
            return replace(self, app_until=until)
        resting = replace(self.removed(), language=language, heard=self.heard)
        return replace(resting, on_call=True, app_until=until)

    def given_up_for_app(self, *, on_call: bool) -> "Hand":
        """Its message stays in the chat, and no other is sent unless they ask or must be called."""
        return self.closed().in_app(self.app_until, self.language) if on_call else self.closed()

    def after_block(self) -> "Hand":
        kept = replace(self.removed(), language=self.language, always_private=self.always_private)
        return replace(kept, blocked=True)

    def unblocked(self) -> Self:
        """Have it sent again, in place of the message that could not be kept true."""
        return self.moved_to(self.key.user) if self.blocked else self


class Hands(Documents[HandKey, Hand], kind="hand", lifetime=400 * DAY, wakes=True):
    parse_key = HandKey.parse
