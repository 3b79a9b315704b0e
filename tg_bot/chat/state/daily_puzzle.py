"""A person's wish for a puzzle each day."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DailyPuzzle:
    user: int
    due: float = 0  # when the next one is sent, or 0 if they want none
    asked_at: float = 0
