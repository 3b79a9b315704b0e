"""The one way out for hands and hints.

A server that does not know the ephemeral parameter posts the message for all to see. So no secret
is ever *sent* to a group. `open` sends a harmless message and checks that it came out ephemeral;
`show` then edits that, by a method which cannot touch a public message.
"""

import logging
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from telegram.error import EndPointNotFound, TelegramError

from tg_bot.chat.delivery.content import SHORT_TEXT, as_caption, as_media, as_text, keyboard
from tg_bot.chat.delivery.failures import Gone, Refused, Undelivered
from tg_bot.chat.delivery.messenger import Messenger, Sent
from tg_bot.chat.place import Place
from tg_bot.chat.request import Request
from tg_bot.chat.screen import Button, Screen, Secret
from tg_bot.chat.state.budget import Patience, Sender
from tutor.wording.language import _

log = logging.getLogger(__name__)

DISTRUST_SECONDS = 3600


@dataclass
class SecretSender:
    messenger: Messenger
    _distrusted_until: float = 0
    _causes: set[str] = field(default_factory=set)

    async def open(self, request: Request, harmless: Screen) -> int:
        """The id of a new message in the group that only the asker sees, or 0 if it failed."""
        if self.messenger.clock() < self._distrusted_until:
            return 0
        try:
            return await self.open_or_raise(request, harmless)
        except Undelivered as failure:
            # Only a tap or an ephemeral command is sure to allow one.
            if request.tap or request.ephemeral:
                self.note_fallback(failure)
            return 0

    def note_fallback(self, failure: Undelivered) -> None:
        """Each cause is logged once."""
        cause = (
            str(failure) if isinstance(failure, Refused | Gone) else "Telegram is slow or failing"
        )
        if cause not in self._causes:
            self._causes.add(cause)
            log.warning("Hands are falling back to private chats: %s.", cause)

    async def open_or_raise(self, request: Request, harmless: Screen) -> int:
        messenger, chat = self.messenger, request.place.chat
        receiver: dict[str, object] = {"receiver_user_id": request.user}
        extra: dict[str, object] = {"ephemeral_message_parameters": receiver}
        if request.tap:
            receiver["callback_query_id"] = request.tap
        elif request.ephemeral:
            extra["reply_parameters"] = {"ephemeral_message_id": request.ephemeral}
        thread = 0 if "reply_parameters" in extra else request.thread
        sent = await messenger.send(
            request.place, harmless, sender_for(request), thread=thread, ephemeral=extra
        )
        if sent.ephemeral and not sent.message_id:
            return sent.ephemeral
        self._distrusted_until = messenger.clock() + DISTRUST_SECONDS
        await messenger.charge(chat)
        with suppress(Undelivered):
            await messenger.remove(chat, sent.message_id)
        raise Refused("this server has no ephemeral messages")

    async def send(self, user: int, secret: Secret, sender: Sender, *, silent: bool) -> Sent:
        """A new message in the user's private chat."""
        if user <= 0:
            raise ValueError("a secret goes to a user, never to a group")
        return await self.messenger.send(Place(user), secret.screen, sender, silent=silent)

    async def show(
        self, user: int, secret: Secret, chat: int, message: int, sender: Sender, *, on_photo: bool
    ) -> None:
        """Put `secret` in `message`, which is ephemeral unless `chat` is the user's own."""
        messenger, screen = self.messenger, secret.screen
        if chat == user > 0:
            await messenger.edit(user, message, screen, sender, on_photo=on_photo)
            return
        async with messenger.calling(chat, sender, screen.picture, free=True) as jpeg:
            if jpeg:
                part, content = "Media", as_media(screen, jpeg)
            elif on_photo:
                part, content = "Caption", as_caption(screen)
            else:
                part, content = "Text", as_text(screen.within(SHORT_TEXT))
            method, buttons = f"editEphemeralMessage{part}", keyboard(screen)
            try:
                await self._call(method, user, chat, message, **content, reply_markup=buttons)
            except EndPointNotFound:
                raise Gone("this server has no ephemeral messages") from None

    async def remove(self, user: int, chat: int, message: int) -> None:
        """Raises if another try may work."""
        if chat == user:
            await self.messenger.remove(user, message)
            return
        try:
            with suppress(EndPointNotFound):
                await self._call("deleteEphemeralMessage", user, chat, message)
        except TelegramError as error:
            self.messenger.raise_if_temporary(error)

    async def _call(self, method: str, user: int, chat: int, message: int, **more: Any) -> None:
        address = {"chat_id": chat, "receiver_user_id": user, "ephemeral_message_id": message}
        await self.messenger.call(method, **address, **more)


def placeholder(link: str) -> Screen:
    """Opens a message for a secret. Should that never come, its button leads to `link`."""
    return Screen.of([_("One moment…")], [Button(_("Open in private chat"), url=link)])


def sender_for(request: Request) -> Sender:
    """The sender of an answer that the asker is waiting for."""
    return Sender(f"answer:{request.user}", Patience.AWAITED)
