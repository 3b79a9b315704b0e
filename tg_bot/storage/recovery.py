"""A database that is damaged or gone: what the host is told, and making a new one."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from tg_bot.errors import SetupError
from tg_bot.hosting.commands import pasteable
from tg_bot.hosting.settings import Settings
from tg_bot.storage import backup, data_folder
from tg_bot.storage.backup_folder import BackupFolder, Saved, stamp_of, time_of
from tg_bot.storage.data_folder import DATABASE, DamagedDatabase
from tg_bot.storage.retention import is_too_old
from tg_bot.storage.spool import Progress, Spool, quietly, reported

SET_ASIDE = f"-damaged-{DATABASE}"  # follows the date


@contextmanager
def explaining_loss(settings: Settings) -> Iterator[None]:
    """Refuses a missing database that has backups, and adds the way back to a damaged one."""
    folder = BackupFolder(settings)
    database = folder.data / DATABASE
    # A restore that was cut short leaves only what it had set aside.
    if _is_missing(database) and (folder.newest() or any(folder.data.glob(f"*{SET_ASIDE}"))):
        raise SetupError(f"{database} is missing. {_way_back(folder)}")
    try:
        yield
    except DamagedDatabase as error:
        raise SetupError(f"{error} {_way_back(folder)}") from None


def _is_missing(database: Path) -> bool:
    """False if its folder cannot be read, since that has its own error."""
    try:
        database.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return False


def _way_back(folder: BackupFolder) -> str:
    """The command comes last, so that no full stop is pasted with it. It names the data folder,
    since it may be run where the bot's settings are not."""
    data = ("--data", str(folder.data))
    # Not a whole command, or a worried host might paste this one.
    anew = "(If you meant to lose it, see start-anew --help.)"
    if not (newest := folder.newest()):
        restore = pasteable("restore", *data, "FILE")
        return (
            f"No automatic backup is in {folder.path}. {anew} "
            f"If you have a backup elsewhere, run: {restore}"
        )
    away = "" if os.path.lexists(newest.path) else f"connect {newest.path.parent} and "
    return (
        f"{anew} To get everything back from the newest backup, of "
        f"{datetime.fromtimestamp(newest.time):%d %b %Y %H:%M}, {away}run: "
        f"{pasteable('restore', *data, str(newest.path))}"
    )


def rebuild(
    folder: BackupFolder, entries: Spool, store: int, now: float, progress: Progress = quietly
) -> bool:
    """Make a database of `entries`, whole or not at all. False, with nothing changed, if the
    folder has a sound database, or an old `store.json` that is yet to be imported."""
    path = folder.data / DATABASE
    with data_folder.locked(folder.data), data_folder.explaining_errors(folder.data):
        if path.exists():
            with suppress(DamagedDatabase):
                data_folder.check_untouched(folder.data)
                return False
        elif data_folder.has_old_file(folder.data) and not folder.newest():
            return False
        for suffix in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                aside = folder.data / f"{stamp_of(now)}{SET_ASIDE}{suffix}"
                path.with_name(DATABASE + suffix).replace(aside)
        data_folder.create(path, reported(entries, progress, "Restoring"), store)
        if sys.platform != "win32" and os.geteuid() == 0:  # root may restore for a service's user
            owner = folder.data.stat()
            for made in (path, *folder.data.glob("lock")):
                os.chown(made, owner.st_uid, owner.st_gid)
    return True


def store_continued_by(folder: BackupFolder, file: Path, entries: Spool) -> int:
    """The id of the store whose backups a restored one takes over, or 0."""
    source = Saved.named(file) or folder.newest()
    return source.store if source and folder.same_bot(source) and backup.has_players(entries) else 0


def delete_old_set_aside(data: Path, now: float) -> None:
    for path in data.glob(f"*{SET_ASIDE}*"):
        with suppress(ValueError):
            if is_too_old(time_of(path.name.partition(SET_ASIDE)[0]), now):
                path.unlink()
