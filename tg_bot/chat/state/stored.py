"""Each kind of document that the chat front end stores."""

from tg_bot.chat.state.allowance import Allowance
from tg_bot.chat.state.budget import Budget
from tg_bot.chat.state.chat import Chat
from tg_bot.chat.state.daily_puzzle import DailyPuzzle
from tg_bot.chat.state.description import REMEMBERED_FOR, Description
from tg_bot.chat.state.hand import Hand
from tg_bot.chat.state.person import Person
from tg_bot.chat.state.room import Room
from tg_bot.chat.state.selftest import Selftest
from tg_bot.chat.state.tally import Tally
from tg_bot.storage.documents import Documents
from tg_bot.storage.expendable import Expendable
from tg_bot.storage.store import DAY, Store


class Stored:
    def __init__(self, store: Store) -> None:
        self.rooms = Documents(store, "room", Room, wakes=True)
        self.hands = Documents(store, "hand", Hand, wakes=True, remembered=8192)
        self.people = Documents(store, "person", Person)
        # For what the bot notes unasked, and for reading: a group plays on without a person's node.
        self.known_people = Expendable(store, "person", Person)
        self.daily_puzzles = Documents(store, "daily", DailyPuzzle, wakes=True)
        self.chats = Documents(store, "chat", Chat)
        self.selftests = Documents(store, "selftest", Selftest, 3600, wakes=True)
        self.tallies = Expendable(store, "tally", Tally, 2 * DAY)
        self.budgets = Expendable(store, "budget", Budget, DAY)
        self.descriptions = Expendable(store, "description", Description, REMEMBERED_FOR)
        self.allowances = Expendable(store, "allowance", Allowance, 600)
