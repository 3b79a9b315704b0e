"""SQLite for an event loop: no result is seen before it is on disk, and the loop never syncs.

Statements take microseconds, so they run on the loop. Only COMMIT, which waits for the disk, goes
to a thread. Changes that arrive meanwhile share the next one. Reads have a connection of their
own, to which SQLite shows a commit only after syncing it.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Change = Callable[[sqlite3.Connection], Result]

WRITER_SETTINGS = """
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;  -- on macOS, a plain fsync stops at the drive's cache
PRAGMA cache_spill = OFF;  -- so that only COMMIT writes
PRAGMA secure_delete = ON;  -- what a person had erased must not linger in free pages
PRAGMA journal_size_limit = 8388608;
PRAGMA wal_checkpoint;  -- syncs any commit that a killed process had written but not synced
"""


def connect(path: Path, *, writable: bool = False) -> sqlite3.Connection:
    """Open a database that exists."""
    address = f"{path.absolute().as_uri()}?mode={'rw' if writable else 'ro'}"
    return sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)


def connect_untouched(path: Path) -> sqlite3.Connection:
    """Read without making any file. A plain reader would make the write-ahead log, but if there
    is no log then nobody is writing."""
    if Path(f"{path}-wal").exists():
        return connect(path)
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True)


class Database:
    """`failing` is true from an error until a change next reaches the disk."""

    def __init__(self, path: Path) -> None:
        self.failing = False
        self._path = path
        self._writer = connect(path, writable=True)
        self._writer.executescript(WRITER_SETTINGS)
        self._reader = connect(path)
        self._thread = ThreadPoolExecutor(1, "commit")
        self._waiting: list[tuple[Change[Any], asyncio.Future[Any]]] = []
        self._committer: asyncio.Task[None] | None = None

    def read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._reader.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            self._note_failure(error)
            raise

    def write(self, change: Change[Result]) -> asyncio.Future[Result]:
        """Run `change` in a transaction. It runs whole even if its caller is cancelled."""
        result: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, result))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        return result

    async def close(self) -> None:
        try:
            if self._committer:
                await asyncio.wait([self._committer])
        finally:
            self._thread.shutdown()
            self._reader.close()
            self._writer.close()  # last, so that it folds the log into the main file

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                values = await self._transact([change for change, _ in batch])
            except Exception as error:
                with suppress(sqlite3.DatabaseError):
                    self._writer.rollback()
                self._note_failure(error)
                for _, result in batch:
                    if not result.cancelled():
                        result.set_exception(error)
            else:
                for (_, result), value in zip(batch, values, strict=True):
                    if not result.cancelled():
                        result.set_result(value)

    async def _transact(self, changes: list[Change[Any]]) -> list[Any]:
        before = self._writer.total_changes
        self._writer.execute("BEGIN")
        values = [change(self._writer) for change in changes]
        if self._writer.total_changes == before:
            self._writer.rollback()
            return values
        await asyncio.get_running_loop().run_in_executor(self._thread, self._writer.commit)
        if self.failing:
            log.info("Saving works again.")
            self.failing = False
        return values

    def _note_failure(self, error: Exception) -> None:
        if not self.failing:
            log.error("Cannot use %s: %s. Games wait until that is mended.", self._path, error)
        self.failing = True
