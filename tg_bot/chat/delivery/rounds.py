"""The outcome of one round of drawing a room."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from tg_bot.chat.delivery.failures import RETRY_SECONDS, Migrated, Undelivered, Wait
from tg_bot.state.room import Room
from tg_bot.storage.store import Clock

Receipt = Callable[[Room], Room]


@dataclass
class Round:
    """Taps may change a room while it is drawn, so what was done is kept as receipts: changes to
    apply to the room as it stands afterwards."""

    room: Room
    clock: Clock
    receipts: list[Receipt] = field(default_factory=list)
    again_at: float = math.inf
    migrated_to: int = 0

    def again(self, delay: float = 0) -> None:
        self.again_at = min(self.again_at, self.clock() + delay)

    def retry(self, failure: Undelivered) -> None:
        if isinstance(failure, Migrated):
            self.migrated_to = failure.chat
        self.again(failure.until - self.clock() if isinstance(failure, Wait) else RETRY_SECONDS)

    def applied_to(self, room: Room) -> Room:
        for receipt in self.receipts:
            room = receipt(room)
        return room
