"""Steps that the daily deal, challenges and cups share."""

from dataclasses import dataclass

from telegram import Bot

from tg_bot.chat.flows.asker import Asker
from tg_bot.chat.flows.here import Here
from tg_bot.chat.flows.own_hand import OwnHand
from tg_bot.chat.flows.replies import Replies
from tg_bot.chat.screens.contests import contest_result
from tg_bot.chat.state.board import BoardKey, BoardMessages
from tg_bot.chat.state.room import Post
from tg_bot.contests.daily import Daily
from tg_bot.contests.scoring import Scorer
from tg_bot.errors import Refusal
from tg_bot.people import Chats, People, Person
from tg_bot.results.set_deal import ContestKind
from tg_bot.tables import Table
from tutor.wording.language import N_


@dataclass(frozen=True)
class OwnTry:
    own_hand: OwnHand
    scorer: Scorer
    replies: Replies
    bot: Bot

    async def show(self, table: Table) -> None:
        """In the private chat: the cards of a try at a set deal, or how it went."""
        if table.playing:
            await self.own_hand.send(table)
        elif outcome := await self.scorer.outcome_at(table):
            await self.replies.post(contest_result(outcome, self.bot.username))
        else:
            raise Refusal(N_("This deal closed before you finished it."))


@dataclass(frozen=True)
class GroupBoards:
    asker: Asker
    here: Here
    boards: BoardMessages
    daily: Daily
    people: People
    chats: Chats

    async def key(self, kind: ContestKind) -> BoardKey:
        return BoardKey((await self.here.chat()).results_id, kind)

    async def bring_down(self, kind: ContestKind) -> None:
        """Have the board sent to the bottom of this chat, in place of the last one."""
        request = self.asker.request
        await self.here.language()  # a group that has none takes the asker's
        await self.boards.change(
            await self.key(kind),
            lambda board: board.wanted_in(request.place, request.thread, str(request.id)),
        )

    async def tapped_play(self, kind: ContestKind) -> Person:
        """Enters the asker, and removes the tapped board if it is the copy that a lost reply left.
        In a forum, nothing else finds that."""
        person = await self.enter_asker()
        request, board = self.asker.request, await self.boards.get(await self.key(kind))
        same_chat = board.place and board.place.chat == request.place.chat
        if same_chat and not request.in_menu and 0 < request.message < board.shown.message:
            await self.here.change_room(lambda room: room.posting(Post(None, request.message)))
        return person

    async def enter_asker(self) -> Person:
        """Asking in a group shows that the asker belongs to it."""
        caller = self.asker.caller
        person = await self.people.enrolled(caller.user, caller.name)
        group = (await self.here.chat()).results_id
        await self.daily.enter_group(person.id, group)
        await self.chats.note_title(group, self.asker.request.title)
        return person
