"""The people of the load benchmark, who play at a steady pace and act only on what they can see."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

from harness import faces
from harness.crowd import NAMES
from tg_bot.playground import Button, Chat, Message, Tap, Telegram, User

# Of every five tables, one is solo against an Expert, and one is a group with an Expert in a seat.
SOLO_EVERY, PUZZLER_EVERY = 5, 10
HINTED_TURNS, REVIEWED_DEALS = 0.2, 0.25
# Seconds between looks at the screen, to read a hint, and before trying something again.
LOOK, READING, PATIENCE = 1, 3, 10

Found = TypeVar("Found")


@dataclass
class Seen:
    """What people did, and the seconds that they waited for each kind of thing to be drawn."""

    taps: dict[str, list[Tap]] = field(default_factory=lambda: defaultdict(list))
    waits: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))


class Mix:
    def __init__(self, telegram: Telegram, tables: int, period: float, random: Random) -> None:
        self.telegram, self.period, self.random, self.seen = telegram, period, random, Seen()
        self.games = [
            Solo(self) if kind == 4 else Group(self, with_expert=kind == 3)
            for kind in (number % SOLO_EVERY for number in range(tables))
        ]
        self.puzzlers = [telegram.add_user("Sam") for _ in range(tables // PUZZLER_EVERY)]

    def tap(self, kind: str, user: User, message: Message, button: Button | str) -> Tap:
        self.seen.taps[kind].append(tap := self.telegram.tap(user, message, button))
        return tap

    async def wait_for(self, kind: str, since: float, find: Callable[[], Message | None]) -> None:
        message = await _until(find)
        self.seen.waits[kind].append(_drawn_at(message) - since)

    async def solve_puzzles(self, user: User) -> None:
        """One tap in each period: a card, until it is the right one, and then the next puzzle."""
        chat = self.telegram.private(user)
        await asyncio.sleep(self.random.uniform(0, self.period))
        self.telegram.say(user, chat, "/puzzle")
        while True:
            await asyncio.sleep(self.period)
            if puzzle := _latest(chat, lambda message: "Puzzle" in message.text):
                choices = _cards(puzzle) or puzzle.buttons[-1:]
                self.tap("puzzle", user, puzzle, self.random.choice(choices))


class Game(ABC):
    """One table, deal after deal. A person plays in each period, and computers in between."""

    chat: Chat

    def __init__(self, mix: Mix, people: int, *, with_expert: bool) -> None:
        self._mix, self.with_expert = mix, with_expert
        self.users = [mix.telegram.add_user(name) for name in NAMES[:people]]
        self._played: Tap | None = None
        self._played_from: object = None
        self._tried: dict[object, float] = {}
        self._reviews: asyncio.TaskGroup

    async def play(self) -> None:
        """A turn that is offered late is played at once, and the time is not made up."""
        await self.deal()
        due = time.time()
        async with asyncio.TaskGroup() as self._reviews:
            while True:
                await asyncio.sleep(LOOK)
                if turn := self._on_turn():
                    due = max(due + self._mix.period, time.time())
                    await self._take_turn(*turn, due)
                else:
                    self._look()

    @abstractmethod
    async def deal(self) -> None:
        """Open the table and deal its first cards."""

    @abstractmethod
    def _look(self) -> None:
        """Do whatever leads to the next turn."""

    def _hand(self, user: User) -> Message | None:
        receiver = None if self.chat.is_private else user.id
        return _latest(self.chat, lambda m: m.receiver == receiver and "Review:" not in m.text)

    def _on_turn(self) -> tuple[User, Message] | None:
        for user in self.users:
            hand = self._hand(user)
            if hand and "Your turn" in hand.text and hand.content is not self._played_from:
                return user, hand
        return None

    async def _take_turn(self, user: User, hand: Message, due: float) -> None:
        mix = self._mix
        if self._played and not self.with_expert:  # an Expert takes time to think
            mix.seen.waits["next hand"].append(_drawn_at(hand) - self._played.at)
        if mix.random.random() < HINTED_TURNS:
            await asyncio.sleep(due - READING - time.time())
            if _offers(hand, "Hint") and hand.visible_to(user):
                asked = mix.tap("hint", user, hand, "Hint")
                await mix.wait_for("hint", asked.at, lambda: hand if _advises(hand, user) else None)
        await asyncio.sleep(due - time.time())
        if hand.visible_to(user) and (cards := _cards(hand)):
            self._played = mix.tap("card", user, hand, mix.random.choice(cards))
            self._played_from = hand.content

    def _after_deal(self, result: Message) -> None:
        self._played = None
        if ("result", result.id) not in self._tried:
            self._tried = {("result", result.id): 0}
            if self._mix.random.random() < REVIEWED_DEALS:
                self._reviews.create_task(self._review(self.users[0], result))

    async def _review(self, user: User, result: Message) -> None:
        mix, chat = self._mix, self._mix.telegram.private(user)
        asked = mix.tap("review", user, result, "Review")
        await _until(lambda: asked.answered)
        since = mix.telegram.follow(user, asked.url).at if asked.url else asked.at
        await mix.wait_for(
            "review", since, lambda: _latest(chat, lambda m: "Review:" in m.text and m.at > since)
        )

    def _tap(self, kind: str, user: User, message: Message, label: str) -> None:
        if _offers(message, label) and self._ready((user.id, message.id, label)):
            self._mix.tap(kind, user, message, label)

    def _ready(self, intent: object) -> bool:
        if ready := time.time() > self._tried.get(intent, 0) + PATIENCE:
            self._tried[intent] = time.time()
        return ready


class Solo(Game):
    def __init__(self, mix: Mix) -> None:
        super().__init__(mix, 1, with_expert=True)
        self.chat = mix.telegram.private(self.users[0])

    async def deal(self) -> None:
        """/new deals against the default opponent, so the Expert is chosen from that hand."""
        mix, user = self._mix, self.users[0]
        mix.telegram.say(user, self.chat, "/new")
        hand = await _until(lambda: _latest(self.chat, lambda m: _offers(m, "Opponents")))
        mix.tap("lobby", user, hand, "Opponents")
        menu = await _until(lambda: _latest(self.chat, lambda m: _offers(m, "Expert")))
        mix.tap("lobby", user, menu, "Expert")
        await _until(lambda: not _offers(menu, "Expert"))  # the label now has a tick
        mix.tap("lobby", user, menu, "Deal")
        await _until(lambda: _latest(self.chat, lambda m: "Expert" in m.text and bool(_cards(m))))

    def _look(self) -> None:
        if (hand := self._hand(self.users[0])) and _offers(hand, "Rematch"):
            self._after_deal(hand)
            self._tap("lobby", self.users[0], hand, "Rematch")


class Group(Game):
    """Two to four seats. Each deal begins with /new and a lobby."""

    def __init__(self, mix: Mix, *, with_expert: bool) -> None:
        super().__init__(mix, mix.random.randint(2, 4 - with_expert), with_expert=with_expert)
        self.chat = mix.telegram.add_group("Cards", self.users)

    @property
    def table(self) -> Message | None:
        return _latest(self.chat, lambda m: not m.receiver and m.text.startswith("Chinese Ten · "))

    async def deal(self) -> None:
        self._mix.telegram.say(self.users[0], self.chat, "/new")
        while not self.table or "new game" in self.table.text:
            self._look()
            await asyncio.sleep(LOOK)

    def open_hands(self) -> None:
        for user in self.users:
            if self.table and not self._hand(user):
                self._tap("my hand", user, self.table, "My hand")

    def _look(self) -> None:
        opener, table = self.users[0], self.table
        if table is None:
            return
        if "🏆" in table.text:
            self._after_deal(table)
            if self._ready("/new"):
                self._mix.telegram.say(opener, self.chat, "/new")
        elif "new game" not in table.text:
            self.open_hands()
        elif absent := [user for user in self.users if user.name not in table.text]:
            for user in absent:
                self._tap("lobby", user, table, "Join")
        elif self.with_expert and "Expert" not in table.text:
            own = (m for m in reversed(self.chat.messages.values()) if m.receiver)
            if _offers(table, "+🤖 Expert"):  # as in the version that this may be compared with
                self._tap("lobby", opener, table, "+🤖 Expert")
            elif menu := next((m for m in own if _offers(m, "+🤖 Expert")), None):
                self._tap("lobby", opener, menu, "+🤖 Expert")
                self._tap("lobby", opener, menu, "Close")
            else:
                self._tap("lobby", opener, table, "⋯")
        else:
            self._tap("lobby", opener, table, "Deal")


async def _until(find: Callable[[], Found | None]) -> Found:
    while not (found := find()):  # noqa: ASYNC110
        await asyncio.sleep(LOOK / 2)
    return found


def _latest(chat: Chat, suits: Callable[[Message], bool]) -> Message | None:
    return next((m for m in reversed(chat.messages.values()) if m.from_bot and suits(m)), None)


def _drawn_at(message: Message) -> float:
    return message.edited_at or message.at


def _cards(message: Message) -> list[Button]:
    return [button for button in message.buttons if faces.FACE.search(button.label)]


def _offers(message: Message, label: str) -> bool:
    return any(button.label == label for button in message.buttons)


def _advises(hand: Message, user: User) -> bool:
    """Whether the hint is shown, or never will be because the turn has run out."""
    starred = any("★" in button.label for button in hand.buttons)
    return starred or "Your turn" not in hand.text or not hand.visible_to(user)
