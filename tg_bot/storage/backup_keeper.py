"""When the running bot backs up: before an upgrade, each day, and as it stops."""

import asyncio
import logging
import math
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, suppress
from typing import TypeVar

from tg_bot.errors import SetupError
from tg_bot.hosting.clock import MINUTE, Clock
from tg_bot.hosting.settings import Settings
from tg_bot.storage import upgrading
from tg_bot.storage.automatic import AutomaticBackups
from tg_bot.storage.backup_folder import BackupFolder
from tg_bot.storage.data_folder import DATABASE
from tg_bot.storage.database import connect
from tg_bot.storage.formats.envelope import NewerFormat
from tg_bot.storage.store import STORE_ERRORS, Entry, Store

log = logging.getLogger(__name__)

LOOK_EVERY = MINUTE
RETRY_AFTER = 15 * MINUTE
AT_STOP_SECONDS = 5  # a store too large for this has its daily backup only

Result = TypeVar("Result")
Checker = Callable[[Iterable[Entry]], list[str]]
TellOwner = Callable[[str], Awaitable[bool]]  # false if there is no owner to tell


class _OutOfTime(Exception):
    pass


class BackupKeeper:
    def __init__(
        self, folder: BackupFolder, sql: sqlite3.Connection, wall: Clock, garbled_among: Checker
    ) -> None:
        self._folder, self._wall = folder, wall
        self._backups = AutomaticBackups(folder, sql, garbled_among, self._check_deadline)
        self._thread = ThreadPoolExecutor(1, "backup")
        self._deadline, self._failed_at = math.inf, -math.inf
        self._trouble, self._told = "", folder.notes().owner_told
        self._keeping = False

    async def before_upgrade(self, store: Store) -> None:
        if await store.get(upgrading.DONE) or not await self._run(self._backups.holds_old_format):
            return
        log.info("Backing up before the upgrade.")
        try:
            await self._run(lambda: self._backups.make(self._wall(), before_upgrade=True))
        except SetupError as error:
            raise SetupError(
                f"The upgrade has not begun, since the backup before it failed. {error}"
            ) from None

    async def keep(self, tell_owner: TellOwner) -> None:
        """Looks often, since a timer for a whole day would stand still while a laptop sleeps."""
        self._keeping = True
        while True:
            await self.look(tell_owner)
            await asyncio.sleep(LOOK_EVERY)

    async def look(self, tell_owner: TellOwner) -> None:
        if not 0 <= self._wall() - self._failed_at < RETRY_AFTER:
            await self._run(lambda: self._back_up(only_if_due=True))
        if self._trouble and not self._told:
            with suppress(NewerFormat, *STORE_ERRORS):
                self._told = await tell_owner(f"Backups are failing: {self._trouble}")
                await self._run(lambda: self._folder.note(owner_told=self._told))

    async def close(self) -> None:
        """A last backup holds the day's games, which would otherwise wait for the next start."""
        try:
            if self._keeping:  # else the bot never got as far as running
                self._deadline = time.monotonic() + AT_STOP_SECONDS
                with suppress(_OutOfTime):
                    await self._run(lambda: self._back_up(only_if_due=False))
        finally:
            self._deadline = 0  # ends any backup that is still being made
            self._thread.shutdown()

    def _back_up(self, *, only_if_due: bool) -> None:
        now = self._wall()
        try:
            if not only_if_due or self._trouble or self._backups.is_due(now):
                self._backups.make(now)
        except _OutOfTime:
            raise
        except Exception as error:  # whatever it is, the owner must hear and the next day must try
            known = isinstance(error, SetupError | sqlite3.DatabaseError)
            trouble = str(error) if known else f"{type(error).__name__}. The log says more."
            if not self._trouble:
                log.warning("Backups are failing: %s", trouble, exc_info=not known)
            self._trouble, self._failed_at = trouble, now
        else:
            if self._trouble:
                log.info("Backups work again.")
            self._trouble, self._told = "", False
        self._folder.note(trouble=self._trouble, owner_told=self._told)

    def _check_deadline(self, step: str, done: int, total: int) -> None:
        if time.monotonic() > self._deadline:
            raise _OutOfTime

    async def _run(self, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)


@asynccontextmanager
async def keeping_backups(
    settings: Settings, store: Store, wall: Clock, garbled_among: Checker
) -> AsyncIterator[BackupKeeper]:
    """For the embedded store, before anything reads a document and so upgrades it."""
    folder = BackupFolder(settings)
    with closing(connect(folder.data / DATABASE)) as sql:
        sql.execute("PRAGMA user_version").fetchall()  # opens the write-ahead log, while it exists
        keeper = BackupKeeper(folder, sql, wall, garbled_among)
        try:
            await keeper.before_upgrade(store)
            yield keeper
        finally:
            await keeper.close()
