"""Ordinary sends, edits and removals, each paid for from its chat's budget."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeChat,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    LinkPreviewOptions,
    Message,
)
from telegram.constants import CallbackQueryLimit, MessageLimit, ParseMode
from telegram.error import TelegramError

from tg_bot.chat.delivery.failures import Barred, Gone, NoPhotos, Undelivered, Unsure, Wait, sort
from tg_bot.chat.delivery.photos import photo
from tg_bot.chat.screen import Screen
from tg_bot.chat.state.budget import Budget, Traffic
from tg_bot.chat.state.place import Place
from tg_bot.hosting import metrics
from tg_bot.storage.documents import Documents
from tg_bot.storage.store import Clock

log = logging.getLogger(__name__)

# The most for a caption, and reportedly for an edit of an ephemeral message.
SHORT_TEXT = MessageLimit.CAPTION_LENGTH
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class Messenger:
    """Its methods raise `Undelivered`, and never sleep."""

    def __init__(self, bot: Bot, budgets: Documents[int, Budget], clock: Clock) -> None:
        self.bot, self.clock = bot, clock
        self._budgets = budgets

    async def send(
        self,
        place: Place,
        screen: Screen,
        traffic: Traffic = Traffic.GAME,
        extra: dict[str, object] | None = None,
    ) -> Message:
        topic = place.topic or None
        if screen.picture:
            with suppress(NoPhotos):
                async with self.calling(place.chat, traffic):
                    return await self.bot.send_photo(
                        place.chat,
                        await photo(screen.picture),
                        screen.within(SHORT_TEXT).html,
                        parse_mode=ParseMode.HTML,
                        reply_markup=_keyboard(screen),
                        message_thread_id=topic,
                    )
        async with self.calling(place.chat, traffic):
            return await self.bot.send_message(
                place.chat, message_thread_id=topic, api_kwargs=extra, **content(screen)
            )
        raise Unsure("the server called a new message unmodified")

    async def edit(
        self, chat: int, message: int, screen: Screen, traffic: Traffic = Traffic.GAME
    ) -> None:
        async with self.calling(chat, traffic):
            if screen.picture:
                caption = screen.within(SHORT_TEXT).html
                media = InputMediaPhoto(await photo(screen.picture), caption, ParseMode.HTML)
                await self.bot.edit_message_media(
                    media, chat, message, reply_markup=_keyboard(screen)
                )
            else:
                await self.bot.edit_message_text(
                    chat_id=chat, message_id=message, **content(screen)
                )

    async def remove(self, chat: int, message: int) -> None:
        """Tidying up is worth one try."""
        with suppress(Undelivered):
            await self.ensure_removed(chat, message)

    async def ensure_removed(self, chat: int, message: int) -> None:
        """For a message that would mislead if it stayed. Raises if another try may work."""
        try:
            await self.bot.delete_message(chat, message)
        except TelegramError as error:
            if isinstance(failure := sort(error, self.clock()), Unsure | Wait):
                raise failure from None
            if "can't be deleted" in error.message:
                await self._blank_out(chat, message)

    async def _blank_out(self, chat: int, message: int) -> None:
        """After 48 hours a message can no longer be deleted, but it can still be edited."""
        with suppress(Gone, Barred):
            try:
                await self.edit(chat, message, Screen("…"))
            except Barred:  # a photo has a caption, and no text
                async with self.calling(chat, Traffic.GAME):
                    await self.bot.edit_message_caption(chat, message, caption="…")

    async def is_own(self, chat: int, message: int) -> bool:
        """Whether the bot sent this message. Asking takes its buttons off: only edits can tell."""
        try:
            async with self.calling(chat, Traffic.CHATTER):
                await self.bot.edit_message_reply_markup(chat, message)
        except (Gone, Barred):
            return False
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
        text = text[: CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH]
        try:
            await self.bot.answer_callback_query(tap, text or None, alert or None, url=url or None)
        except TelegramError as error:
            log.debug("A tap went unanswered: %s", error)

    async def charge(self, chat: int) -> None:
        """Count a public message that was meant to be ephemeral."""
        await self._budgets.change(chat, lambda budget: budget.spent(Traffic.GAME, self.clock()))

    @asynccontextmanager
    async def calling(self, chat: int, traffic: Traffic) -> AsyncIterator[None]:
        def spend(budget: Budget) -> Budget:
            now = self.clock()
            if (ready := budget.ready_at(traffic, now)) > now:
                raise Wait(ready)
            return budget.spent(traffic, now)

        known = self._budgets.last_seen(chat)
        if not known or known.counts(traffic, self.clock()):
            await self._budgets.change(chat, spend)
        try:
            yield
        except TelegramError as error:
            failure = sort(error, self.clock())
            if isinstance(failure, Wait):
                until = failure.until
                await self._budgets.change(chat, lambda budget: budget.paused(until))
            if failure:
                metrics.UNDELIVERED.labels(type(failure).__name__).inc()
                raise failure from None


def content(screen: Screen) -> dict[str, Any]:
    """The parameters that put `screen` in a text message."""
    return {
        "text": screen.html,
        "parse_mode": ParseMode.HTML,
        "link_preview_options": _NO_PREVIEW,
        "reply_markup": _keyboard(screen),
    }


def _keyboard(screen: Screen) -> InlineKeyboardMarkup | None:
    rows = [
        [InlineKeyboardButton(b.label, url=b.url, callback_data=b.data, style=b.style) for b in row]
        for row in screen.keyboard
    ]
    return InlineKeyboardMarkup(rows) if rows else None
