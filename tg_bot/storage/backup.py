"""The backup file: everything stored, as one JSON document."""

import asyncio
import json
import math
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, FiniteFloat, ValidationError, field_validator

from tg_bot.errors import SetupError
from tg_bot.storage import upgrading
from tg_bot.storage.drafts import replacing
from tg_bot.storage.formats.envelope import VERSION
from tg_bot.storage.store import FOR_GOOD, PROBE, Entry, Store, kind_of

FORMAT = "chinese-ten-backup"
RESTORED_AT_ONCE = 32
# Play goes on during a backup. So documents are read in the reverse of the order in which a deal
# is filed, and none can say that a step is done which the backup lacks.
STAGES, LAST_STAGE = {"table": 0, "deal": 1, "learner": 2, "standings": 2}, 3


class DamagedBackup(SetupError):
    """A file that is cut short, or is no backup at all."""


class _Document(BaseModel):
    name: str = Field(pattern=r"^[\w-]+:[\w:-]+$")
    value: bytes = Field(min_length=1)
    # Seconds left, not a date, so that an old backup restores whole. None is for good.
    lifetime: FiniteFloat | None = Field(gt=0, lt=1e9)
    scheduled: bool

    @field_validator("value", mode="before")
    @classmethod
    def _as_stored(cls, value: object) -> object:
        return value.encode(errors="surrogateescape") if isinstance(value, str) else value


def encode(entries: Iterable[Entry]) -> bytes:
    documents = [
        {
            "name": entry.name,
            # A document that was set aside need not be valid UTF-8.
            "value": entry.value.decode(errors="surrogateescape"),
            "lifetime": max(1, round(entry.lifetime)) if math.isfinite(entry.lifetime) else None,
            "scheduled": entry.scheduled,
        }
        for entry in entries
    ]
    backup = {"format": FORMAT, "version": VERSION, "documents": documents}
    return json.dumps(backup, indent=1).encode() + b"\n"


def read(path: Path) -> list[Entry]:
    """The backup's documents, whatever each holds."""
    try:
        backup = json.loads(path.read_bytes())
        if backup["format"] != FORMAT:
            raise ValueError(backup["format"])
        if backup["version"] > VERSION:
            raise SetupError(
                f"{path} is a version {backup['version']} backup. Upgrade chinese-ten to read it."
            )
        return [_entry(path, number, each) for number, each in enumerate(backup["documents"], 1)]
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    except json.JSONDecodeError as error:
        raise _damaged(path, f"line {error.lineno} is cut short or is not JSON") from None
    except (ValueError, LookupError, TypeError, RecursionError):
        raise _damaged(path, "it lacks a backup's format, version or documents") from None


def _entry(path: Path, number: int, fields: Any) -> Entry:
    try:
        document = _Document.model_validate(fields)
    except ValidationError as error:
        field = next(iter(error.errors()[0]["loc"]), "name")
        name = number if field == "name" else fields["name"]
        raise _damaged(path, f'document {name} has no valid "{field}"') from None
    expires = time.time() + (document.lifetime or FOR_GOOD)
    return Entry(document.name, document.value, expires, document.scheduled)


def _damaged(path: Path, cause: str) -> DamagedBackup:
    return DamagedBackup(
        f"{path} is damaged or is not a backup: {cause}. Use a file made by `chinese-ten backup`."
    )


def write(path: Path, data: bytes) -> None:
    """Replace `path` whole or not at all. Only its owner can read it: it holds live decks."""
    with replacing(path) as draft:
        draft.write_bytes(data)


def worth_saving(entry: Entry) -> bool:
    """False for the store's notes about itself."""
    return not entry.name.startswith((PROBE, upgrading.DONE))


async def dump(store: Store) -> list[Entry]:
    entries: list[Entry] = []
    for stage in range(LAST_STAGE + 1):
        names = [n async for n in store.names() if STAGES.get(kind_of(n), LAST_STAGE) == stage]
        entries += [entry for name in names if (entry := await store.entry(name))]
    return sorted(filter(worth_saving, entries), key=lambda entry: entry.name)


async def restore(store: Store, entries: list[Entry], *, overwrite: bool = False) -> None:
    """Add `entries` to the store. Nothing is written if one would replace other data."""
    if not overwrite:
        clashes = [e.name for e in entries if await store.get(e.name) not in (b"", e.value)]
        if clashes:
            raise SetupError(
                f"The store holds other data for {len(clashes)} of the backup's documents, such "
                f"as {clashes[0]}. Back it up, then add --overwrite."
            )
    await store.put(upgrading.DONE, b"", 0)  # the backup may be of an earlier format
    # Writes made together share one wait for the disk.
    for start in range(0, len(entries), RESTORED_AT_ONCE):
        batch = entries[start : start + RESTORED_AT_ONCE]
        await asyncio.gather(
            *(store.put(e.name, e.value, e.lifetime, wake=e.scheduled) for e in batch)
        )
