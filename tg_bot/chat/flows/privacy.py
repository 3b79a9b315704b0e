"""The two ways of reaching one member of a group: an ephemeral message, or their private chat."""

from contextlib import suppress
from dataclasses import dataclass

from telegram import Bot

from tg_bot.chat.actions.base import Action, ForGroup
from tg_bot.chat.delivery.failures import Undelivered
from tg_bot.chat.delivery.secret_sender import SecretSender, sender_for
from tg_bot.chat.flows.answer import TapAnswer
from tg_bot.chat.flows.asker import Asker
from tg_bot.chat.flows.here import Here
from tg_bot.chat.screen import Button, Screen, Secret
from tutor.wording.language import _


@dataclass(frozen=True)
class Ephemerals:
    asker: Asker
    here: Here
    secrets: SecretSender
    bot: Bot

    async def open(self) -> int:
        """The id of a new message that only the asker sees, or 0."""
        asker, username = self.asker, self.bot.username
        if asker.person.always_private or asker.request.anonymous:
            return 0
        if {"ephemeral", "edit"}.intersection((await self.here.chat()).failed):
            return 0
        link = asker.action.link(username) if asker.action else f"https://t.me/{username}"
        return await self.secrets.open(asker.request, link)

    async def show(self, screen: Screen, *, aside: bool = False) -> bool:
        """In the ephemeral message that was tapped, unless `aside`. False if it was not shown."""
        request = self.asker.request
        in_place = request.in_menu and not aside and not request.photo
        if message := request.ephemeral if in_place else await self.open():
            with suppress(Undelivered):
                chat, sender = request.place.chat, sender_for(request)
                await self.secrets.show(
                    request.user, Secret(screen), chat, message, sender, on_photo=False
                )
                return True
        return False

    async def remove_tapped(self) -> None:
        request = self.asker.request
        with suppress(Undelivered):
            await self.secrets.remove(request.user, request.place.chat, request.ephemeral)


@dataclass(frozen=True)
class PrivateChat:
    asker: Asker
    answer: TapAnswer
    here: Here
    bot: Bot

    def button(self, action: Action) -> Button:
        return Button(
            _("Open in private chat"), url=action.link(self.bot.username), style="primary"
        )

    async def open(self, action: Action) -> None:
        """Answer a tap by opening the private chat, where `action` is done."""
        if "link" not in (await self.here.chat()).failed:
            self.answer.link = action.link(self.bot.username)
            return
        # Links do not work from this group, so the action waits for their next /start.
        await self.asker.remember(after_start=str(action))
        directions = _("Open your private chat with @{bot}, and send /start there.")
        self.answer.toast, self.answer.alert = directions.format(bot=self.bot.username), True

    async def open_groups_menu(self, action: Action) -> None:
        """Like `open`, but `action` is still about this group."""
        place = self.asker.place
        await self.asker.remember(menu_group=str(place), menu_opened_at=self.asker.now)
        await self.open(ForGroup(place.chat, place.topic, action))
