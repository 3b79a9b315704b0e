"""Who has made a request, and what it is about."""

from dataclasses import dataclass

from tg_bot.chat.actions.base import Action
from tg_bot.chat.place import Place
from tg_bot.chat.request import Request
from tg_bot.errors import Refusal
from tg_bot.people.person import Person
from tg_bot.tables.operations import Caller
from tutor.wording.language import N_, _, nearest


@dataclass
class Asker:
    """`about` is the place that the request concerns. It differs from `place` when a group's menu
    is used in the private chat. `action` is repeated there if the group cannot show the answer."""

    request: Request
    person: Person
    now: float
    about: Place
    action: Action | None

    @property
    def user(self) -> int:
        return self.request.user

    @property
    def place(self) -> Place:
        return self.request.place

    @property
    def name(self) -> str:
        return self.request.name or _("Player")

    @property
    def language(self) -> str:
        """Empty if they have chosen none, and Telegram has never said."""
        known = self.person.language or self.request.language or self.person.telegram_language
        return known and nearest(known)

    @property
    def caller(self) -> Caller:
        if self.request.anonymous:
            raise Refusal(N_("I cannot tell who you are while you are anonymous. Tap a button."))
        return self.caller_or_anonymous

    @property
    def caller_or_anonymous(self) -> Caller:
        """For what an anonymous admin may do too. Their `user` is 0."""
        request = self.request
        user, group = 0 if request.anonymous else self.user, min(self.place.chat, 0)
        return Caller(user, self.name, str(request.id), group, request.admin)
