"""The embedded store's folder: its lock, its database, and the `store.json` of version 0.1."""

import logging
import math
import secrets
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from tg_bot.errors import SetupError
from tg_bot.storage import backup
from tg_bot.storage.database import Database, connect, connect_untouched
from tg_bot.storage.drafts import replacing
from tg_bot.storage.spool import Progress, Spool, quietly, reported
from tg_bot.storage.store import FOR_GOOD, ONCE_EXPIRING, Entry, shard_of

log = logging.getLogger(__name__)

DATABASE = "store.sqlite3"
OLD_FILE, OLDER_FILE = "store.json", "store.previous.json"
OLD_DRAFTS = (f".{OLD_FILE}.*", f".{OLDER_FILE}.*", ".store.damaged-*")

VERSION = 1
SCHEMA = f"""
PRAGMA user_version = {VERSION};
CREATE TABLE documents (name TEXT PRIMARY KEY, expires REAL NOT NULL, value BLOB NOT NULL);
CREATE INDEX documents_by_expiry ON documents (expires);
CREATE TABLE schedule (name TEXT PRIMARY KEY, shard INT NOT NULL, due REAL NOT NULL) WITHOUT ROWID;
CREATE INDEX schedule_by_due ON schedule (shard, due);
"""
PUT_DOCUMENT = """
INSERT INTO documents VALUES (?, ?, ?)
ON CONFLICT (name) DO UPDATE SET expires = excluded.expires, value = excluded.value
"""
PUT_DUE = "INSERT OR REPLACE INTO schedule VALUES (?, ?, ?)"
# The + keeps SQLite to the index of names, so that it need not sort.
ENTRIES = """
SELECT name, value, expires, due FROM documents LEFT JOIN schedule USING (name) WHERE +expires > ?
"""


class DamagedDatabase(SetupError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is damaged.")


def entry_from(row: tuple[str, bytes, float, float | None]) -> Entry:
    name, value, expires, due = row
    return Entry(name, value, expires, scheduled=due is not None)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / "lock", blocking=False)
    with explaining_errors(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise SetupError(
                f"Another chinese-ten is using {folder}. Stop it first: "
                "only a Redis (REDIS_URL) can be shared."
            ) from None
    try:
        yield
    finally:
        lock.release()


def open_database(folder: Path) -> Database:
    """The folder's database, made first if there is none. The caller holds the lock."""
    path = folder / DATABASE
    with explaining_errors(folder):
        for pattern in OLD_DRAFTS:
            for draft in folder.glob(pattern):
                draft.unlink()
        if not path.exists():
            create(path, old := _old_entries(folder))
            if old:
                log.info("Imported %d documents into %s. The old files are kept.", len(old), path)
        with closing(connect(path)) as sql:
            _check(sql, path)
        with closing(connect(path, writable=True)) as sql:
            _cancel_old_expiry_dates(sql)
            if not id_of(sql):
                _give_id(sql)
        return Database(path)


def saved_entries(folder: Path, progress: Progress = quietly) -> Spool:
    """All that `folder` holds, as it stood at one instant. Safe while a bot is running there."""
    path = folder / DATABASE
    with explaining_errors(folder):
        if not path.exists():
            return Spool(filter(backup.worth_saving, _old_entries(folder)))
        with closing(connect(path)) as sql:
            return copy_of(sql, path, progress)


def copy_of(sql: sqlite3.Connection, path: Path, progress: Progress) -> Spool:
    """What a backup of the database at `path` should hold. Raises if that is damaged."""
    _check(sql, path)
    live = (each for each in entries_in(sql) if each.lifetime > 0 and backup.worth_saving(each))
    return Spool(reported(live, progress, "Reading"))


def entries_in(sql: sqlite3.Connection) -> Iterator[Entry]:
    """In the order of their names, with any that have expired."""
    with closing(sql.execute(f"{ENTRIES} ORDER BY name", (-math.inf,))) as rows:
        yield from map(entry_from, rows)


def id_of(sql: sqlite3.Connection) -> int:
    """A random number that tells this store's automatic backups from any other's."""
    return int(sql.execute("PRAGMA application_id").fetchone()[0])


def _give_id(sql: sqlite3.Connection, store: int = 0) -> None:
    sql.execute(f"PRAGMA application_id = {store or 1 + secrets.randbelow(2**31 - 1)}")


def check_untouched(folder: Path) -> None:
    """Raise what opening `folder` would, but make no file. Safe while a bot is running there."""
    path = folder / DATABASE
    with explaining_errors(folder):
        if path.exists():
            with closing(connect_untouched(path)) as sql:
                _check(sql, path)
        else:
            _old_entries(folder)


def create(path: Path, entries: Iterable[Entry], store: int = 0) -> None:
    """The database appears whole or not at all. Its id is `store`, or a new one."""
    for suffix in ("-wal", "-shm"):  # SQLite would apply a removed database's log to the new one
        Path(f"{path}{suffix}").unlink(missing_ok=True)
    with replacing(path) as draft, closing(connect(draft, writable=True)) as sql:
        fill(sql, entries)
        _give_id(sql, store)
        sql.execute("PRAGMA journal_mode = WAL")


def fill(sql: sqlite3.Connection, entries: Iterable[Entry]) -> None:
    """Make a store of an empty database that nothing else uses yet."""
    sql.executescript(f"PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN; {SCHEMA}")
    for entry in entries:
        expires = FOR_GOOD if entry.lifetime == FOR_GOOD else entry.expires
        sql.execute(PUT_DOCUMENT, (entry.name, expires, entry.value))
        if entry.scheduled:
            sql.execute(PUT_DUE, (entry.name, shard_of(entry.name), 0))
    sql.commit()


def _cancel_old_expiry_dates(sql: sqlite3.Connection) -> None:
    """Runs before any sweep, so it also saves what passed its date while the bot was off."""
    update = "UPDATE documents SET expires = :never WHERE name GLOB :kind AND expires < :never"
    for kind in ONCE_EXPIRING:
        sql.execute(update, {"never": FOR_GOOD, "kind": f"{kind}:*"})


def _check(sql: sqlite3.Connection, path: Path) -> None:
    (version,) = sql.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise SetupError(
            f"{path} is from a newer version. Upgrade chinese-ten, or move the folder away and "
            "restore a backup."
        )
    if version < 1 or sql.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise DamagedDatabase(path)


def has_old_file(folder: Path) -> bool:
    return (folder / OLD_FILE).exists() or (folder / OLDER_FILE).exists()


def _old_entries(folder: Path) -> Spool:
    """The newest good copy. Its lifetimes start from now, as they did at each start of 0.1."""
    current, previous = folder / OLD_FILE, folder / OLDER_FILE
    if not current.exists():
        return backup.read(previous) if previous.exists() else Spool()
    try:
        return backup.read(current)
    except backup.DamagedBackup:
        try:
            entries = backup.read(previous)
        except SetupError:
            raise SetupError(
                f"{current} is damaged and has no good earlier copy. "
                "Move the folder away, then restore a backup."
            ) from None
    log.error("%s is damaged. It is kept, and the copy before it is used.", current)
    return entries


@contextmanager
def explaining_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SetupError(
            f"Cannot use {folder}: {cause}. Mend that, or set CHINESE_TEN_DATA."
        ) from None
    except sqlite3.DatabaseError:
        raise DamagedDatabase(folder / DATABASE) from None
