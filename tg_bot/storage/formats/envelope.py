"""A stored document is a JSON object: its fields, and the number of its format."""

from collections.abc import Awaitable, Callable
from typing import Any

from pydantic_core import from_json

VERSION = 3

Fields = dict[str, Any]
# How an upgrade reaches another document: by its name, and a change to its fields, which are empty
# if it does not exist. The change must be safe to repeat. Its outcome is returned.
ChangeOther = Callable[[str, Callable[[Fields], Fields]], Awaitable[Fields]]


class NewerFormat(Exception):
    """A later version of the bot wrote this document."""


def read_fields(name: str, raw: bytes) -> Fields:
    """The fields, with `format` among them. Raises `ValueError` or `NewerFormat`."""
    fields = from_json(raw)
    version = fields.get("format") if isinstance(fields, dict) else None
    if type(version) is not int or version < 1:
        raise ValueError("no format number")
    if version > VERSION:
        raise NewerFormat(name)
    return dict(fields)
