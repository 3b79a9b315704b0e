"""Where one player sees their hand at one table."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from tg_bot.chat.state.shown import Shown
from tg_bot.tables.table import Table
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
    news: int = 0  # raised to have the message looked at again
    shown: Shown = field(default_factory=Shown)
    page: Page = "hand"
    page_moment: str = ""  # after its player's next move, the page turns back to the hand
    always_private: bool = False
    language: str = ENGLISH
    failures: int = 0
    busy_until: float = 0  # a call may still be on its way until then
    late_until: float = 0  # how long the game had to wait for this message
    no_photos: bool = False
    marked: bool = False  # a redraw must differ from the last, so every other has an invisible sign
    leftovers: tuple[Leftover, ...] = ()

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
        return bool(self.chat) and awaited and self.late_until < table.waiting_since

    def woken(self) -> Self:
        return replace(self, news=self.news + 1) if self.chat or self.leftovers else self

    def in_doubt(self) -> Self:
        return replace(self, shown=replace(self.shown, digest="")).woken()

    def interrupted(self, until: float) -> Self:
        return replace(self.in_doubt(), busy_until=until) if self.chat else self

    def moved_to(self, chat: int, message: int = 0, deal: str = "", *, photo: bool = False) -> Self:
        """In that message from now on or, with none, in a new one. The last one is removed."""
        if (chat, message) == self.address:
            return self
        # Telegram may give a new ephemeral message the id of one that has vanished.
        hand = self.leaving(*self.address).without(Leftover(chat, message))
        shown = replace(self.shown, message=message, deal=deal, digest="", photo=photo)
        return replace(hand, chat=chat, shown=shown, failures=0, busy_until=0, marked=True)

    def leaving(self, chat: int, message: int) -> Self:
        more = (Leftover(chat, message),) if message else ()
        return replace(self, leftovers=(*self.leftovers, *more)[-MAX_LEFTOVERS:])

    def without(self, leftover: Leftover) -> Self:
        return replace(self, leftovers=tuple(each for each in self.leftovers if each != leftover))

    def closed(self) -> "Hand":
        """Its message stays as it is."""
        return Hand(self.key, leftovers=self.leftovers)

    def removed(self) -> "Hand":
        return self.leaving(*self.address).closed()
