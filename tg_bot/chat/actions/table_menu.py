"""What can be asked in a table's menu. A link only ever asks, and never confirms."""

from dataclasses import dataclass

from tg_bot.chat.actions.base import Action, AtTable


class TableMenu(AtTable, verb="more", linkable=True): ...


class CloseMenu(Action, verb="close"): ...


@dataclass(frozen=True)
class Leave(AtTable, verb="leave", linkable=True):
    sure: int = 0


@dataclass(frozen=True)
class Stop(AtTable, verb="stop", linkable=True):
    sure: int = 0


class PlayOn(AtTable, verb="on"): ...


class ShowTable(AtTable, verb="table"): ...


class ShowFingerprint(AtTable, verb="seal", linkable=True): ...


@dataclass(frozen=True)
class RemovePlayer(AtTable, verb="remove"):
    user: int = 0
