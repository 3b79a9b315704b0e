"""The queue of updates that the bot has not confirmed yet."""

import itertools
import random
from collections.abc import Callable
from dataclasses import dataclass

from .changes import Changes
from .errors import conflict
from .model import Clock, Json

TAP_LIFETIME = 150
LIFETIME = 24 * 3600
SECOND_POLL = (
    "terminated by other getUpdates request; make sure that only one bot instance is running"
)


@dataclass(eq=False)
class Entry:
    update: Json
    expires: float
    # A copy or a late update may have an id below the bot's offset. It is still served once.
    must_serve: bool = False
    repeats: bool = False  # Comes once more after it is confirmed.


class UpdateQueue:
    def __init__(self, clock: Clock) -> None:
        self.allowed: list[str] = []
        self.changed = Changes()
        self._clock = clock
        self._entries: list[Entry] = []
        self.ids = itertools.count(1001)
        self._interruptions: list[Exception] = []  # Of the latest poll.
        self.scramble(0, double=0, reorder=0)

    def scramble(self, seed: int, *, double: float, reorder: float) -> None:
        """From now on, double and reorder these shares of the updates."""
        self._random = random.Random(seed)
        self._double, self._reorder = double, reorder

    def push(self, kind: str, payload: Json) -> Json | None:
        """Queue a new update, unless the bot has not asked for its kind."""
        wanted = kind in self.allowed if self.allowed else kind != "chat_member"
        if not wanted:
            return None
        update = {"update_id": next(self.ids), kind: payload}
        entry = self._add(update)
        if len(self._entries) > 1 and self._random.random() < self._reorder:
            overtaken = self._entries[-2]
            overtaken.must_serve = True
            self._entries[-2:] = entry, overtaken
        if self._random.random() < self._double:
            # Half of the copies are queued at once, the rest when the original is confirmed.
            if self._random.random() < 0.5:
                self.repeat(update)
            else:
                entry.repeats = True
        return update

    def repeat(self, update: Json) -> None:
        """Queue an update again under its old id."""
        self._add(update).must_serve = True

    def waiting(self) -> list[Entry]:
        now = self._clock()
        self._entries = [entry for entry in self._entries if entry.expires > now]
        return self._entries

    def confirm(self, done: Callable[[Entry], bool]) -> None:
        repeated = [entry.update for entry in self._entries if entry.repeats and done(entry)]
        self._entries = [entry for entry in self._entries if not done(entry)]
        for update in repeated:
            self.repeat(update)

    def clear(self) -> None:
        self._entries = []

    def interrupt(self, error: Exception) -> None:
        """End the long poll that is waiting, if any."""
        self._interruptions.append(error)
        self.changed.notify()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        self.interrupt(conflict(SECOND_POLL))
        if offset < 0:
            del self._entries[:offset]
        self.confirm(lambda entry: entry.update["update_id"] < offset and not entry.must_serve)
        interruptions = self._interruptions = []
        if seconds > 0:
            await self.changed.until(lambda: interruptions or self.waiting(), seconds)
        if interruptions:
            raise interruptions[-1]
        batch = self.waiting()[:limit]
        for entry in batch:
            entry.must_serve = False
        return [entry.update for entry in batch]

    def _add(self, update: Json) -> Entry:
        lifetime = TAP_LIFETIME if "callback_query" in update else LIFETIME
        self._entries.append(entry := Entry(update, self._clock() + lifetime))
        self.changed.notify()
        return entry
