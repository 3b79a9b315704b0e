"""How fast a bot may write to one chat, and to all of them together."""

import math
from collections import defaultdict, deque

from .errors import too_many_requests
from .model import Chat

GROUP_WRITES = 20
GROUP_WINDOW = 60.0
PRIVATE_BURST = 8
PRIVATE_INTERVAL = 1.0
OVERALL_WRITES = 30
OVERALL_WINDOW = 1.0


class FloodControl:
    def __init__(self) -> None:
        self._recent: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=GROUP_WRITES))
        self._refilled_at: dict[int, float] = {}  # When a private chat has its full burst back.
        self._overall: deque[float] = deque()

    def charge(self, chat: Chat | None, now: float, overall_limit: int) -> None:
        """Count one send or edit, against `chat` too if given, or refuse it with a 429.

        A refusal costs nothing.
        """
        while self._overall and self._overall[0] + OVERALL_WINDOW <= now:
            self._overall.popleft()
        if self._overall and len(self._overall) >= overall_limit:
            _refuse_for(self._overall[0] + OVERALL_WINDOW - now)
        if chat:
            self._charge_chat(chat, now)
        self._overall.append(now)

    def _charge_chat(self, chat: Chat, now: float) -> None:
        if chat.is_private:
            refilled_at = max(self._refilled_at.get(chat.id, now), now) + PRIVATE_INTERVAL
            _refuse_for(refilled_at - now - PRIVATE_BURST * PRIVATE_INTERVAL)
            self._refilled_at[chat.id] = refilled_at
        else:
            recent = self._recent[chat.id]
            if len(recent) == GROUP_WRITES:
                _refuse_for(recent[0] + GROUP_WINDOW - now)
            recent.append(now)


def _refuse_for(seconds: float) -> None:
    if seconds > 1e-6:  # Not zero: sums of epoch-sized floats are a little off.
        raise too_many_requests(math.ceil(seconds))
