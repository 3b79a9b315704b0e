"""The one way out for hands and hints.

A server that does not know the ephemeral parameter posts the message for all to see. So no secret
is ever *sent* to a group. `open` sends a harmless message and checks that it came out ephemeral;
`show` then edits that, by a method which cannot touch a public message.
"""

import logging
from contextlib import suppress

from telegram.error import EndPointNotFound, TelegramError

from tg_bot.chat.actions import Action
from tg_bot.chat.delivery.failures import Gone, Undelivered
from tg_bot.chat.delivery.messenger import SHORT_TEXT, Messenger, content
from tg_bot.chat.request import Request
from tg_bot.chat.screen import Button, Screen, Secret
from tg_bot.chat.state.budget import Traffic
from tg_bot.chat.state.place import Place
from tutor.wording.language import _

log = logging.getLogger(__name__)

DISTRUST_SECONDS = 3600


class SecretSender:
    def __init__(self, messenger: Messenger) -> None:
        self._messenger = messenger
        self._distrusted_until = 0.0

    async def open(self, request: Request, action: Action) -> int:
        """The id of a new message in the group that only the asker sees, or 0 if it failed."""
        messenger, chat = self._messenger, request.place.chat
        if messenger.clock() < self._distrusted_until:
            return 0
        receiver: dict[str, object] = {"receiver_user_id": request.user}
        extra: dict[str, object] = {"ephemeral_message_parameters": receiver}
        if request.tap:
            receiver["callback_query_id"] = request.tap
        elif request.ephemeral:
            extra["reply_parameters"] = {"ephemeral_message_id": request.ephemeral}
        # Should the edit never come, the button still leads somewhere.
        way_out = Button(_("Open in private chat"), url=action.link(messenger.bot.username))
        harmless = Screen.of([_("One moment…")], [way_out])
        try:
            sent = await messenger.send(request.place, harmless, Traffic.EPHEMERAL, extra)
        except Undelivered:
            return 0
        ephemeral: int = sent.api_kwargs.get("ephemeral_message_id", 0)
        if ephemeral and not sent.message_id:
            return ephemeral
        log.warning("This server has no ephemeral messages. Hands go to private chats.")
        self._distrusted_until = messenger.clock() + DISTRUST_SECONDS
        await messenger.charge(chat)
        await messenger.remove(chat, sent.message_id)
        return 0

    async def show(self, user: int, secret: Secret, chat: int, message: int) -> int:
        """Put `secret` in `message`: an ephemeral one if `chat` is a group, or else one in the
        user's private chat, where 0 asks for a new one. Returns the message's id."""
        messenger = self._messenger
        if user <= 0:
            raise ValueError("a secret goes to a user, never to a group")
        if chat != user:
            async with messenger.calling(chat, Traffic.EPHEMERAL):
                try:
                    await self._call("editEphemeralMessageText", chat, user, message, secret)
                except EndPointNotFound:
                    raise Gone("this server has no ephemeral messages") from None
        elif message:
            await messenger.edit(user, message, secret.screen)
        else:
            return (await messenger.send(Place(user), secret.screen)).message_id
        return message

    async def close(self, user: int, chat: int, message: int) -> None:
        if chat == user:
            await self._messenger.ensure_removed(user, message)
        else:
            with suppress(TelegramError):
                await self._call("deleteEphemeralMessage", chat, user, message)

    async def _call(
        self, method: str, group: int, user: int, message: int, secret: Secret | None = None
    ) -> None:
        address = {"chat_id": group, "receiver_user_id": user, "ephemeral_message_id": message}
        await self._messenger.bot.do_api_request(
            method,
            api_kwargs=address | (content(secret.screen.within(SHORT_TEXT)) if secret else {}),
        )
