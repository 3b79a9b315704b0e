"""The typed commands, and the menus that list them."""

from dataclasses import dataclass

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
)

from tg_bot import actions
from tg_bot.actions import Action
from tutor.language import _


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
        "settings": Command(actions.Settings(), _("How this chat plays")),
        "forget": Command(actions.Forget(), _("Erase my data"), in_groups=False),
        "help": Command(actions.Help(), _("How to use this bot")),
        "start": Command(actions.Start(), _("Welcome"), in_groups=False),
    }


async def set_menus(bot: Bot) -> None:
    listed = commands().items()
    await bot.set_my_commands(
        [
            BotCommand(
                name, each.description, api_kwargs={"is_ephemeral": True} if each.hushed else None
            )
            for name, each in listed
            if each.in_groups
        ],
        BotCommandScopeAllGroupChats(),
    )
    await bot.set_my_commands(
        [BotCommand(name, each.description) for name, each in listed if each.in_private],
        BotCommandScopeAllPrivateChats(),
    )
