"""The menus of commands that Telegram shows."""

import asyncio

from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from tg_bot.chat.actions.commands import COMMANDS, GROUP_MENU, PRIVATE_MENU
from tutor.wording.language import ENGLISH, LANGUAGES, _, speaking


def menu(language: str, *, private: bool) -> list[BotCommand]:
    with speaking(language):
        return [
            BotCommand(
                name,
                _(COMMANDS[name].description),
                api_kwargs={"is_ephemeral": True}
                if COMMANDS[name].ephemeral and not private
                else None,
            )
            for name in (PRIVATE_MENU if private else GROUP_MENU)
        ]


async def set_menus(bot: Bot) -> None:
    # Telegram chooses a menu by two letters, so both kinds of Chinese get the first one here.
    by_code = {language[:2]: language for language in reversed(LANGUAGES)}
    for code, language in by_code.items():
        speakers = None if language == ENGLISH else code
        await asyncio.gather(
            bot.set_my_commands(
                menu(language, private=False), BotCommandScopeAllGroupChats(), speakers
            ),
            bot.set_my_commands(
                menu(language, private=True), BotCommandScopeAllPrivateChats(), speakers
            ),
        )
