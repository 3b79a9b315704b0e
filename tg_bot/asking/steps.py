"""What may follow an answer. Each front end makes its own button of a `Step`."""

from dataclasses import dataclass
from typing import Literal

from engine import Rules
from tutor.teaching.questions.real_table import Mentions, RealTable
from tutor.teaching.questions.topics import Topic


@dataclass(frozen=True)
class About:
    """A question as it was understood. `preset` is the rules that it named."""

    topic: Topic | None
    cards: Mentions = ()
    players: int = 0
    preset: str = ""


@dataclass(frozen=True)
class MoreOfTable:
    """Goes on with the asker's real table. `card`, or the `part` that it is in, was in doubt."""

    card: str = ""
    part: str = ""


@dataclass(frozen=True)
class MoreOfPile:
    """Goes on with the asker's pile, in which `doubt` is `card`."""

    doubt: str = ""
    card: str = ""
    players: int = 0


@dataclass(frozen=True)
class WholeTable:
    table: RealTable
    players: int
    why: bool = False


FollowUp = About | MoreOfTable | MoreOfPile | WholeTable


_Starting = Literal["new", "invite", "add to group", "daily", "challenge", "cup", "opponents"]
_AtTable = Literal["join", "queue up", "add computer", "hand", "hint", "leave", "stop"]
_Learning = Literal["help", "tutorial", "lessons", "puzzle", "review"]
_Looking = Literal["stats", "games", "fingerprint"]
_Choosing = Literal["settings", "language", "coach on", "coach off", "coach in private"]
Deed = _Starting | _AtTable | _Learning | _Looking | _Choosing


@dataclass(frozen=True)
class Do:
    """Something that the bot does, other than answering. `what` is the name of the command that
    does it, if there is one: see `_doing` in each front end. `which` is a level or a setting."""

    what: Deed
    deal: str = ""
    which: str = ""


@dataclass(frozen=True)
class Step:
    """A step to `Rules` opens them for reading."""

    label: str
    to: FollowUp | Do | Rules
    look: Literal["", "main", "chosen"] = ""
