"""Simulated players. They act only on the texts and labels that they can see."""

import time
from dataclasses import dataclass, field, replace
from random import Random

from engine import Card
from tests import faces
from tg_bot.chat.state.stored import Stored
from tg_bot.playground import Button, Chat, Message, Tap, Telegram, User
from tg_bot.tables.options import Options

NAMES = ("Mei", "Jon", "Ane", "小明")
# Seconds before a player repeats a tap, and before they give up on a hand that does not change.
PATIENCE, LONG_PATIENCE = 6, 60


def cards_in(text: str) -> set[Card]:
    return set(faces.cards_in(text))


def card_buttons(message: Message) -> list[Button]:
    return [button for button in message.buttons if faces.FACE.match(button.label)]


async def seed_options(stored: Stored, chat: int, *, pictures: bool = True) -> Options:
    """With no turn limit, every move is one that a player asked for."""
    options = Options(turn_seconds=0, picture=pictures)
    await stored.chats.change(chat, lambda each: replace(each, options=options))
    return options


@dataclass(frozen=True)
class Attempt:
    """A tap on a card. `held`, the number of cards in the hand, says which turn it was for."""

    tap: Tap
    label: str
    held: int

    @property
    def accepted(self) -> bool:
        return "flipped" in self.tap.text


@dataclass
class Player:
    user: User
    prefers_private: bool = False
    last_tap: Tap | None = None
    # When they first had, or last acted on, each thing that they mean to do.
    intents: dict[object, float] = field(default_factory=dict)


class Party:
    """Two to four people in a group of their own."""

    def __init__(self, telegram: Telegram, random: Random, private_share: float = 0) -> None:
        self._telegram, self._random = telegram, random
        self.players = [
            Player(telegram.add_user(name), random.random() < private_share)
            for name in NAMES[: random.randint(2, 4)]
        ]
        self.group: Chat = telegram.add_group("Cards", [player.user for player in self.players])
        self.attempts: list[Attempt] = []
        self.reopened = 0  # hands asked for again, having stood still on their player's turn

    @property
    def tables(self) -> list[Message]:
        """The table's message, after any stray copies of it."""
        return [
            message
            for message in self.group.messages.values()
            if message.from_bot and not message.receiver
            if message.text.startswith("Chinese Ten · ")
        ]

    @property
    def finished(self) -> bool:
        return any("🏆" in table.text for table in self.tables)

    def open_table(self) -> None:
        """Said only once, since the bot must lose no command."""
        self._telegram.say(self.players[0].user, self.group, "/new")

    def look(self) -> None:
        """Everyone looks at their screen, and does what it calls for."""
        for table in self.tables[-1:]:
            for player in self.players:
                if player.last_tap and player.last_tap.url:
                    self._telegram.follow(player.user, player.last_tap.url)
                    player.last_tap = None
                elif any(button.label == "Join" for button in table.buttons):
                    self._in_lobby(player, table)
                elif "▶" in table.text:
                    self._in_play(player, table)

    def take_turn(self) -> Attempt | None:
        """Whoever is told that it is their turn taps a card."""
        for player in self.players:
            if (hand := self._hand(player)) and "Your turn" in hand.text:
                return self._play(player, hand)
        return None

    def _in_lobby(self, player: Player, table: Message) -> None:
        if player.user.name not in table.text:
            self._tap(player, table, "Join")
        elif player is self.players[0] and all(p.user.name in table.text for p in self.players):
            self._tap(player, table, "Deal")

    def _in_play(self, player: Player, table: Message) -> None:
        hand = self._hand(player)
        named = f"▶ {player.user.name} · " in table.text
        if hand is None:
            if named or not any(each.tap.user is player.user for each in self.attempts):
                self._tap(player, table, "My hand")
        elif player.prefers_private and hand.receiver:
            self._tap(player, hand, "📩 Private")
        elif "Your turn" in hand.text:
            if _ready(player, (hand, hand.revision)):
                self._play(player, hand)
        elif named:
            stalled = (table, table.revision, hand, hand.revision)
            player.intents.setdefault(stalled, time.monotonic())
            if _ready(player, stalled, LONG_PATIENCE):
                self.reopened += 1
                self._tap(player, table, "My hand")

    def _hand(self, player: Player) -> Message | None:
        chats = self.group, self._telegram.private(player.user)
        seen = (message for chat in chats for message in self._telegram.seen_by(player.user, chat))
        return max(filter(card_buttons, seen), key=lambda m: m.edited_at or m.at, default=None)

    def _play(self, player: Player, hand: Message) -> Attempt:
        cards = card_buttons(hand)
        card = self._random.choice(cards)
        attempt = Attempt(self._telegram.tap(player.user, hand, card), card.label, len(cards))
        self.attempts.append(attempt)
        return attempt

    def _tap(self, player: Player, message: Message, label: str) -> None:
        if _ready(player, label):
            player.last_tap = self._telegram.tap(player.user, message, label)


def _ready(player: Player, intent: object, patience: float = PATIENCE) -> bool:
    """Whether to act on `intent` now: it is new, or the last try has come to nothing."""
    now = time.monotonic()
    if intent in player.intents and now - player.intents[intent] < patience:
        return False
    player.intents[intent] = now
    return True
