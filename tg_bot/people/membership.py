"""Whether a person is in a group: what Telegram says, and what the bot has seen for itself."""

from dataclasses import dataclass
from typing import Literal

from tg_bot.hosting.clock import DAY, MINUTE

Standing = Literal["admin", "member", "outsider", "unknown"]

ANSWER_KEPT = MINUTE
# A large group does not announce those who leave, so a sighting cannot last.
SIGHTING_LASTS = DAY


@dataclass(frozen=True)
class Sighting:
    """When a person was last seen in a group or, with `left`, seen to leave it."""

    at: float = 0
    left: bool = False

    def proves_membership(self, now: float, told: Standing = "unknown") -> bool:
        """Telegram's answer decides, unless it may be older than this sighting."""
        if told == "unknown" or now < self.at + ANSWER_KEPT:
            return not self.left and now < self.at + SIGHTING_LASTS
        return told != "outsider"
