"""The one short answer that Telegram allows to a tap."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from tg_bot.chat.delivery.messenger import Messenger
from tg_bot.chat.request import Request


@dataclass
class TapAnswer:
    """A handler sets `toast`, `link` or `alert`. The answer is sent when the handler returns."""

    request: Request
    messenger: Messenger
    toast: str = ""
    link: str = ""
    alert: bool = False
    _sent: bool = False
    _chores: list[Callable[[], Awaitable[None]]] = field(default_factory=list)

    async def send(self) -> None:
        """Call this early before slow work, as a tap cannot wait long."""
        if self.request.tap and not self._sent:
            self._sent = True
            await self.messenger.answer(self.request.tap, self.toast, self.link, alert=self.alert)

    def meanwhile(self, chore: Callable[[], Awaitable[None]]) -> None:
        """For what the answer need not wait for. It is done while the answer is sent."""
        self._chores.append(chore)

    async def finish(self) -> None:
        await asyncio.gather(self.send(), *(chore() for chore in self._chores))
