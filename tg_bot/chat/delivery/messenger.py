"""Ordinary sends, edits and removals, each paid for from its chat's budget."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from telegram import Bot, BotCommand, BotCommandScopeChat, InputFile
from telegram.constants import CallbackQueryLimit
from telegram.error import TelegramError

from tg_bot.chat.delivery.content import as_caption, as_media, as_photo, as_text, keyboard, readable
from tg_bot.chat.delivery.failures import Barred, Gone, NoPhotos, Refused, Unsure, Wait, classify
from tg_bot.chat.delivery.pacer import Pacer
from tg_bot.chat.delivery.photos import draw
from tg_bot.chat.place import Place
from tg_bot.chat.screen import Picture, Screen
from tg_bot.chat.state.budget import Budget, Budgets, Patience, Sender
from tg_bot.hosting import metrics
from tg_bot.hosting.clock import Clock

log = logging.getLogger(__name__)

TIDYING = Sender("tidying", Patience.REPLY)
# However idle, a message waits no longer than this behind other chats' messages.
MOST_PATIENCE = 20
# If an awaited message takes this long even to leave, the bot has more work than it can do.
BEHIND_SECONDS = 3


class Sent(NamedTuple):
    """An ephemeral message has an `ephemeral` id in place of the usual one."""

    message_id: int
    ephemeral: int
    in_forum: bool


@dataclass
class Messenger:
    """Its methods raise `Undelivered` rather than wait for a chat's budget."""

    bot: Bot
    budgets: Budgets
    pacer: Pacer
    clock: Clock
    behind_at: float = 0  # when the bot last had more work than it could do

    async def call(self, method: str, **params: Any) -> Any:
        return await self.bot.do_api_request(method, params)

    async def send(
        self,
        place: Place,
        screen: Screen,
        sender: Sender,
        *,
        thread: int = 0,
        silent: bool = False,
        ephemeral: dict[str, object] | None = None,
    ) -> Sent:
        """`ephemeral` has the parameters that show a message to one member only."""
        how: dict[str, Any] = {
            "chat_id": place.chat,
            "reply_markup": keyboard(screen),
            "message_thread_id": place.topic or None,
            "disable_notification": silent or None,
            **(ephemeral or {}),
        }
        if thread:
            how["reply_parameters"] = {"message_id": thread, "allow_sending_without_reply": True}
        async with self.calling(place.chat, sender, screen.picture, free=bool(ephemeral)) as jpeg:
            if jpeg:
                sent = await self.call("sendPhoto", **as_photo(screen, jpeg), **how)
            else:
                sent = await self.call("sendMessage", **as_text(screen), **how)
            in_forum = sent["chat"].get("is_forum", False)
            return Sent(sent["message_id"], sent.get("ephemeral_message_id", 0), in_forum)
        raise Unsure(self.clock())  # the server called a new message unmodified

    async def send_file(
        self, user: int, name: str, data: bytes, caption: Screen, sender: Sender
    ) -> int:
        async with self.calling(user, sender):
            how = {"chat_id": user, "reply_markup": keyboard(caption), **as_caption(caption)}
            sent = await self.call("sendDocument", document=InputFile(data, name), **how)
            return int(sent["message_id"])
        raise Unsure(self.clock())

    async def edit(
        self, chat: int, message: int, screen: Screen, sender: Sender, *, on_photo: bool = False
    ) -> None:
        """`on_photo`: the message has a photo, which stays unless `screen` has another."""
        how = {"chat_id": chat, "message_id": message, "reply_markup": keyboard(screen)}
        async with self.calling(chat, sender, screen.picture) as jpeg:
            if jpeg:
                await self.call("editMessageMedia", **as_media(screen, jpeg), **how)
            elif on_photo:
                await self.call("editMessageCaption", **as_caption(screen), **how)
            else:
                await self.call("editMessageText", **as_text(screen), **how)

    async def remove(self, chat: int, message: int) -> None:
        """Raises only if trying again later may work."""
        try:
            await self.call("deleteMessage", chat_id=chat, message_id=message)
        except TelegramError as error:
            self.raise_if_temporary(error)
            if "can't be deleted" in error.message:
                await self._blank_out(chat, message)

    def raise_if_temporary(self, error: TelegramError) -> None:
        """Raise if a removal is worth trying again: it is always safe to repeat."""
        if isinstance(failure := classify(error, 0, self.clock()), Unsure | Wait | Barred):
            raise failure from None

    async def _blank_out(self, chat: int, message: int) -> None:
        """After 48 hours a message can no longer be deleted, but it can still be edited."""
        for on_photo in (True, False):
            with suppress(Gone, Refused):
                return await self.edit(chat, message, Screen("…"), TIDYING, on_photo=on_photo)
        return None

    async def is_own(self, chat: int, message: int) -> bool:
        """Whether the bot sent this message. Only an edit can tell, which removes its buttons.
        An edit of someone else's message fails, and so costs nothing from the budget."""
        try:
            async with self.calling(chat, TIDYING, free=True):
                await self.bot.edit_message_reply_markup(chat, message)
        except Barred:
            raise
        except (Gone, Refused):
            return False
        await self.charge(chat)
        return True

    async def set_menu(self, chat: int, menu: list[BotCommand]) -> None:
        """Give one chat its command menu in its own language."""
        with suppress(TelegramError):
            await self.bot.set_my_commands(menu, BotCommandScopeChat(chat))

    async def is_admin(self, chat: int, user: int) -> bool:
        try:
            admins = await self.bot.get_chat_administrators(chat)
        except TelegramError:
            return False
        return any(admin.user.id == user for admin in admins)

    async def answer(self, tap: str, text: str = "", url: str = "", *, alert: bool = False) -> None:
        """A tap's answer is free, and worthless if late, so it is tried once."""
        text = readable(text)[: CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH]
        try:
            await self.call(
                "answerCallbackQuery",
                callback_query_id=tap,
                text=text or None,
                show_alert=alert or None,
                url=url or None,
            )
        except TelegramError as error:
            log.debug("A tap went unanswered: %s", error)

    async def charge(self, chat: int) -> None:
        """Count a call that was taken to be free, and turned out to be public."""
        await self.budgets.change(chat, lambda budget: budget.spent(self.clock()))

    @asynccontextmanager
    async def calling(
        self, chat: int, sender: Sender, picture: Picture | None = None, *, free: bool = False
    ) -> AsyncIterator[bytes | None]:
        """Make one call in the block. Gives `picture` drawn, once it is known to be wanted."""
        wanted = self.clock()
        await self._pay(chat, sender, free)
        jpeg = await draw(picture) if picture else None
        await self.pacer.wait(min(sender.patience, MOST_PATIENCE))
        began = self.clock()
        if sender.patience == Patience.AWAITED and began - wanted > BEHIND_SECONDS:
            self.behind_at = began
        try:
            yield jpeg
        except TelegramError as error:
            failure = classify(error, began, now := self.clock())
            if isinstance(failure, Wait):
                until = failure.until
                await self.budgets.change(chat, lambda budget: budget.refused(now, until))
            if jpeg and type(failure) is Refused:  # whatever the wording, text may still work
                failure = NoPhotos(str(failure))
            if failure:
                metrics.UNDELIVERED.labels(type(failure).__name__).inc()
                raise failure from None

    async def _pay(self, chat: int, sender: Sender, free: bool) -> None:
        now = ready = self.clock()

        def ask(budget: Budget) -> Budget:
            nonlocal ready
            budget, ready = budget.asked(sender, now)
            return budget

        # Ephemeral calls count as free, until Telegram's 429s show that they are not.
        known = free and await self.budgets.get(chat)
        if known and not known.short(now):
            ready = known.paused_until
        else:
            await self.budgets.change(chat, ask)
        if ready > now:
            raise Wait(ready)
