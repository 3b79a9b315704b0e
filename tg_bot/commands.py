"""The typed commands, and the menus that list them."""

import asyncio
from dataclasses import dataclass

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
)

from tg_bot import actions
from tg_bot.actions import Action
from tutor.wording.language import ENGLISH, LANGUAGES, _, speaking


@dataclass(frozen=True)
class Command:
    """`hushed`: in a group, only its sender sees it, and the answer can be as private."""

    action: Action
    description: str
    in_groups: bool = True
    in_private: bool = True
    hushed: bool = False


def commands() -> dict[str, Command]:
    return {
        "new": Command(actions.New(), _("Start a game")),
        "join": Command(actions.Join(), _("Sit down at the table"), in_private=False),
        "deal": Command(actions.DealCards(), _("Deal the cards"), in_private=False),
        "hand": Command(actions.ShowHand(), _("Show my hand"), hushed=True),
        "hint": Command(actions.ShowHint(), _("What should I play?"), hushed=True),
        "table": Command(actions.ShowTable(), _("Bring the table down here"), in_private=False),
        "rules": Command(actions.RulesPage(), _("The rules, briefly")),
        "tutorial": Command(actions.OpenTutorial(), _("Learn in a guided game")),
        "lessons": Command(actions.Lessons(), _("Short lessons"), in_groups=False),
        "puzzle": Command(actions.NextPuzzle(), _("Find the best move")),
        "review": Command(actions.Review(), _("How well did I play?")),
        "record": Command(actions.ShowRecord(), _("The last deal, card by card")),
        "leave": Command(actions.Leave(), _("Leave the table"), in_private=False),
        "stop": Command(actions.Stop(), _("End the game")),
        "stats": Command(actions.Stats(), _("Standings and my record")),
        "language": Command(actions.Language(), _("Language")),
        "settings": Command(actions.Settings(), _("How this chat plays")),
        "forget": Command(actions.Forget(), _("Erase my data"), in_groups=False),
        "help": Command(actions.Help(), _("How to use this bot")),
        "start": Command(actions.Start(), _("Welcome"), in_groups=False),
    }


def menu(language: str, *, private: bool) -> list[BotCommand]:
    with speaking(language):
        return [
            BotCommand(
                name,
                command.description,
                api_kwargs={"is_ephemeral": True} if command.hushed and not private else None,
            )
            for name, command in commands().items()
            if (command.in_private if private else command.in_groups)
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
