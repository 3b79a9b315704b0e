"""The daily deal, challenges and cups.

A `group` is a `Chat.results_id`, and a `number` says which of its cups.
"""

from tg_bot.chat.actions.base import Action
from tg_bot.wording import links


class DailyDeal(Action, verb=links.DAILY, linkable=True):
    """In private, today's deal or its result. In a group, the group's board."""


class PlayDaily(Action, verb="dplay"):
    """From a group's board, which this puts the player on."""


class PostDaily(Action, verb="dpost"):
    wanted: int = 1


class NewChallenge(Action, verb="dare", linkable=True):
    """A link for a fresh set of `size` deals. With none, for the deal just finished if any."""

    size: int = 0


class ChallengeOnDeal(Action, verb="dareon"):
    deal: str = ""


class OpenChallenge(Action, verb=links.CHALLENGE, linkable=True):
    """Its invitation and board. This is the link that friends are sent."""

    challenge: str = ""


class PlayChallenge(Action, verb="chplay"):
    """The asker's next deal in it."""

    challenge: str = ""


class ChallengeBack(Action, verb="chback"):
    """`friend` is the `Person.id` of whichever of the two was not the challenger."""

    friend: int = 0
    challenge: str = ""


class SideBySide(Action, verb="both"):
    """The asker's `deal` beside `other`, or with none beside the tutor's game. With no `step`, it
    opens in a new message."""

    step: int = -1
    deal: str = ""
    other: str = ""


class ShowCup(Action, verb="cup"):
    """In a group, starts or shows its cup. In private, lists the caller's."""

    after: int = 0  # the cup whose result has been seen, so that another may start at once


class PlayCup(Action, verb="cupplay", linkable=True):
    group: int = 0


class CupPlaces(Action, verb="cupall", linkable=True):
    group: int = 0
    number: int = 0
    page: int = -1  # by default, the one that the asker is on


class RescheduleCup(Action, verb="cupform"):
    number: int = 0
    evening: int = 1


class EndCup(Action, verb="cupend", linkable=True):
    number: int = 0
    sure: int = 0  # only a tap can say so


class CupWinners(Action, verb="cupwon", linkable=True):
    page: int = 0
