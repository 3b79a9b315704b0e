"""What the app asks of the chat, which it may not import."""

from typing import Protocol

from tg_bot.tables import Table


class ChatSide(Protocol):
    async def attend(self, table: Table, user: int, until: float) -> None:
        """They have this table open, so the chat does not call them to it until then."""

    async def absent(self, table: str, user: int, until: float) -> None:
        """Undoes `attend`, unless another page has given a later `until`."""

    async def tables_in(self, group: int, home: str = "") -> list[Table]:
        """Those of the group and its recent topics, and any at `home`."""

    def commands(self) -> dict[str, str]:
        """Those in the private chat's menu, and what each does."""

    async def dealt_again(self, table: Table) -> None: ...

    async def speak(self, user: int, language: str) -> None:
        """Show their hands and their command menu in this language."""

    async def erase(self, user: int) -> None:
        """Erase the person from the whole store."""
