"""Making one automatic backup: written, restored as a check, and only then the old ones deleted.

All of it blocks, so the bot runs it in a thread.
"""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from babel.dates import format_timedelta

from tg_bot.errors import SetupError
from tg_bot.hosting.clock import DAY
from tg_bot.hosting.settings import Settings
from tg_bot.storage import backup, damage, data_folder, recovery
from tg_bot.storage.backup_folder import BackupFolder, Saved
from tg_bot.storage.drafts import replacing
from tg_bot.storage.formats.envelope import VERSION, NewerFormat, read_fields
from tg_bot.storage.retention import dailies_to_keep, is_too_old
from tg_bot.storage.spool import Progress, Spool, reported, scratch_database
from tg_bot.storage.store import Entry

FIX = "Mend that, or set CHINESE_TEN_BACKUPS to another folder."


@dataclass(frozen=True)
class AutomaticBackups:
    folder: BackupFolder
    sql: sqlite3.Connection  # stays open, so a database deleted under the bot is still saved
    garbled_among: Callable[[Iterable[Entry]], list[str]]
    progress: Progress

    def is_due(self, now: float) -> bool:
        """By the date, so that a machine that is awake only briefly still makes one each day."""
        here = (each for each in self._own() if each.path.parent == self.folder.path)
        return not any(each.time // DAY == now // DAY and not each.before_upgrade for each in here)

    def holds_old_format(self) -> bool:
        live = (each for each in data_folder.entries_in(self.sql) if each.lifetime > 0)
        return any(each < VERSION for each in _formats(live))

    def make(self, now: float, *, before_upgrade: bool = False) -> None:
        """Makes none if nobody has used the store yet. Raises `SetupError` if it fails."""
        try:
            database = self.folder.data / data_folder.DATABASE
            entries = data_folder.copy_of(self.sql, database, self.progress)
            has_players = backup.has_players(entries)
            if not (has_players or before_upgrade or self._own()):
                return
            # `restore` would refuse the whole file for one of these. The bot sets them aside too.
            for name in self.garbled_among(reported(entries, self.progress, "Checking")):
                entries.rename(name, f"{damage.PREFIX}{name}:garbled")
            store = data_folder.id_of(self.sql)
            file = self.folder.file_for(store, now, before_upgrade=before_upgrade)
            if trouble := self.folder.why_away():
                raise SetupError(trouble)
            self.folder.path.mkdir(mode=0o700, exist_ok=True)
            # So that the release which wrote these documents can restore them too.
            version = max(_formats(entries), default=VERSION) if before_upgrade else VERSION
            with replacing(file) as draft:
                backup.write_to(draft, entries, self.progress, compressed=True, version=version)
                self._check(draft, entries)
            folders = sorted({*self.folder.notes().folders, self.folder.path})
            self.folder.note(last_good=file, folders=folders)
            self._delete_old(file, now, only_by_age=not has_players)
        except OSError as error:
            where = self.folder.path
            raise SetupError(f"Cannot use {where}: {error.strerror or error}. {FIX}") from None
        except sqlite3.OperationalError as error:
            raise SetupError(f"Cannot copy the database: {error}. Mend that.") from None
        except (sqlite3.DatabaseError, data_folder.DamagedDatabase):
            raise SetupError(
                "The database is damaged. Restart the bot, and it says how to restore it."
            ) from None

    def _own(self) -> list[Saved]:
        ids = {data_folder.id_of(self.sql), *self.folder.notes().merged}
        return [each for each in self.folder.saved() if each.store in ids]

    def _check(self, file: Path, entries: Spool) -> None:
        with suppress(backup.DamagedBackup), closing(scratch_database()) as restored:
            data_folder.fill(restored, backup.read(file, self.progress))
            if _digest(data_folder.entries_in(restored)) == _digest(entries):
                return
        raise SetupError(f"A backup written to {self.folder.path} did not restore. {FIX}")

    def _delete_old(self, newest: Path, now: float, *, only_by_age: bool) -> None:
        """`only_by_age` keeps the backups of an emptied store from pushing out the good ones."""
        own = self._own()
        spare = [each for each in own if is_too_old(each.time, now)]
        if not only_by_age:
            # Those made elsewhere may be of a copy of this store that still runs, so they wait.
            here = [each for each in own if each not in spare and self.folder.made_here(each)]
            dailies = dailies_to_keep([each.time for each in here if not each.before_upgrade])
            spare += [each for each in here if not (each.before_upgrade or each.time in dailies)]
            # An upgrade that was cut short is backed up again, but only the first is untouched.
            spare += [each for each in here if each.before_upgrade][1:-1]
        recovery.delete_old_set_aside(self.folder.data, now)
        for each in spare:
            if each.path.name != newest.name:
                each.path.unlink(missing_ok=True)


def _formats(entries: Iterable[Entry]) -> Iterator[int]:
    for entry in entries:
        if not damage.is_copy(entry.name):
            with suppress(ValueError, NewerFormat):
                yield read_fields(entry.name, entry.value)["format"]


def _digest(entries: Iterable[Entry]) -> bytes:
    digest = hashlib.sha256()
    for entry in entries:
        digest.update(f"{entry.name} {entry.scheduled} {len(entry.value)} ".encode() + entry.value)
    return digest.digest()


def state_of(settings: Settings, now: float) -> tuple[bool, str]:
    """Whether the backups are in order, and a line about them for the host."""
    if settings.redis_url:
        return True, "There are no automatic backups with Redis. Run `chinese-ten backup FILE`."
    folder = BackupFolder(settings)
    trouble = folder.why_away() or folder.notes().trouble
    if newest := folder.newest():
        age = format_timedelta(int(now - newest.time), threshold=1, locale="en")
        line = f"The last good backup is {age} old, in {newest.path.parent}."
        if not trouble and now - newest.time > 2 * DAY:
            return False, f"{line} Start the bot, and it makes another."
    else:
        line = f"There is no backup yet. Once someone plays, one is made daily in {folder.path}."
    if folder.path.is_relative_to(folder.data):
        line += " That is inside the data folder. Set CHINESE_TEN_BACKUPS to keep them apart."
    return not trouble, f"{line} Backups are failing: {trouble}" if trouble else line
