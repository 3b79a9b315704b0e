"""The embedded store's folder, checked without making, locking or writing anything in it."""

import os
import shutil
from pathlib import Path

from tg_bot.doctor.finding import Finding, fail, ok, warn
from tg_bot.errors import SetupError
from tg_bot.hosting.settings import Settings
from tg_bot.storage.data_folder import DATABASE, check_untouched
from tg_bot.storage.recovery import explaining_loss

MOUNTS = Path("/proc/self/mounts")
IN_MEMORY = ("tmpfs", "ramfs")
REMOTE = ("nfs", "nfs4", "cifs", "smb3", "fuse.sshfs")
MIN_FREE_BYTES = 1 << 20
FIX = "Mend that, or set CHINESE_TEN_DATA."


def check_folder(settings: Settings) -> list[Finding]:
    folder = settings.chinese_ten_data
    try:
        folder = folder.absolute()
        nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
        if reason := _why_unwritable(folder, nearest):
            return [fail("writable", f"{reason}. {FIX}")]
        with explaining_loss(settings):
            check_untouched(folder)
        state = "is sound, in" if (folder / DATABASE).exists() else "will be made in"
    except OSError as error:
        return [fail("store", f"Cannot use {folder}: {error.strerror}. {FIX}")]
    except SetupError as error:
        return [fail("store", str(error))]
    return [
        ok("store", f"The embedded store {state} {folder}."),
        ok("writable", "This user may write there, and the disk has room."),
        _check_disk(nearest.resolve()),
    ]


def _why_unwritable(folder: Path, nearest: Path) -> str:
    if not nearest.is_dir():
        return f"{nearest} is not a folder"
    for path in (nearest, *folder.glob("lock"), *folder.glob(f"{DATABASE}*")):
        if not os.access(path, os.W_OK | (os.X_OK if path.is_dir() else os.R_OK)):
            return f"This user may not write to {path}"
    is_full = shutil.disk_usage(nearest).free < MIN_FREE_BYTES
    return f"The disk of {nearest} is full" if is_full else ""


def _check_disk(folder: Path) -> Finding:
    kind, fix = _file_system(folder), "Set CHINESE_TEN_DATA to a folder on a local disk."
    if kind in IN_MEMORY:
        return warn("durable", f"The folder is in memory ({kind}), so a reboot empties it. {fix}")
    if kind in REMOTE:
        return warn("durable", f"The folder is on the network ({kind}), which is unsafe. {fix}")
    return ok("durable", "Every change is synced to disk before it is shown.")


def _file_system(folder: Path) -> str:
    """The type of the folder's file system, or "" if the system does not list its mounts."""
    lines = MOUNTS.read_text(errors="replace").splitlines() if MOUNTS.exists() else []
    kinds = {
        Path(point.replace(r"\040", " ")): kind for _, point, kind, *_ in map(str.split, lines)
    }
    return next((kinds[path] for path in (folder, *folder.parents) if path in kinds), "")
