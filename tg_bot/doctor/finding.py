"""One line of the doctor's report."""

from dataclasses import dataclass
from enum import StrEnum


class Verdict(StrEnum):
    OK = "ok"
    WARN = "warn"  # the bot can run, at a risk
    FAIL = "FAIL"


@dataclass(frozen=True)
class Finding:
    """Unless it is a pass, `text` gives the cause and then the fix."""

    verdict: Verdict
    check: str
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:<4}  {self.check:<8}  {self.text}"


def ok(check: str, text: str) -> Finding:
    return Finding(Verdict.OK, check, text)


def warn(check: str, text: str) -> Finding:
    return Finding(Verdict.WARN, check, text)


def fail(check: str, text: str) -> Finding:
    return Finding(Verdict.FAIL, check, text)
