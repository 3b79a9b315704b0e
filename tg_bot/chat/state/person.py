"""What a person has chosen."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Person:
    user: int
    language: str = ""  # if not the one that they use Telegram in
    heard: str = ""  # the last that Telegram gave for them, as it often gives none
    visit: str = ""  # the group whose menus they were last sent to use in private
    visit_at: float = 0
    pending: str = ""  # what their next /start asks for, where a link could not carry it
    seen_in: int = 0  # a group on the host's list, if there is one, where they have used the bot
    always_private: bool = False
    opponents: int = 1
    level: str = "normal"
    coach: bool = False
