"""The one short answer that Telegram allows to a tap."""

from collections.abc import Awaitable, Callable

from tg_bot.chat.delivery.messenger import Messenger
from tg_bot.chat.request import Request


class TapAnswer:
    """A handler sets `toast`, `link` or `alert`. The answer is sent when the handler returns."""

    def __init__(self, request: Request, messenger: Messenger) -> None:
        self._tap, self._messenger = request.tap, messenger
        self.toast = self.link = ""
        self.alert = self._sent = False
        self._chores: list[Callable[[], Awaitable[None]]] = []

    async def send(self) -> None:
        """Call this early before slow work, as a tap cannot wait long."""
        if self._tap and not self._sent:
            self._sent = True
            await self._messenger.answer(self._tap, self.toast, self.link, alert=self.alert)

    def afterwards(self, chore: Callable[[], Awaitable[None]]) -> None:
        """For tidying that need not keep the asker waiting."""
        self._chores.append(chore)

    async def finish(self) -> None:
        await self.send()
        for chore in self._chores:
            await chore()
