"""The work behind `backup`, `restore` and `start-anew`."""

import asyncio
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from rich import progress as bars
from rich.console import Console

from tg_bot.errors import SetupError
from tg_bot.hosting.settings import Settings, env_file
from tg_bot.storage import backup, recovery
from tg_bot.storage.backup_folder import BackupFolder, Saved
from tg_bot.storage.data_folder import DATABASE, saved_entries
from tg_bot.storage.opening import open_store
from tg_bot.storage.spool import Progress, Spool, reported
from tg_bot.storage.store import STORE_ERRORS
from tg_bot.stored_kinds import garbled_among


def save(file: Path) -> int:
    settings = Settings.load()
    folder = settings.chinese_ten_data
    if file.name.startswith(DATABASE) and file.parent.resolve() == folder.resolve():
        raise SetupError(f"{file} is part of the store itself. Name another file.")
    with _working_on("backup") as progress:
        entries = _everything(settings, progress)
        if not entries:
            raise SetupError(
                f"Nothing is stored in {'that Redis' if settings.redis_url else folder}, so {file} "
                f"was not written. Check CHINESE_TEN_DATA and REDIS_URL in {env_file()}, "
                "or start in the bot's folder."
            )
        try:
            backup.write(file, entries, progress)
        except OSError as error:
            raise SetupError(
                f"Cannot write {file}: {error.strerror}. "
                "Mend that, or name a file in another folder."
            ) from None
        garbled = garbled_among(reported(entries, progress, "Checking"))
    for name in garbled:
        print(f"{name} is garbled. To restore {file}, delete that entry.", file=sys.stderr)
    return len(entries)


def load(file: Path, *, overwrite: bool, data: Path | None = None) -> int:
    settings = _settings_for(data)
    with _working_on("restore") as progress:
        entries = backup.read(file, progress)
        if garbled := garbled_among(reported(entries, progress, "Checking")):
            others = f" (and {len(garbled) - 1} more)" if garbled[1:] else ""
            raise SetupError(
                f"In {file}, the document {garbled[0]} is garbled{others}. "
                "Use another backup, or delete that entry from the file."
            )

        async def add_to_store() -> None:
            async with open_store(settings) as store:
                await backup.restore(store, entries, overwrite=overwrite, progress=progress)

        if settings.redis_url:
            asyncio.run(add_to_store())
            return len(entries)
        folder = BackupFolder(settings)
        continued = recovery.store_continued_by(folder, file, entries)
        if not recovery.rebuild(folder, entries, continued, time.time(), progress):
            asyncio.run(add_to_store())
            if (source := Saved.named(file)) and folder.same_bot(source):
                folder.note(merged=sorted({*folder.notes().merged, source.store}))
    return len(entries)


def start_anew(data: Path | None) -> str:
    settings = _settings_for(data)
    if settings.redis_url:
        raise SetupError("REDIS_URL is set, and start-anew is only for the embedded store.")
    folder = BackupFolder(settings)
    newest = folder.newest()
    if not recovery.rebuild(folder, Spool(), 0, time.time()):
        raise SetupError(f"The store in {folder.data} is sound, so it was left as it is.")
    folder.note(last_good=None, merged=[])
    news = f"Made an empty store in {folder.data}."
    if newest:
        news += f" The earlier backups stay in {newest.path.parent} until you delete them."
    return news


def _settings_for(data: Path | None) -> Settings:
    return Settings.load(chinese_ten_data=data, redis_url=None) if data else Settings.load()


def _everything(settings: Settings, progress: Progress) -> Spool:
    async def from_redis() -> Spool:
        async with open_store(settings) as store:
            return await backup.dump(store, progress)

    if settings.redis_url:
        return asyncio.run(from_redis())
    with recovery.explaining_loss(settings):
        return saved_entries(settings.chinese_ten_data, progress)


@contextmanager
def _working_on(work: str) -> Iterator[Progress]:
    """Shows a bar for each step, in a terminal, and explains a failure of the store."""
    display = bars.Progress(
        console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    )
    bar_for = cache(lambda step, total: display.add_task(step, total=total or None))
    try:
        with display:
            yield lambda step, done, total: display.update(bar_for(step, total), completed=done)
    except STORE_ERRORS as error:
        raise SetupError(f"The store failed during the {work}: {error}. Run it again.") from None
