"""Which handler serves each action, command and event. A feature declares them with `@handles`."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from tg_bot.chat.actions import Action
from tg_bot.chat.request import Kind
from tg_bot.chat.screen import Button
from tutor.wording.language import _

if TYPE_CHECKING:
    from tg_bot.chat.context import Context

Asked = TypeVar("Asked", bound=Action)
Handler = Callable[["Context", Asked], Awaitable[None]]
EventHandler = Callable[["Context"], Awaitable[None]]


@dataclass(frozen=True)
class Command:
    """`description` is marked with `N_`. `rank` is its place in the menus, lowest first.

    `ephemeral`: in a group, only its sender sees it, and the answer can be as private.
    """

    name: str
    description: str
    rank: int
    listed: Literal["everywhere", "in groups", "in private", "nowhere"] = "everywhere"
    ephemeral: bool = False


@dataclass(frozen=True)
class Route:
    handler: Handler[Any]
    cost: int
    private: bool


ROUTES: dict[type[Action], Route] = {}
COMMANDS: dict[Command, Action] = {}
EVENTS: dict[Kind, EventHandler] = {}


def handles(
    action: type[Asked],
    command: Command | None = None,
    *,
    cost: int = 1,
    private: bool = False,
) -> Callable[[Handler[Asked]], Handler[Asked]]:
    """`cost` is taken from the asker's allowance. Asked for in a group, a `private` action is
    offered in the private chat instead."""

    def register(handler: Handler[Asked]) -> Handler[Asked]:
        ROUTES[action] = Route(handler, cost, private)
        if command:
            COMMANDS[command] = action()
        return handler

    return register


def on(kind: Kind) -> Callable[[EventHandler], EventHandler]:
    return lambda handler: EVENTS.setdefault(kind, handler)


def command_action(name: str) -> Action | None:
    return next((action for command, action in COMMANDS.items() if command.name == name), None)


def offered(text: str) -> list[Button]:
    """A button for each command that `text` names. A group's privacy mode may drop a typed one."""
    named = re.findall(r"(?<!\S)/([a-z]+)", text)
    return [a.button(_(c.description)) for c, a in COMMANDS.items() if c.name in named]


def description_of(action: Action) -> str:
    """That of the command which asks for the same."""
    commands = (command for command, each in COMMANDS.items() if type(each) is type(action))
    return next((_(command.description) for command in commands), _("Open"))
