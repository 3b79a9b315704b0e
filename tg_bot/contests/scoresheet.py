"""Who has finished which deals of a contest, for contests of a few dozen people."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

Pair = tuple[str, str]  # the ids of two decided deals that had the same cards


class Played(NamedTuple):
    deal: str  # the id of the decided deal
    score: int


@dataclass(frozen=True)
class Scoresheet:
    """By `Person.id`, in the order of entry, and then by the deal's number."""

    rows: dict[int, dict[int, Played]] = field(default_factory=dict)

    def entering(self, person: int) -> Self:
        return type(self)(self.rows | {person: self.rows.get(person, {})})

    def after(self, person: int, number: int, played: Played) -> Self:
        """Only a first score counts, so this is safe to repeat."""
        return type(self)(self.rows | {person: {number: played} | self.rows.get(person, {})})

    def scores(self, number: int) -> dict[int, int]:
        """Of all who have finished that deal."""
        return {person: row[number].score for person, row in self.rows.items() if number in row}

    def pair(self, one: int, other: int, number: int) -> Pair | None:
        """Their two games of that deal, if both have finished it."""
        ours, theirs = (self.rows.get(person, {}).get(number) for person in (one, other))
        return (ours.deal, theirs.deal) if ours and theirs else None

    def total(self, person: int) -> int:
        return sum(played.score for played in self.rows.get(person, {}).values())
