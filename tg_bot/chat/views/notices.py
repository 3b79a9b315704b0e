"""The chat as contests see it."""

from dataclasses import dataclass

from telegram import Bot

from tg_bot.chat.place import Place
from tg_bot.chat.screen import Screen
from tg_bot.chat.screens.challenges import challenge_screen, duel_screen
from tg_bot.chat.screens.cup import podium
from tg_bot.chat.state.board import BoardKey, BoardMessages
from tg_bot.chat.state.room import Post, Rooms
from tg_bot.contests.challenge import ChallengeBoard, Duel
from tg_bot.contests.cup import CupBoard
from tg_bot.people import Chats, Person
from tg_bot.results.set_deal import ContestKind
from tutor.wording.language import speaking


@dataclass(frozen=True)
class ChatNotices:
    boards: BoardMessages
    rooms: Rooms
    chats: Chats
    bot: Bot

    async def board_changed(self, group: int, kind: ContestKind) -> None:
        await self.boards.wake(group, kind)

    async def cup_ended(self, board: CupBoard) -> None:
        message = await self.boards.get(BoardKey(board.cup.group, "cup"))
        if place := message.place:
            with speaking((await self.chats.get(place.chat)).language):
                post = Post(podium(board), thread=message.thread)
            mark = f"cup {board.cup.number}"
            await self.rooms.change(place, lambda room: room.once(mark, room.posting(post)))

    async def challenged(self, board: ChallengeBoard) -> None:
        with speaking(board.person.reads):
            screen = challenge_screen(board, self.bot.username)
        await self._tell_once(board.person, screen, board.challenge.id)

    async def duel_decided(self, duel: Duel) -> None:
        with speaking(duel.board.person.reads):
            screen = duel_screen(duel)
        await self._tell_once(duel.board.person, screen, f"{duel.board.challenge.id}.{duel.rival}")

    async def _tell_once(self, person: Person, screen: Screen, mark: str) -> None:
        await self.rooms.change(
            Place(person.user), lambda room: room.once(mark, room.posting(Post(screen)))
        )
