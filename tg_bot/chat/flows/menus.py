"""The menus of commands that Telegram shows."""

import asyncio

from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from tg_bot.chat.actions.commands import COMMANDS
from tutor.wording.language import ENGLISH, LANGUAGES, _, speaking


def menu(language: str, *, private: bool) -> list[BotCommand]:
    with speaking(language):
        return [
            BotCommand(
                name,
                _(command.description),
                api_kwargs={"is_ephemeral": True} if command.ephemeral and not private else None,
            )
            for name, command in COMMANDS.items()
            if command.listed in ("everywhere", "in private" if private else "in groups")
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
