"""A self-test under way in a group."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self, get_args

from tg_bot.chat.place import Place
from tg_bot.storage.documents import Documents

Check = Literal["ephemeral", "edit", "picture", "mention", "link"]
CHECKS: tuple[Check, ...] = get_args(Check)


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

    def concluded(self, fault: str, now: float) -> Self:
        """With the outcome of the present check. Those that build on a failed one fail with it."""
        assert self.check
        faults = self.faults | {self.check: fault}
        if fault and self.check == "ephemeral":
            faults |= {"edit": "not tried", "picture": "not tried"}
        test = replace(self, faults=faults, asked=False)
        return replace(test, due=now + WAITS.get(test.check, 0))


# An edit is tried well past the 15 seconds that a tap allows, and a mention once they have left.
WAITS: dict[Check | None, float] = {"edit": 20, "mention": 15}


class Selftests(Documents[Place, Selftest], kind="selftest", lifetime=3600, wakes=True):
    parse_key = Place.parse
