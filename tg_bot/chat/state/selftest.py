"""A self-test under way in a group."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self, get_args

from tg_bot.chat.place import Place
from tg_bot.storage.documents import Documents

Check = Literal["ephemeral", "edit", "picture", "mention", "link"]
CHECKS: tuple[Check, ...] = get_args(Check)
SKIPPED = "skipped"


@dataclass(frozen=True)
class Selftest:
    """Each check is first tried, at `due`, and then its tester is `asked` what they saw."""

    place: Place
    user: int = 0
    name: str = ""
    language: str = ""
    message: int = 0  # the one that asks the questions
    ephemeral: int = 0
    due: float = 0
    asked: bool = False
    faults: dict[Check, str] = field(default_factory=dict)  # empty for a check that passed

    @property
    def check(self) -> Check | None:
        return next((check for check in CHECKS if check not in self.faults), None)

    @property
    def failed(self) -> tuple[Check, ...]:
        return tuple(check for check, fault in self.faults.items() if fault not in ("", SKIPPED))

    def concluded(self, fault: str, now: float) -> Self:
        """With the outcome of the present check. Those that need a failed one are skipped."""
        assert self.check
        faults = self.faults | {self.check: fault}
        if fault and self.check == "ephemeral":
            faults |= {"edit": SKIPPED, "picture": SKIPPED}
        test = replace(self, faults=faults, asked=False)
        return replace(test, due=now + WAITS.get(test.check, 0))


# An edit is tried well past the 15 seconds that a tap allows, and a mention once they have left.
WAITS: dict[Check | None, float] = {"edit": 20, "mention": 15}


class Selftests(Documents[Place, Selftest], kind="selftest", lifetime=3600, wakes=True):
    parse_key = Place.parse
