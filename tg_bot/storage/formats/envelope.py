"""A stored document is a JSON object: its fields, and the number of its format."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pydantic_core import from_json

VERSION = 3

Fields = dict[str, Any]


class NewerFormat(Exception):
    """A later version of the bot wrote this document."""


@dataclass
class Upgraded:
    """A document in the next format, and what it hands over to other documents.

    Each of `others` is a name and a change to that document's fields, which are empty if it does
    not exist. A change must be safe to repeat.
    """

    fields: Fields
    others: list[tuple[str, Callable[[Fields], Fields]]] = field(default_factory=list)

    def split_off(self, name: str, fields: Fields) -> None:
        self.others.append((name, lambda _: fields))


def read_fields(name: str, raw: bytes) -> Fields:
    """The fields, with `format` among them. Raises `ValueError` or `NewerFormat`."""
    fields = from_json(raw)
    version = fields.get("format") if isinstance(fields, dict) else None
    if type(version) is not int or version < 1:
        raise ValueError("no format number")
    if version > VERSION:
        raise NewerFormat(name)
    return dict(fields)
