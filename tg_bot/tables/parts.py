"""The parts of a table, one for each of its jobs."""

from dataclasses import dataclass, field
from typing import Literal

from tutor.wording.language import N_

LEVELS = {"easy": N_("Easy"), "normal": N_("Normal"), "expert": N_("Expert")}


@dataclass(frozen=True)
class Seat:
    """A computer's seat has a negative `user` and no name. `computer` is the level that plays the
    seat, which may also be that of a person who has gone silent or has `left`."""

    user: int
    name: str = ""
    computer: str = ""
    left: Literal["", "table", "group"] = ""
    missed: int = 0  # turns in a row


Reason = Literal["", "asked", "idle", "empty", "replaced", "unknown"]


@dataclass(frozen=True)
class Venue:
    """Where the table stands, and who may come."""

    kind: Literal["group", "invited", "solo"] = "group"
    group: int = 0  # the only group whose members may sit, and whose standings count the deals
    home: str = ""  # where a front end shows the table to that group
    title: str = ""
    emblem: str = ""  # tells apart tables that would have the same name
    invitation: str = field(default="", repr=False)  # the secret that seats whoever has it


@dataclass(frozen=True)
class CurrentDeal:
    """The cards on the table, and what has happened since they were dealt."""

    number: int = 0  # how many deals came before it
    deck: str = field(default="", repr=False)  # empty in the lobby
    salt: str = field(default="", repr=False)
    moves: tuple[str, ...] = ()
    stood_in: tuple[int, ...] = ()  # the turns that a computer played for a person
    walkouts: tuple[int, ...] = ()  # who has left, in order
    coached: int = -1  # the step at which the coach last spoke
    held: int | None = None  # the choice that the coach is holding back


@dataclass(frozen=True)
class Wait:
    """How long the table has waited for its next move or deal."""

    since: float = 0
    reminders: int = 0  # given so far


@dataclass(frozen=True)
class Ending:
    """Why the table was stopped, and by whom. It has no `reason` while the table is open."""

    reason: Reason = ""
    by: tuple[Seat, ...] = ()
