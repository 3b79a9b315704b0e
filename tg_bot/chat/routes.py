"""Which handler serves each action and event.

A handler's `action` is what was asked for. Its other parameters name, by type, the things that it
uses: see `tg_bot.wiring`.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from tg_bot.chat.actions.base import Action
from tg_bot.chat.request import Kind

Handler = Callable[..., Awaitable[None]]
Marked = TypeVar("Marked", bound=Handler)


@dataclass(frozen=True)
class Route:
    handler: Handler
    cost: int
    private: bool


ROUTES: dict[type[Action], Route] = {}
EVENTS: dict[Kind, Handler] = {}


def handles(
    *actions: type[Action], cost: int = 1, private: bool = False
) -> Callable[[Marked], Marked]:
    """`cost` is taken from the asker's allowance. Asked for in a group, a `private` action is
    offered in the private chat instead."""

    def register(handler: Marked) -> Marked:
        ROUTES.update(dict.fromkeys(actions, Route(handler, cost, private)))
        return handler

    return register


def on(kind: Kind) -> Callable[[Marked], Marked]:
    def register(handler: Marked) -> Marked:
        EVENTS[kind] = handler
        return handler

    return register
