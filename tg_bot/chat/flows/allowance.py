"""Charging a request to its asker's allowance."""

from dataclasses import dataclass

from tg_bot.chat.flows.asker import Asker
from tg_bot.chat.state.allowance import Allowances

PUBLIC_COST = 6  # at least, for whatever is answered in front of a group
OVERHEARD_COST = 1  # for reading a reply that may not be meant for the bot


@dataclass(frozen=True)
class RateLimit:
    asker: Asker
    allowances: Allowances

    async def charge(self, cost: int) -> None:
        """Raises `TooFast` if this person has asked too much lately."""
        if cost:
            await self.allowances.change(self._payer, lambda each: each.spent(cost, self.asker.now))

    async def note_warning(self) -> None:
        """Raises `TooFast` if they have been warned lately."""
        await self.allowances.change(self._payer, lambda each: each.warned(self.asker.now))

    @property
    def _payer(self) -> int:
        # Anonymous admins all have one user id, so they share their chat's allowance.
        return self.asker.place.chat if self.asker.request.anonymous else self.asker.user
