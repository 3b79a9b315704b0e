"""What a person has chosen."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Person:
    user: int
    language: str = ""  # if not the one that they use Telegram in
    always_private: bool = False
    opponents: int = 1
    level: str = "normal"
    coach: bool = False
