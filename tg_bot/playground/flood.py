"""How fast a bot may write to one chat, and to all of them together."""

import math
from collections import defaultdict, deque

from .errors import Flood
from .model import Chat

GROUP_WRITES = 20
GROUP_WINDOW = 60.0
PRIVATE_BURST = 8
PRIVATE_INTERVAL = 1.0
OVERALL_WRITES = 30
OVERALL_WINDOW = 1.0


class FloodControl:
    def __init__(self) -> None:
        self._overall: deque[float] = deque()  # The times of recent sends and edits.
        self._by_group: dict[int, deque[float]] = defaultdict(deque)
        self._refilled_at: dict[int, float] = {}  # When a private chat has its full burst back.

    def charge(self, chat: Chat | None, now: float, overall_limit: int) -> None:
        """Count one send or edit, against `chat` too if given. A 429 instead costs nothing."""
        _refuse_if_full(self._overall, overall_limit, now - OVERALL_WINDOW)
        if chat and chat.is_private:
            refilled_at = max(self._refilled_at.get(chat.id, now), now) + PRIVATE_INTERVAL
            _refuse_for(refilled_at - now - PRIVATE_BURST * PRIVATE_INTERVAL)
            self._refilled_at[chat.id] = refilled_at
        elif chat:
            _refuse_if_full(self._by_group[chat.id], GROUP_WRITES, now - GROUP_WINDOW)
            self._by_group[chat.id].append(now)
        self._overall.append(now)


def _refuse_if_full(times: deque[float], limit: int, since: float) -> None:
    while times and times[0] <= since:
        times.popleft()
    if times and len(times) >= limit:
        _refuse_for(times[0] - since)


def _refuse_for(seconds: float) -> None:
    if seconds > 1e-6:  # Not zero: sums of epoch-sized floats are a little off.
        raise Flood(math.ceil(seconds))
