"""Opening, finding and sitting at tables."""

from tg_bot.chat.actions.base import Action, AtTable
from tg_bot.wording.links import INVITATION


class New(Action, verb="new"):
    """`over_again` gives up `deal`, a game against computers that is under way."""

    over_again: int = 0
    deal: str = ""
    from_menu: int = 0  # which has then served its purpose


class Join(AtTable, verb="join"): ...


class DealCards(AtTable, verb="deal"): ...


class Rematch(AtTable, verb="again"): ...


class QueueUp(AtTable, verb="next"): ...


class UseRules(AtTable, verb="use"):
    preset: str = ""


class AddComputer(AtTable, verb="bot"):
    level: str = ""


class RemoveComputer(AtTable, verb="unbot"): ...


class AllowHints(AtTable, verb="hints"):
    allowed: int = 1


class Invite(Action, verb="invite", linkable=True): ...


class Accept(AtTable, verb=INVITATION, linkable=True):
    invitation: str = ""


class MyTables(Action, verb="tables", linkable=True): ...


class Opponents(Action, verb="foes"):
    """Shows the choice of computer opponents, after setting whichever field is given."""

    count: int = 0
    level: str = ""
    coach: int = -1


class CoachedGame(Action, verb="coached"): ...


class TableMenu(AtTable, verb="more", linkable=True): ...


class CloseMenu(Action, verb="close"): ...


class Leave(AtTable, verb="leave", linkable=True):
    sure: int = 0


class Stop(AtTable, verb="stop", linkable=True):
    sure: int = 0


class PlayOn(AtTable, verb="on"): ...


class ShowTable(AtTable, verb="table"): ...


class ShowFingerprint(AtTable, verb="seal", linkable=True): ...


class RemovePlayer(AtTable, verb="remove"):
    user: int = 0
    sure: int = 0
