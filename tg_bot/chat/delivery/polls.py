"""How polling is going, for the log and for `/health`."""

import logging

from tg_bot.hosting.clock import Clock
from tg_bot.hosting.outages import Outages

log = logging.getLogger(__name__)

# A fault that passes sooner than this is no reason to restart anything.
PATIENCE = 20
# Two programs with one token take turns to succeed, so only this long without a clash ends it.
RIVAL_GONE = 60
RIVAL = "Another program is using this token. Stop one of the two."


class Polls(Outages):
    def __init__(self, clock: Clock) -> None:
        super().__init__(clock)
        self._cause = ""
        self._first_clash = self._last_clash = -float("inf")

    @property
    def trouble(self) -> str:
        """Why updates are not coming in, once that has lasted."""
        if self._has_rival and self._last_clash - self._first_clash >= PATIENCE:
            return RIVAL
        return self._cause if self.lasted >= PATIENCE else ""

    def failed(self, cause: str) -> None:
        """Logged once, not at every try."""
        if cause != self._cause:
            self._cause = cause
            log.warning("%s", cause)

    def met_rival(self) -> None:
        if not self._has_rival:
            self._first_clash = self.clock()
        self._last_clash = self.clock()
        self.failed(RIVAL)

    def recovered(self) -> bool:
        """After a poll that worked: whether all is well."""
        if self._cause and not self._has_rival:
            self._cause = ""
            log.info("Updates are coming in again.")
        return not self._cause

    @property
    def _has_rival(self) -> bool:
        return self.clock() - self._last_clash < RIVAL_GONE
