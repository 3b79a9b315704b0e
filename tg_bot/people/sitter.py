"""Whoever sits in a seat, now or in a past deal."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from pydantic import Field

from tutor.wording.language import N_, _

LEVELS = {"easy": N_("Easy"), "normal": N_("Normal"), "expert": N_("Expert")}
# Translators: short names for computer players. They must not look like a number or a card.
NAMES = (N_("Ada"), N_("Bo"), N_("Cleo"), N_("Dex"))
TUTOR = "tutor"  # the computer in the guided game


@dataclass(frozen=True, kw_only=True)
class Sitter:
    """`person` is a `Person.id`, or a negative number for a computer, or 0 if it is not known.
    `computer` is the level that plays the seat, which may be holding it for a person."""

    person: int = 0
    computer: str = ""
    # Never stored: it is looked up whenever the seat is read.
    known_name: Annotated[str, Field(exclude=True)] = field(default="", compare=False)

    @property
    def name(self) -> str:
        if self.person == 0:
            return _("Someone")
        return self.known_name or _("A former player")

    def name_among(self, seats: "tuple[Sitter, ...]") -> str:
        """A computer is named for its level, in the reader's language. Those that share a level
        get a name too, and never a number, which would run into their scores."""
        if self.person >= 0:
            return self.name
        if self.computer == TUTOR:
            return _("Tutor")
        level, computers = _(LEVELS[self.computer]), [seat for seat in seats if seat.person < 0]
        if sum(seat.computer == self.computer for seat in computers) < 2:
            return f"🤖 {level}"
        earlier = sum(seat.person > self.person for seat in computers)
        return f"🤖 {_(NAMES[earlier])} ({level})"

    def named(self, names: dict[int, str]) -> Self:
        return replace(self, known_name=names.get(self.person, ""))
