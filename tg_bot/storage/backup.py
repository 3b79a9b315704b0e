"""The backup file: everything stored, as one JSON document."""

import asyncio
import gzip
import io
import json
import math
import os
import time
import zlib
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

import ijson
from pydantic import BaseModel, Field, FiniteFloat, ValidationError, field_validator

from tg_bot.errors import SetupError
from tg_bot.hosting.clock import DAY
from tg_bot.storage import upgrading
from tg_bot.storage.drafts import replacing
from tg_bot.storage.formats.envelope import VERSION
from tg_bot.storage.spool import Progress, Spool, batches, names_by_stage, quietly, reported
from tg_bot.storage.store import FOR_GOOD, ONCE_EXPIRING, PROBE, Entry, Store, kind_of

FORMAT = "chinese-ten-backup"
GZIP_START = b"\x1f\x8b"
# The parser in C refuses the lone surrogates by which a backup holds bytes that are not UTF-8.
PARSER = ijson.get_backend("python")
LONGEST_PIECE = 4096  # the parser's buffer grows with the size of what it is fed
OLD_LIFETIME = 400 * DAY  # earlier releases need a number. This one ignores it
PLAYERS_KINDS = ("person", "chat", "deal", "learner", "standings", "table", "room")
# Play goes on during a backup. So documents are read in the reverse of the order in which a deal
# is filed, and none can say that a step is done which the backup lacks.
STAGES = {"table": -3, "deal": -2, "learner": -1, "standings": -1}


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


def _events(path: Path, file: io.BufferedReader, progress: Progress) -> Generator[Any]:
    """The parser is fed a line at a time, so that its errors can be given a line."""
    size = os.fstat(file.fileno()).st_size if file.seekable() else 0
    plain: Any = gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == GZIP_START else file
    events, line = ijson.sendable_list(), 1
    parser = PARSER.parse_coro(events, use_float=True)
    try:
        with io.TextIOWrapper(plain, json.detect_encoding(plain.peek(4)[:4])) as text:
            for count, piece in enumerate(iter(partial(text.readline, LONGEST_PIECE), "")):
                if count % 256 == 0:
                    progress("Reading", size and file.tell(), size)
                parser.send(piece.encode())
                yield from events
                events.clear()
                line += piece.endswith("\n")
        parser.close()
        yield from events
    except (ijson.JSONError, json.JSONDecodeError):
        raise _damaged(path, f"line {line} is cut short or is not JSON") from None
    finally:
        with suppress(ijson.JSONError):  # else it complains of the unread rest when it is freed
            parser.close()


def read(path: Path, progress: Progress = quietly) -> Spool:
    """The backup's documents, whatever each holds. It may be compressed with gzip."""
    try:
        with path.open("rb") as file, closing(_events(path, file, progress)) as events:
            documents = PARSER.items(_checking_heading(path, events), "documents.item")
            return Spool(_entry(path, number, each) for number, each in enumerate(documents, 1))
    except (gzip.BadGzipFile, zlib.error, EOFError):
        raise _damaged(path, "it cannot be unpacked") from None
    except UnicodeDecodeError:
        raise _damaged(path, "part of it is not text") from None
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, LookupError, TypeError, RecursionError):
        raise _damaged(path, "it lacks a backup's format, version or documents") from None


def _checking_heading(path: Path, events: Iterable[Any]) -> Iterator[Any]:
    """The three fields may come in any order. Raises `ValueError` if one is missing."""
    missing = {"format", "version", "documents"}
    for event in events:
        field, kind, value = event
        if field in missing:
            missing.remove(field)
            if field == "version" and value > VERSION:
                raise SetupError(
                    f"{path} is a version {value} backup. Upgrade chinese-ten to read it."
                )
            if (field == "format" and value != FORMAT) or (
                field == "documents" and kind != "start_array"
            ):
                raise ValueError(field)
        elif field.count(".") > 8:  # the parser's memory grows with the square of the depth
            raise ValueError("nested too deeply")
        yield event
    if missing:
        raise ValueError(missing)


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


def write(path: Path, entries: Spool, progress: Progress = quietly) -> None:
    """Replace `path` whole or not at all. Only its owner can read it: it holds live decks."""
    with replacing(path) as draft:
        write_to(draft, entries, progress, compressed=path.suffix == ".gz")


def write_to(
    path: Path, entries: Spool, progress: Progress, *, compressed: bool, version: int = VERSION
) -> None:
    with gzip.open(path, "wb", compresslevel=6) if compressed else path.open("wb") as file:
        for batch in batches(encode(reported(entries, progress, "Saving"), version)):
            file.write(b"".join(batch))


def encode(entries: Iterable[Entry], version: int = VERSION) -> Iterator[bytes]:
    """The file in pieces, with each field on its own line so that an entry is easy to delete."""
    yield f'{{\n "format": "{FORMAT}",\n "version": {version},\n "documents": ['.encode()
    for number, entry in enumerate(entries):
        lifetime = entry.lifetime
        if version < VERSION and kind_of(entry.name) in ONCE_EXPIRING:
            lifetime = OLD_LIFETIME
        document = {
            "name": entry.name,
            # A document that was set aside need not be valid UTF-8.
            "value": entry.value.decode(errors="surrogateescape"),
            "lifetime": max(1, round(lifetime)) if math.isfinite(lifetime) else None,
            "scheduled": entry.scheduled,
        }
        fields = json.dumps(document, separators=(",\n   ", ": "))[1:-1]
        yield f"{',' if number else ''}\n  {{\n   {fields}\n  }}".encode()
    yield b"\n ]\n}\n"


def worth_saving(entry: Entry) -> bool:
    """False for the store's notes about itself."""
    return not entry.name.startswith((PROBE, upgrading.DONE))


def has_players(entries: Iterable[Entry]) -> bool:
    """False for a store that holds only what the bot writes when nobody has used it."""
    return any(kind_of(entry.name) in PLAYERS_KINDS for entry in entries)


async def dump(store: Store, progress: Progress = quietly) -> Spool:
    entries, done = Spool(), 0
    async for batch in names_by_stage(store, STAGES):
        found = await asyncio.gather(*map(store.entry, batch))
        entries.extend(entry for entry in found if entry and worth_saving(entry))
        progress("Reading", done := done + len(batch), 0)
    return entries


async def restore(
    store: Store, entries: Spool, *, overwrite: bool = False, progress: Progress = quietly
) -> None:
    """Add `entries` to the store. Nothing is written if one would replace other data."""
    if not overwrite:
        await _refuse_clashes(store, reported(entries, progress, "Comparing"))
    await store.put(upgrading.DONE, b"", 0)  # the backup may be of an earlier format
    for batch in batches(reported(entries, progress, "Restoring")):
        await asyncio.gather(
            *(store.put(e.name, e.value, e.lifetime, wake=e.scheduled) for e in batch)
        )


async def _refuse_clashes(store: Store, entries: Iterable[Entry]) -> None:
    count, first = 0, ""
    for batch in batches(entries):
        for entry, held in zip(batch, await store.get_many([e.name for e in batch]), strict=True):
            if held not in (b"", entry.value):
                count, first = count + 1, first or entry.name
    if count:
        raise SetupError(
            f"The store holds other data for {count} of the backup's documents, such "
            f"as {first}. Back it up, then add --overwrite."
        )
