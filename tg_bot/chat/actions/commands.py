"""Every command, and those that Telegram's menus show."""

import re
from dataclasses import dataclass
from typing import Literal

from tg_bot.chat.actions.ask import Ask, Hint
from tg_bot.chat.actions.base import Action
from tg_bot.chat.actions.contests import DailyDeal, NewChallenge, ShowCup
from tg_bot.chat.actions.hosting import OfferSelftest, Status
from tg_bot.chat.actions.learning import Lessons, NextPuzzle, OpenTutorial, Review
from tg_bot.chat.actions.menus import (
    Forget,
    Help,
    Language,
    Privacy,
    RulesPage,
    ShowSettings,
    Start,
    TimeZone,
)
from tg_bot.chat.actions.play import ShowHand
from tg_bot.chat.actions.results import Games, ShowRecord, Stats
from tg_bot.chat.actions.tables import (
    DealCards,
    Invite,
    Join,
    Leave,
    MyTables,
    New,
    ShowTable,
    Stop,
)
from tg_bot.chat.screen import Button
from tutor.wording.language import N_, _


@dataclass(frozen=True)
class Command:
    """`ephemeral`: in a group, only its sender sees it, and the answer can be as private.
    `listed` is where /help offers it, unless the menu there does."""

    action: Action
    description: str
    listed: Literal["everywhere", "in groups", "in private", "nowhere"] = "everywhere"
    ephemeral: bool = False


COMMANDS = {
    "new": Command(New(), N_("Start a game")),
    "daily": Command(DailyDeal(), N_("Today's deal")),
    "cup": Command(ShowCup(), N_("The group's cup")),
    "challenge": Command(NewChallenge(), N_("Challenge a friend"), "in private"),
    "invite": Command(Invite(), N_("Play a friend by link"), "in private"),
    "join": Command(Join(), N_("Sit down at the table"), "in groups"),
    "deal": Command(DealCards(), N_("Deal the cards")),
    "hand": Command(ShowHand(), N_("Show my hand"), ephemeral=True),
    "hint": Command(Hint(), N_("What should I play?"), ephemeral=True),
    "ask": Command(Ask(), N_("Ask me a question"), ephemeral=True),
    "table": Command(ShowTable(), N_("Bring the table down here"), "in groups"),
    "tables": Command(MyTables(), N_("My tables"), "in private"),
    "rules": Command(RulesPage(), N_("The rules, briefly")),
    "tutorial": Command(OpenTutorial(), N_("Learn in a guided game")),
    "lessons": Command(Lessons(), N_("Short lessons"), "in private"),
    "puzzle": Command(NextPuzzle(), N_("Find the best move")),
    "review": Command(Review(), N_("How well did I play?")),
    # Translators: describes /record, which lists every card and move of the last finished game.
    "record": Command(ShowRecord(), N_("The last deal, card by card")),
    "leave": Command(Leave(), N_("Leave the table")),
    "stop": Command(Stop(), N_("End the game"), ephemeral=True),
    "stats": Command(Stats(), N_("Standings and my record")),
    "games": Command(Games(), N_("Past deals")),
    "language": Command(Language(), N_("Language")),
    "settings": Command(ShowSettings(), N_("How this chat plays"), ephemeral=True),
    "privacy": Command(Privacy(), N_("What I keep about you")),
    "forget": Command(Forget(), N_("Erase my data"), "in private"),
    "help": Command(Help(), N_("How to use this bot")),
    "start": Command(Start(), N_("Welcome"), "in private"),
    "timezone": Command(TimeZone(), N_("Time zone")),
    "status": Command(Status(), N_("How the bot is doing"), "nowhere"),
    "selftest": Command(OfferSelftest(), N_("Check that Telegram works here"), "nowhere"),
}

# Ten at most. Telegram makes a command ephemeral only through the menu, so a group's has all those.
GROUP_MENU = (
    "new",
    "daily",
    "cup",
    "hand",
    "hint",
    "ask",
    "stop",
    "stats",
    "settings",
    "help",
)
PRIVATE_MENU = (
    "start",
    "new",
    "daily",
    "invite",
    "tables",
    "hand",
    "rules",
    "stats",
    "settings",
    "help",
)


def outside_the_menu(*, private: bool) -> dict[str, Command]:
    menu, here = (PRIVATE_MENU, "in private") if private else (GROUP_MENU, "in groups")
    listed = {name: each for name, each in COMMANDS.items() if each.listed in ("everywhere", here)}
    return {name: command for name, command in listed.items() if name not in menu}


def buttons_for_commands_in(text: str) -> list[Button]:
    """In a group, privacy mode may keep a typed command from the bot, but never a tap."""
    named = re.findall(r"(?<!\S)/([a-z]+)", text)
    return [c.action.button(_(c.description)) for name, c in COMMANDS.items() if name in named]


def description_of(action: Action) -> str:
    """The description of the command that asks for the same thing."""
    commands = (each for each in COMMANDS.values() if type(each.action) is type(action))
    return next((_(command.description) for command in commands), _("Open"))
