"""Between a document's bytes and its fields, keeping all that can be kept of a damaged one."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from tg_bot.storage.formats import v1, v2
from tg_bot.storage.formats.upgrade_1 import Fields, Upgraded, upgrade

Parsed = TypeVar("Parsed")

# Fields whose items stand alone, so that a damaged item costs only itself.
COLLECTIONS = frozenset(
    {"deals", "lessons", "puzzles", "weaknesses", "losses", "mistakes", "players", "standings"}
    | {"drills", "counted", "tables", "groups", "posts", "windows", "unfiled", "leftovers"}
)
# Without any one of these, the rest of a table would be some other game.
ESSENTIAL = frozenset({"kind", "group", "options", "seats", "number", "deck", "moves", "sheet"})


class NewerFormat(Exception):
    """A later version of the bot wrote this document."""


def encode(kind: str, fields: Any) -> bytes:
    stored = _adapter(kind)
    body = stored.dump_json(stored.validate_python(fields, extra="forbid"))
    return b'{"format":%d,%s' % (v2.VERSION, body[1:])


class Reading:
    """One document being read. Every step raises `ValueError` if nothing can be made of it, and
    sets `damaged` if a part had to be left out."""

    def __init__(self, name: str, raw: bytes) -> None:
        self._kind, _, self._key = name.partition(":")
        self.damaged = False
        try:
            fields = from_json(raw)
        except ValueError:
            self.damaged = True
            fields = from_json(raw.decode(errors="ignore"), allow_partial=True)
        version = fields.pop("format", None) if isinstance(fields, dict) else None
        if type(version) is not int or version < 1:
            raise ValueError("no format number")
        if version > v2.VERSION:
            raise NewerFormat(name)
        if self._kind not in (v1.KINDS if version == 1 else v2.KINDS):
            raise ValueError("no such kind of document")
        self.version, self._fields = version, fields

    def upgraded(self) -> Upgraded:
        return upgrade(self._key, self._salvaged(v1.KINDS[self._kind].model_validate))

    def fields(self, blank: Callable[[], Fields] = dict) -> Fields:
        """`blank` gives the values for any fields that are lost."""
        validate: Callable[[Fields], Fields] = _adapter(self._kind).validate_python
        with suppress(ValidationError):
            return validate(self._fields)
        self.damaged = True
        spare = blank()
        if self._kind == "table":
            spare = {name: value for name, value in spare.items() if name not in ESSENTIAL}
        return self._salvaged(lambda fields: validate(spare | fields))

    def _salvaged(self, validate: Callable[[Fields], Parsed]) -> Parsed:
        while True:
            try:
                return validate(self._fields)
            except ValidationError as error:
                self.damaged = True
                name, *within = error.errors()[0]["loc"]
                if name not in self._fields:
                    raise
                if within and name in COLLECTIONS:
                    del self._fields[name][within[0]]
                else:
                    del self._fields[name]


def is_whole(name: str, raw: bytes) -> bool:
    """Whether this reads with no damage. Raises `NewerFormat`."""
    try:
        reading = Reading(name, raw)
        if reading.version == 1:
            encode(name.partition(":")[0], reading.upgraded().fields)
        else:
            reading.fields()
    except ValueError:
        return False
    return not reading.damaged


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(v2.KINDS[kind])
