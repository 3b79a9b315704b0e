"""One line of the doctor's report."""

from dataclasses import dataclass
from functools import partial
from typing import Literal


@dataclass(frozen=True)
class Finding:
    """Unless it is a pass, `text` gives the cause and then the fix."""

    verdict: Literal["ok", "warn", "FAIL"]  # With "warn" the bot can run, at a risk.
    check: str
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:<4}  {self.check:<8}  {self.text}"


ok = partial(Finding, "ok")
warn = partial(Finding, "warn")
fail = partial(Finding, "FAIL")
