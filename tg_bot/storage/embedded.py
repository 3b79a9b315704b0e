"""The store of a host with no Redis: fakeredis in this process, saved to a backup file."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from fakeredis import FakeAsyncRedis, FakeServer
from filelock import FileLock, Timeout

from tg_bot.errors import SetupError
from tg_bot.storage import backup
from tg_bot.storage.store import Clock, Entry, Store

log = logging.getLogger(__name__)

CURRENT, PREVIOUS = "store.json", "store.previous.json"
SAVE_EVERY = 0.5


class EmbeddedStore(Store):
    def __init__(self, folder: Path, clock: Clock) -> None:
        super().__init__(FakeAsyncRedis(server=FakeServer()), clock)
        self._folder = folder
        self._entries: dict[str, Entry] = {}
        self._changed: set[str] = set()
        self._unsaved = self._failing = False
        self._saved = b""
        self._saving = asyncio.Lock()

    def _written(self, name: str) -> None:
        self._changed.add(name)

    async def healthy(self) -> bool:
        return not self._failing

    async def flush(self) -> None:
        try:
            await self.save()
        except OSError as error:
            if not self._failing:
                log.error(
                    "Cannot save to %s: %s. Games go on in memory, and the last good copy stands.",
                    self._folder,
                    error.strerror,
                )
            self._failing = True
        else:
            if self._failing:
                log.info("Saving works again.")
            self._failing = False

    async def save(self) -> None:
        async with self._saving:
            # Reading until nothing is left to read gives the store as it stood at one instant.
            while self._changed:
                name, self._unsaved = self._changed.pop(), True
                if entry := await self.entry(name):
                    self._entries[name] = entry
                else:
                    self._entries.pop(name, None)
            if self._unsaved:
                now = time.time()
                self._entries = {n: e for n, e in self._entries.items() if e.expires > now}
                await asyncio.to_thread(self._write_files, list(self._entries.values()))
                self._unsaved = False

    def _write_files(self, entries: list[Entry]) -> None:
        data = backup.encode(entries)
        backup.write(self._folder / CURRENT, data)
        backup.write(self._folder / PREVIOUS, self._saved or data)
        self._saved = data


def saved_entries(folder: Path) -> list[Entry]:
    """The newest good copy in `folder`. Safe to call while a bot is running there."""
    current, previous = folder / CURRENT, folder / PREVIOUS
    if not current.exists():
        return backup.read(previous) if previous.exists() else []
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
    kept = folder / f"store.damaged-{current.stat().st_mtime_ns}.json"
    backup.write(kept, current.read_bytes())
    log.error("%s is damaged. It is kept as %s, and the copy before it is used.", current, kept)
    return entries


@asynccontextmanager
async def open_embedded(folder: Path, clock: Clock) -> AsyncIterator[Store]:
    lock = FileLock(folder / "lock", blocking=False)
    try:
        await asyncio.to_thread(folder.mkdir, mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise SetupError(
            f"Another chinese-ten is using {folder}. Stop it, or set REDIS_URL to run several."
        ) from None
    except OSError as error:
        raise _unusable(folder, error) from None
    try:
        store = EmbeddedStore(folder, clock)
        await backup.restore(store, saved_entries(folder), overwrite=True)
        closing = asyncio.Event()
        saver = asyncio.create_task(_keep_saved(store, closing))
        try:
            yield store
        finally:
            closing.set()
            await saver
            try:
                await store.save()
            except OSError as error:
                raise _unusable(folder, error) from None
    finally:
        lock.release()


async def _keep_saved(store: Store, closing: asyncio.Event) -> None:
    while not closing.is_set():
        await store.flush()
        with suppress(TimeoutError):
            await asyncio.wait_for(closing.wait(), SAVE_EVERY)


def _unusable(folder: Path, error: OSError) -> SetupError:
    return SetupError(
        f"Cannot write to {folder}: {error.strerror}. Mend that, or set CHINESE_TEN_DATA."
    )
