"""Any number of documents, held on disk so that memory stays flat."""

import sqlite3
import weakref
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from itertools import islice
from operator import length_hint
from typing import TypeVar

from tg_bot.storage.store import Entry, Store, kind_of

Item = TypeVar("Item")
# Called with a step's name, how much of it is done, and its total, which is 0 if unknown.
Progress = Callable[[str, int, int], None]
AT_ONCE = 32  # documents in a batch. Writes made together share one wait for the disk


def quietly(step: str, done: int, total: int) -> None:
    pass


def reported(items: Iterable[Item], progress: Progress, step: str) -> Iterator[Item]:
    total = length_hint(items)
    for done, item in enumerate(items, 1):
        yield item
        progress(step, done, total)


def scratch_database() -> sqlite3.Connection:
    """A private temporary file, which the system deletes even if this process is killed."""
    sql = sqlite3.connect("", isolation_level=None, check_same_thread=False)
    sql.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")
    return sql


class Spool:
    """Gives its entries in the order of their names. Of two with one name, the later counts."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._sql = scratch_database()
        weakref.finalize(self, self._sql.close)
        self._sql.executescript(
            "CREATE TABLE entries (name TEXT PRIMARY KEY, value, expires, scheduled); BEGIN"
        )
        self.extend(entries)

    def extend(self, entries: Iterable[Entry]) -> None:
        rows = ((e.name, e.value, e.expires, e.scheduled) for e in entries)
        self._sql.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?)", rows)

    def rename(self, old: str, new: str) -> None:
        self._sql.execute("UPDATE OR REPLACE entries SET name = ? WHERE name = ?", (new, old))

    def __iter__(self) -> Iterator[Entry]:
        rows = self._sql.execute("SELECT * FROM entries ORDER BY name")
        for name, value, expires, scheduled in rows:
            yield Entry(name, value, expires, bool(scheduled))

    def __len__(self) -> int:
        return int(self._sql.execute("SELECT count(*) FROM entries").fetchone()[0])


def batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    rest = iter(items)
    while batch := list(islice(rest, AT_ONCE)):
        yield batch


async def names_by_stage(store: Store, stages: dict[str, int]) -> AsyncIterator[list[str]]:
    """The store's names, in batches. `stages` puts the kinds in order, and the rest are at 0.
    A stage is listed only after the one before it has been used."""
    for stage in sorted({0, *stages.values()}):
        listed = Spool()
        async for name in store.scan():
            if stages.get(kind_of(name), 0) == stage:
                listed.extend([Entry(name, b"", 0, False)])
        for batch in batches(entry.name for entry in listed):
            yield batch
