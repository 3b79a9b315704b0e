"""A cache for the busiest paths. Those of cachetools make several Python calls for each look."""

import math
import time
from typing import Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Recent(Generic[Key, Value]):
    """Holds at most `most` values, in two halves. When the newer is full, or has been filling for
    `seconds`, the older is dropped, less whatever has been used meanwhile."""

    def __init__(self, most: int, seconds: float = math.inf) -> None:
        self._half, self._seconds = most // 2, seconds
        self._newer: dict[Key, Value] = {}
        self._older: dict[Key, Value] = {}
        self._newer_until = time.monotonic() + seconds

    def get(self, key: Key) -> Value | None:
        value = self._newer.get(key)
        if value is None and (value := self._older.get(key)) is not None:
            self[key] = value
        return value

    def __setitem__(self, key: Key, value: Value) -> None:
        now = time.monotonic()
        if len(self._newer) >= self._half or now > self._newer_until:
            self._older, self._newer, self._newer_until = self._newer, {}, now + self._seconds
        self._older.pop(key, None)
        self._newer[key] = value
