"""One place at a table."""

from dataclasses import dataclass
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
