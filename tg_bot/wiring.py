"""Handing a function or a class the things that it uses.

It names each as a parameter or a field, by its type:

    async def stats(asker: Asker, standings: GroupStandings, replies: Replies) -> None: ...
"""

from collections.abc import Callable
from functools import cache
from inspect import signature
from typing import Any, TypeVar, cast

Made = TypeVar("Made")


class Supplier:
    """Holds one thing of each type. A class that it lacks is built when first wanted."""

    def __init__(self, things: dict[Any, object]) -> None:
        self._things: dict[Any, Any] = things

    def given(self, things: dict[Any, object]) -> "Supplier":
        """A supplier for one request or job. What that one builds stays its own."""
        return Supplier(self._things | things)

    def get(self, kind: type[Made]) -> Made:
        # It does not hold itself, as that cycle would keep a finished job's things in memory.
        if kind is Supplier:
            return cast(Made, self)
        if kind not in self._things:
            self._things[kind] = self.call(kind)
        return cast(Made, self._things[kind])

    def call(
        self, function: Callable[..., Made], /, *positional: object, **by_name: object
    ) -> Made:
        """A parameter that is in `by_name` gets that value, whatever its type."""
        arguments = {
            name: by_name[name] if name in by_name else self.get(kind)
            for name, kind in _parameters(function).items()
        }
        return function(*positional, **arguments)


@cache
def _parameters(function: Any) -> dict[str, Any]:
    """Those with no default that can be named. A dataclass keeps its state in the others."""
    parameters = signature(function).parameters.values()
    named = (each for each in parameters if each.kind is not each.POSITIONAL_ONLY)
    return {each.name: each.annotation for each in named if each.default is each.empty}
