"""The yardstick of the load benchmark: an ordinary python-telegram-bot program with no game.

`python -m benchmarks.bare SCRIPT` answers each update by making, one after another, the calls that
the real bot made after it. Its texts and pictures come ready-made: it draws nothing, searches
nothing and stores nothing.
"""

import os
import pickle
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from telegram import (
    Bot,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    LinkPreviewOptions,
    Update,
)
from telegram.error import TelegramError
from telegram.ext import Application, ContextTypes, TypeHandler

# The library's connection pool costs more the more connections it holds. With its default of 256
# updates at once, a burst would make this program dearer, and flatter the bot.
AT_ONCE = 8

Params = dict[str, Any]
Script = dict[int, list[tuple[str, Params]]]  # the calls, by update


async def call(bot: Bot, method: str, params: Params) -> None:
    """Objects are built and replies parsed, as in any program that uses the library."""
    params = dict(params)
    if markup := params.get("reply_markup"):
        rows = [[InlineKeyboardButton(**each) for each in row] for row in markup["inline_keyboard"]]
        params["reply_markup"] = InlineKeyboardMarkup(rows)
    if preview := params.get("link_preview_options"):
        params["link_preview_options"] = LinkPreviewOptions(**preview)
    if media := params.get("media"):
        photo = params.pop(media["media"].removeprefix("attach://"), media["media"])
        params["media"] = InputMediaPhoto(photo, media.get("caption"), media.get("parse_mode"))
    if secrecy := params.pop("ephemeral_message_parameters", None):
        params["api_kwargs"] = {"ephemeral_message_parameters": secrecy}
    if typed := getattr(bot, method, None):
        await typed(**params)
    else:
        await bot.do_api_request(method, params)


def main(script: Script) -> None:
    async def on_update(update: Update, context: ContextTypes.DEFAULT_TYPE) -> None:
        for method, params in script[update.update_id]:
            with suppress(TelegramError):  # only what the bot was refused too
                await call(context.bot, method, params)

    async def say_ready(_: object) -> None:
        print("ready", flush=True)

    application = (
        Application.builder()
        .token(os.environ["TELEGRAM_BOT_TOKEN"])
        .base_url(f"{os.environ['TELEGRAM_API_URL']}/bot")
        .concurrent_updates(AT_ONCE)
        .post_init(say_ready)
        .build()
    )
    application.add_handler(TypeHandler(Update, on_update))
    application.run_polling()


if __name__ == "__main__":
    main(pickle.loads(Path(sys.argv[1]).read_bytes()))
