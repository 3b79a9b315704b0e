"""Standings, personal records and past deals."""

from tg_bot.chat.actions.base import Action


class Stats(Action, verb="stats", linkable=True): ...


class Board(Action, verb="board", linkable=True):
    """A group's standings, in place of the message that was tapped."""

    all_time: int = 0


class OwnStats(Action, verb="mine", linkable=True): ...


class Games(Action, verb="games", linkable=True):
    """The newest past deals or, counting the oldest as 0, those before position `before`."""

    before: int = 0


class OpenGame(Action, verb="game", linkable=True):
    before: int = 0  # the page to go back to
    deal: str = ""


class ShowDetails(Action, verb="detail", linkable=True):
    """What a result leaves out: the piles, the match's sheet and the evening's totals."""

    deal: str = ""


class ShowRecord(Action, verb="record", linkable=True):
    """Of `deal` or, with none, of the last that was played out here."""

    deal: str = ""


class Export(Action, verb="export", linkable=True): ...
