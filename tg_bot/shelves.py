"""Each kind of stored document, and how long it outlives its last change."""

from tg_bot.state.allowance import Allowance
from tg_bot.state.budget import Budget
from tg_bot.state.chat import Chat
from tg_bot.state.learner import Learner
from tg_bot.state.person import Person
from tg_bot.state.place import Place
from tg_bot.state.room import Room
from tg_bot.storage.documents import DAY, Documents
from tg_bot.storage.store import Store


class Shelves:
    def __init__(self, store: Store) -> None:
        self.rooms = Documents(store, "room", Room, 400 * DAY, wakes=True, check=Room.check)
        self.people = Documents(store, "person", Person, 400 * DAY)
        self.learners = Documents(
            store, "learner", Learner, 400 * DAY, check=Learner.check, remembered=64
        )
        self.chats = Documents(store, "chat", Chat, 400 * DAY)
        self.budgets = Documents(store, "budget", Budget, DAY)
        self.allowances = Documents(store, "allowance", Allowance, 600)

    async def erase(self, user: int) -> None:
        """Delete what is filed under this person's own id."""
        await self.rooms.erase(Place(user))
        for shelf in (self.people, self.learners, self.chats):
            await shelf.erase(user)
