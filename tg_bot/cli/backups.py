"""The work behind `backup` and `restore`."""

import asyncio
import sys
from pathlib import Path

from tg_bot.errors import SetupError
from tg_bot.hosting.settings import Settings, env_file
from tg_bot.storage import backup
from tg_bot.storage.data_folder import DATABASE, saved_entries
from tg_bot.storage.opening import open_store
from tg_bot.storage.store import STORE_ERRORS, Entry
from tg_bot.stored_kinds import garbled_among


def save(file: Path) -> int:
    settings = Settings.load()

    async def from_redis() -> list[Entry]:
        async with open_store(settings) as store:
            return await backup.dump(store)

    folder = settings.chinese_ten_data
    if file.name.startswith(DATABASE) and file.parent.resolve() == folder.resolve():
        raise SetupError(f"{file} is part of the store itself. Name another file.")
    try:
        entries = asyncio.run(from_redis()) if settings.redis_url else saved_entries(folder)
    except STORE_ERRORS as error:
        raise SetupError(f"Redis failed during the backup: {error}. Try again.") from None
    entries = list(filter(backup.worth_saving, entries))
    if not entries:
        raise SetupError(
            f"Nothing is stored in {'that Redis' if settings.redis_url else folder}, so {file} "
            f"was not written. Check CHINESE_TEN_DATA and REDIS_URL in {env_file()}, "
            "or start in the bot's folder."
        )
    try:
        backup.write(file, backup.encode(entries))
    except OSError as error:
        raise SetupError(
            f"Cannot write {file}: {error.strerror}. Mend that, or name a file in another folder."
        ) from None
    for name in garbled_among(entries):
        print(f"{name} is garbled. To restore {file}, delete that entry.", file=sys.stderr)
    return len(entries)


def load(file: Path, *, overwrite: bool) -> int:
    entries = backup.read(file)
    if garbled := garbled_among(entries):
        others = f" (and {len(garbled) - 1} more)" if garbled[1:] else ""
        raise SetupError(
            f"In {file}, the document {garbled[0]} is garbled{others}. "
            "Use another backup, or delete that entry from the file."
        )

    async def into_store() -> None:
        async with open_store(Settings.load()) as store:
            await backup.restore(store, entries, overwrite=overwrite)

    try:
        asyncio.run(into_store())
    except STORE_ERRORS as error:
        raise SetupError(f"The store failed during the restore: {error}. Run it again.") from None
    return len(entries)
