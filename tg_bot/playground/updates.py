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


@dataclass(eq=False)
class Entry:
    update: Json
    expires: float
    # A copy or a late update may have an id below the bot's offset. It is still served once.
    must_serve: bool = False
    repeats: bool = False  # Comes once more after it is confirmed.


@dataclass
class _Poll:
    interruption: Exception | None = None


class UpdateQueue:
    def __init__(self, clock: Clock) -> None:
        self.allowed: list[str] = []
        self.changed = Changes()
        self._clock = clock
        self._entries: list[Entry] = []
        self.ids = itertools.count(1001)
        self._poll: _Poll | None = None
        self.scramble(0, double=0, reorder=0)

    def scramble(self, seed: int, *, double: float, reorder: float) -> None:
        self._random = random.Random(seed)
        self._double, self._reorder = double, reorder

    def push(self, kind: str, payload: Json) -> Json | None:
        """Queue a new update, unless the bot has not asked for its kind."""
        wanted = kind in self.allowed if self.allowed else kind != "chat_member"
        if not wanted:
            return None
        update = {"update_id": next(self.ids), kind: payload}
        entry = self._entry(update)
        self._entries.append(entry)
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
        self.changed.notify()
        return update

    def repeat(self, update: Json) -> None:
        self._entries.append(self._entry(update, must_serve=True))
        self.changed.notify()

    def waiting(self) -> list[Entry]:
        now = self._clock()
        self._entries = [entry for entry in self._entries if entry.expires > now]
        return self._entries

    def confirm(self, done: Callable[[Entry], bool]) -> None:
        entries, self._entries = self._entries, []
        self._entries += (entry for entry in entries if not done(entry))
        for entry in entries:
            if entry.repeats and done(entry):
                self.repeat(entry.update)

    def clear(self) -> None:
        self._entries = []

    def interrupt(self, error: Exception) -> None:
        """End the long poll that is waiting, if any."""
        if self._poll:
            self._poll.interruption = error
            self.changed.notify()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        self.interrupt(
            conflict(
                "terminated by other getUpdates request; "
                "make sure that only one bot instance is running"
            )
        )
        if offset < 0:
            del self._entries[:offset]
        self.confirm(lambda entry: entry.update["update_id"] < offset and not entry.must_serve)
        self._poll = poll = _Poll()
        if seconds > 0:
            await self.changed.until(lambda: poll.interruption or self.waiting(), seconds)
        if poll.interruption:
            raise poll.interruption
        batch = self.waiting()[:limit]
        for entry in batch:
            entry.must_serve = False
        return [entry.update for entry in batch]

    def _entry(self, update: Json, *, must_serve: bool = False) -> Entry:
        lifetime = TAP_LIFETIME if "callback_query" in update else LIFETIME
        return Entry(update, self._clock() + lifetime, must_serve)
