"""The two ways of reaching one member of a group: an ephemeral message, or their private chat."""

import math
from contextlib import suppress
from dataclasses import dataclass

from telegram import Bot

from tg_bot.chat.actions.base import Action, ForGroup
from tg_bot.chat.delivery.failures import Undelivered
from tg_bot.chat.delivery.secret_sender import SecretSender, placeholder, sender_for
from tg_bot.chat.flows.answer import TapAnswer
from tg_bot.chat.flows.asker import Asker
from tg_bot.chat.flows.here import Here
from tg_bot.chat.screen import Button, Screen, Secret
from tg_bot.people.person import EphemeralSight
from tutor.wording.language import _

# Asking again between these many seconds later suggests that the answer did not show.
DOUBLE_TAP, ASKED_AGAIN = 1, 30


@dataclass(frozen=True)
class Ephemerals:
    asker: Asker
    answer: TapAnswer
    here: Here
    secrets: SecretSender
    bot: Bot

    async def open(self, harmless: Screen | None = None) -> int:
        """The id of a new message that only the asker sees, or 0. It shows `harmless`, if given."""
        asker, username = self.asker, self.bot.username
        if asker.person.always_private or asker.request.anonymous:
            return 0
        if (await self.here.chat()).ephemerals_fail:
            return 0
        link = asker.action.link(username) if asker.action else f"https://t.me/{username}"
        return await self.secrets.open(asker.request, harmless or placeholder(link))

    async def show(self, screen: Screen, *, aside: bool = False, harmless: bool = False) -> bool:
        """In the ephemeral message that was tapped, unless `aside`. False if it was not shown.

        A `harmless` screen holds nothing that the group may not see, so it needs no placeholder."""
        request = self.asker.request
        in_place = request.in_menu and not aside and not request.photo
        if harmless and not in_place:
            return bool(await self.open(screen))
        if message := request.ephemeral if in_place else await self.open():
            with suppress(Undelivered):
                chat, sender = request.place.chat, sender_for(request)
                await self.secrets.show(
                    request.user, Secret(screen), chat, message, sender, on_photo=False
                )
                return True
        return False

    async def show_unless_unseen(self, screen: Screen, **how: bool) -> bool:
        """Like `show`, with a way out for a phone that shows nothing: the tap's toast says to tap
        again, and then this returns False. After `seen`, the toast comes one tap later."""
        asker, request = self.asker, self.asker.request
        if request.in_menu or request.text:
            return await self.show(screen, **how)
        sight, tapped = asker.person.ephemerals, request.message if request.tap else 0
        asked = f"{request.place} {tapped} {request.data}"
        since = asker.now - sight.asked_at if asked == sight.asked else math.inf
        again = DOUBLE_TAP <= since < ASKED_AGAIN
        if (again and not sight.seen) or not await self.show(screen, **how):
            return False
        if since >= DOUBLE_TAP:
            sight = EphemeralSight(sight.seen and not again, asked, asker.now)
            await asker.remember(ephemerals=sight)
        if not (sight.seen or self.answer.toast):
            self.answer.toast = _("Nothing there? Tap again to open it in our private chat.")
        return True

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
