"""The chat as the Mini App sees it: `miniapp/chat_side.py` says what each method is for."""

from dataclasses import dataclass, replace
from functools import partial

from tg_bot.chat.delivery.messenger import Messenger
from tg_bot.chat.flows.erasing import Eraser
from tg_bot.chat.flows.group_tables import GroupTables
from tg_bot.chat.flows.menus import menu
from tg_bot.chat.place import Place
from tg_bot.chat.state.hand import Hand, HandKey, Hands
from tg_bot.people import Chats
from tg_bot.tables import Roster, Table
from tutor.wording.language import spoken


@dataclass(frozen=True)
class ChatForTheApp:
    hands: Hands
    chats: Chats
    roster: Roster
    group_tables: GroupTables
    eraser: Eraser
    messenger: Messenger

    async def attend(self, table: Table, user: int, until: float) -> None:
        key = HandKey(table.id, user)
        if table.venue.kind == "invited":
            await self.hands.change(key, partial(Hand.in_app, until=until, language=spoken()))
        else:  # a group calls its own players, and computers wait for ever
            await self.hands.change(key, partial(replace, app_until=until))

    async def absent(self, table: str, user: int, until: float) -> None:
        await self.hands.change(
            HandKey(table, user),
            lambda hand: replace(hand, app_until=0) if hand.app_until == until else hand,
        )

    async def tables_in(self, group: int, home: str = "") -> list[Table]:
        place = Place.parse(home) if home else Place(group)
        return await self.group_tables.all_in(await self.chats.get(group), place)

    def commands(self) -> dict[str, str]:
        return {each.command: each.description for each in menu(spoken(), private=True)}

    async def dealt_again(self, table: Table) -> None:
        await self.group_tables.drop_number_if_alone(table)

    async def speak(self, user: int, language: str) -> None:
        for table in await self.roster.seating(user):
            await self.hands.change(
                HandKey(table.id, user),
                lambda hand: (
                    replace(hand, language=language) if hand.chat or hand.on_call else hand
                ),
            )
        await self.messenger.set_menu(user, menu(language, private=True))

    async def erase(self, user: int) -> None:
        await self.eraser.erase(user)
