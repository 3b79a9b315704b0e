"""A person's wish for a puzzle each day."""

from dataclasses import dataclass

from tg_bot.storage.documents import Documents


@dataclass(frozen=True)
class DailyPuzzle:
    user: int
    due: float = 0  # when the next one is sent, or 0 if they want none
    asked_at: float = 0


class DailyPuzzles(Documents[int, DailyPuzzle], kind="daily", wakes=True): ...
