"""Whoever sits in a seat, now or in a past deal."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from pydantic import Field

from tutor.wording.language import N_, _

LEVELS = {"easy": N_("Easy"), "normal": N_("Normal"), "expert": N_("Expert")}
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
        """A computer is named for its level, in the reader's language."""
        if self.person >= 0:
            return self.name
        if self.computer == TUTOR:
            return _("Tutor")
        twins = sum(self.person <= s.person < 0 and s.computer == self.computer for s in seats)
        return f"🤖 {_(LEVELS[self.computer])}" + (f" {twins}" if twins > 1 else "")

    def named(self, names: dict[int, str]) -> Self:
        return replace(self, known_name=names.get(self.person, ""))
