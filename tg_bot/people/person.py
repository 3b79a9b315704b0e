"""A person's language and choices."""

from dataclasses import dataclass

from tg_bot.people.options import Options
from tg_bot.storage.documents import Documents


@dataclass(frozen=True)
class Person:
    user: int
    language: str = ""  # their own choice, if they have made one
    telegram_language: str = ""  # the last that Telegram gave for them, as it often gives none
    always_private: bool = False  # their hands go to the private chat
    opponents: int = 1  # how many computers they play against
    level: str = "normal"  # of those computers
    coach: bool = False
    menu_group: str = ""  # the group whose menus they were last sent to use in private
    menu_opened_at: float = 0
    after_start: str = ""  # the action for their next /start, where a link could not carry it
    listed_group: int = 0  # a group on the host's list in which they have used the bot

    def opponents_under(self, options: Options) -> int:
        """How many of the computers that they chose these rules have seats for."""
        return min(self.opponents, options.most_seats - 1)

    @property
    def reads(self) -> str:
        """The language in which to write to them unasked."""
        return self.language or self.telegram_language


class People(Documents[int, Person], kind="person"): ...
