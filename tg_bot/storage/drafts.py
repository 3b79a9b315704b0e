"""Replacing a file whole or not at all."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SUFFIX = ".chinese-ten-draft"
ABANDONED_AFTER = 3600


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty file that becomes `path` when the block ends. Only its owner can read it."""
    prefix = f".{path.name}."
    _remove_abandoned(path.parent, prefix)
    handle, name = tempfile.mkstemp(SUFFIX, prefix, path.parent)
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            yield draft
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    _sync_folder(path.parent)


def _remove_abandoned(folder: Path, prefix: str) -> None:
    """Remove what killed processes left. A fresh draft of another file may still be in use."""
    for draft in folder.glob(f".*{SUFFIX}*"):
        with suppress(OSError):
            if (
                draft.name.startswith(prefix)
                or time.time() - draft.stat().st_mtime > ABANDONED_AFTER
            ):
                draft.unlink()


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows and some network drives cannot
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
