"""Each kind of stored document, and how long it outlives its last change."""

from tg_bot.state.budget import Budget
from tg_bot.state.learner import Learner
from tg_bot.state.person import Person
from tg_bot.state.room import Room
from tg_bot.store.base import Store
from tg_bot.store.shelf import DAY, Shelf


class Shelves:
    def __init__(self, store: Store) -> None:
        self.rooms = Shelf(store, "room", Room, 400 * DAY, wakes=True, check=Room.check)
        self.people = Shelf(store, "person", Person, 400 * DAY)
        self.learners = Shelf(store, "learner", Learner, 400 * DAY, check=Learner.check)
        self.budgets = Shelf(store, "budget", Budget, DAY)
