"""Where a store's automatic backups are, and which files there are its own.

The folder may hold anything else too, so a backup's name says whose it is.
"""

import os
import re
import zlib
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel

from tg_bot.hosting.settings import Settings
from tg_bot.storage.drafts import replacing

NOTES = "backups.json"
STAMP = "%Y-%m-%d-%H%M%SZ"
BEFORE_UPGRADE = "-before-upgrade"
_NAME = re.compile(
    rf"chinese-ten-(?P<stamp>[\d-]+Z)(?P<upgrade>{BEFORE_UPGRADE})?"
    r"-bot(?P<bot>\d+)-(?P<place>[0-9a-f]{8})-(?P<store>[0-9a-f]{8})\.json\.gz"
)


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises for a drive that has gone


def stamp_of(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).strftime(STAMP)


def time_of(stamp: str) -> float:
    return datetime.strptime(stamp, STAMP).replace(tzinfo=UTC).timestamp()


@dataclass(frozen=True, order=True)
class Saved:
    """An automatic backup. `store` is its database's id, and says who may delete it. `bot` and
    `place`, a digest of the data folder's path, find it once that database is lost."""

    time: float
    path: Path
    before_upgrade: bool
    bot: str
    place: str
    store: int

    @classmethod
    def named(cls, path: Path) -> "Saved | None":
        with suppress(ValueError):
            if name := _NAME.fullmatch(path.name):
                time, store = time_of(name["stamp"]), int(name["store"], 16)
                return cls(time, path, bool(name["upgrade"]), name["bot"], name["place"], store)
        return None


class Notes(BaseModel):
    """Kept beside the database, to be read while that is lost or the backups' folder is away."""

    last_good: Path | None = None
    folders: list[Path] = []  # all that have been used, since their backups must expire too
    merged: list[int] = []  # the ids of other stores whose backups were restored into this one
    trouble: str = ""
    owner_told: bool = False


class BackupFolder:
    def __init__(self, settings: Settings) -> None:
        self.data = Path(os.path.realpath(settings.chinese_ten_data))
        named = settings.chinese_ten_backups
        self.default = _default_for(self.data)
        self.path = named.absolute() if named else self.default
        token = settings.telegram_bot_token
        bot = token and re.match(r"\s*([0-9]+):", token.get_secret_value())
        self._bot = bot[1] if bot else ""
        self._place = f"{zlib.crc32(os.fsencode(os.path.normcase(self.data))):08x}"

    def file_for(self, store: int, time: float, *, before_upgrade: bool) -> Path:
        when = stamp_of(time) + BEFORE_UPGRADE * before_upgrade
        whose = f"bot{self._bot or 0}-{self._place}-{store:08x}"
        return self.path / f"chinese-ten-{when}-{whose}.json.gz"

    def saved(self) -> list[Saved]:
        """The backups of any store, oldest first, in each folder that this one may have used."""
        found: set[Saved] = set()
        for folder in {self.path, self.default, *self.notes().folders}:
            with suppress(OSError):
                found.update(filter(None, map(Saved.named, folder.iterdir())))
        return sorted(found)

    def made_here(self, saved: Saved) -> bool:
        return saved.place == self._place and self.same_bot(saved)

    def same_bot(self, saved: Saved) -> bool:
        """`restore` may be run with no token, and then any bot could be this one."""
        return self._bot in ("", saved.bot)

    def newest(self) -> Saved | None:
        """The one to restore. It may be in a folder that is away."""
        last = self.notes().last_good
        noted = Saved.named(last) if last else None
        if noted and (os.path.lexists(noted.path) or not _is_folder(noted.path.parent)):
            return noted
        ours = (s for s in self.saved() if (s.store == noted.store if noted else self.made_here(s)))
        return max(ours, default=None)

    def why_away(self) -> str:
        """What to tell the host if the folder that they named has gone, or else "". It may be on
        a drive that is not connected, so making it again would put backups on the wrong disk."""
        if self.path == self.default or os.path.lexists(self.path):
            return ""
        if self.path in self.notes().folders or not _is_folder(self.path.parent):
            return f"{self.path} is missing. Connect or make it, or change CHINESE_TEN_BACKUPS."
        return ""  # it is new, and can be made

    def notes(self) -> Notes:
        try:
            return Notes.model_validate_json((self.data / NOTES).read_bytes())
        except (OSError, ValueError):
            return Notes()

    def note(self, **changes: object) -> None:
        notes = self.notes()
        if (changed := notes.model_copy(update=changes)) != notes:
            # A full disk must not hide the trouble that was being noted.
            with suppress(OSError, ValueError), replacing(self.data / NOTES) as draft:
                draft.write_bytes(changed.model_dump_json().encode())


def _default_for(data: Path) -> Path:
    """Beside the data folder, to outlive it. A service or a container may only write inside it."""
    beside, inside = data.parent / f"{data.name}-backups", data / "backups"
    confined = os.path.ismount(data) or (
        _is_folder(data.parent) and not os.access(data.parent, os.W_OK)
    )
    return inside if confined and not _is_folder(beside) else beside
