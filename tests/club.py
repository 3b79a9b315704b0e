"""A bot, the playground's server and some people, on a clock that only the test moves."""

import asyncio
import json
import math
import re
import sys
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import cache, lru_cache
from random import Random
from unittest import mock

from pydantic import SecretStr

from harness.decks import stacked
from harness.faces import FACE, cards_in
from harness.photos import cards_in_photo
from tg_bot.app import running
from tg_bot.chat.actions.base import parse
from tg_bot.chat.delivery import photos
from tg_bot.chat.place import Place
from tg_bot.chat.state.room import Rooms
from tg_bot.hosting.clock import SteadyClock
from tg_bot.hosting.settings import Settings
from tg_bot.people import Chats, Options
from tg_bot.playground import TOKEN, Telegram
from tg_bot.storage import database
from tg_bot.tables import Caller, Roster, Tables
from tg_bot.tables.stored import StoredTables
from tutor.api.schemas import Record
from tutor.teaching import questions

TITLES = ("Chinese Ten", "撿紅點", "捡红点")
# With this deck, the leader of two wins when `Club.play_out` plays it.
LEADER_WINS = stacked("9S 9C KS QS", "AH AD KH KD QH QD JH JD 10H 10D 5H 5D")

# Clubs are seeded, so most pictures have been drawn and read in an earlier test.
photos._jpeg = lru_cache(2000)(photos._jpeg)
_cards_in_photo = lru_cache(2000)(cards_in_photo)
# One process starts hundreds of bots, and what the first has loaded serves them all.
if sys.version_info < (3, 15):
    from tests.conformance import check_request
else:  # aiogram cannot be installed there yet
    check_request = None

questions.warm_up = cache(questions.warm_up)
# No test cuts the power, so a club's bot need not wait for the disk.
_UNSYNCED = database.WRITER_SETTINGS + "PRAGMA synchronous = OFF;"


def card_buttons(message):
    return [button for button in message.buttons if FACE.match(button.label.lstrip("★ "))]


def labels(message):
    return [button.label for button in message.buttons]


def names_in(lobby):
    return re.search("👥 (.*)", lobby.text)[1].split(", ")


def link_in(message):
    return re.search(r"https://t\.me/\S+", message.text)[0]


class Dealer(Random):
    """Seeded chance that deals `decks` first, and then lets the first to sit down lead."""

    def __init__(self):
        super().__init__(7)
        self.decks = []

    def sample(self, population, k):
        return list(self.decks.pop(0)) if self.decks else super().sample(population, k)

    def randrange(self, *bounds):
        return 0 if self.decks else super().randrange(*bounds)


class Club:
    PACE = 5  # seconds that pass before each thing a person does

    def __init__(self, folder):
        self.now, self.pace = 1_800_000_000.0, self.PACE
        self.telegram = Telegram(clock=lambda: self.now, inspect=check_request)
        self.telegram.overall_limit = 1000  # the bot's own pace runs on real time, so both are off
        self.people = [
            self.telegram.add_user(name) for name in ("Mei", "Jon", "Ane", "小明", "Sam")
        ]
        self.group = self.telegram.add_group("Cards", self.people)
        self.dealer = Dealer()
        # By default, a step of any length is time that passes with the bot awake.
        self.host_clock_error, self.longest_gap = 0, math.inf
        self.settings = {"telegram_bot_token": SecretStr(TOKEN), "chinese_ten_data": folder}
        self.settings["chinese_ten_messages_per_second"] = 0
        self._bot = AsyncExitStack()
        self._checked, self.understood = 0, set()

    async def start(self, **settings):
        self.settings |= settings
        clock = SteadyClock(lambda: self.now + self.host_clock_error, self.longest_gap)
        with mock.patch.object(database, "WRITER_SETTINGS", _UNSYNCED):
            self.app = await self._bot.enter_async_context(
                running(Settings.model_construct(**self.settings), clock, self.dealer)
            )
        await self.settle()

    async def stop(self):
        await self._bot.aclose()

    async def restart(self, **settings):
        await self.stop()
        await self.start(**settings)

    async def settle(self):
        """Let the bot do all that it can without time passing, and check that nothing leaked."""
        await until(lambda: self.telegram.outage or not self.telegram.pending)
        async with asyncio.timeout(60):
            await self.app.worker.drain()
        await self._check_for_leaks()
        self._check_buttons()

    async def wait(self, seconds, step=5):
        await self.app.worker.drain()  # or the jump would end the claim of a job that is running
        for elapsed in range(0, seconds, step):
            self.now += min(step, seconds - elapsed)
            await self.settle()

    async def say(self, user, text, chat=None, **how):
        """Send `text`, and return the newest message that the sender then sees."""
        await self.wait(self.pace)
        self.telegram.say(user, chat or self.group, text, **how)
        await self.settle()
        return self.last(user, chat)

    async def dm(self, user, text):
        return await self.say(user, text, self.telegram.private(user))

    async def tap(self, user, message, button="", *, follow=True, **how):
        await self.wait(self.pace)
        tap = self.telegram.tap(user, message, button, **how)
        await self.settle()
        assert tap.answered
        if tap.url and follow:
            self.telegram.follow(user, tap.url)
            await self.settle()
        return tap

    async def follow(self, user, url):
        await self.wait(self.pace)
        self.telegram.follow(user, url)
        await self.settle()
        return self.last_dm(user)

    def rename(self, user, name):
        self.telegram.users[user.id] = renamed = replace(user, name=name)
        return renamed

    def seen(self, user, chat=None, topic=None):
        return [m for m in self.telegram.seen_by(user, chat or self.group, topic) if m.from_bot]

    def last(self, user, chat=None):
        return next(reversed(self.seen(user, chat)), None)

    def last_dm(self, user):
        return self.last(user, self.telegram.private(user))

    def table(self, chat=None, topic=None, number=None):
        messages = (chat or self.group).messages.values()
        return [
            m
            for m in messages
            if m.from_bot and not m.receiver and m.text.startswith(TITLES)
            if topic in (None, m.topic) and (not number or f"Table {number}" in m.text)
        ][-1]

    def hand(self, user, chat=None):
        """The newest message with the user's cards, in the group or else in their private chat."""
        places = (chat,) if chat else (self.group, self.telegram.private(user))
        hands = [m for place in places for m in self.seen(user, place) if card_buttons(m)]
        return max(hands, key=lambda message: message.at, default=None)

    def on_turn(self, chat=None, topic=None, number=None):
        name = re.search(r"▶ (.*?) · ", self.table(chat, topic, number).text)[1]
        return next(user for user in self.telegram.users.values() if user.name == name)

    async def deal(self, players=2, deck=None, chat=None, topic=0, *, hands=True):
        """Open a table, seat the players, deal and open their hands. Returns the players."""
        seated = self.people[:players] if isinstance(players, int) else players
        self.dealer.decks += [deck] if deck else []
        await self.say(seated[0], "/new", chat, topic=topic)
        for user in seated[1:]:
            await self.tap(user, self.table(chat, topic), "Join")
        await self.tap(seated[0], self.table(chat, topic), "Deal")
        for user in seated if hands else ():
            await self.tap(user, self.table(chat, topic), "My hand")
        return seated

    async def play(self, turns=1):
        """Whoever is on turn taps their first card, in the hand that they already have open."""
        for _ in range(turns):
            user = self.on_turn()
            hand = self.hand(user)
            assert "Your turn" in hand.text
            await self.tap(user, hand, card_buttons(hand)[0])

    async def play_out(self, user=None, turns=None):
        """Play the group's deal, or the user's newest, to its end or for some turns. It is much
        quicker than tapping, as hardly anything is drawn on the way."""
        if user:
            table = (await self.app.supplier.get(Roster).seating(user.id))[-1]
        else:
            table = await self.stored_table()
        await self._play(table, turns)
        await self.wait(60, step=30)  # until the group's budget allows messages again

    async def past_deal(self, *people):
        """A whole deal that counts for the group but is never shown. The first of two wins it."""
        tables, options = self.app.supplier.get(Tables), Options(picture=False)
        opener, *others = (Caller(user.id, user.name, group=self.group.id) for user in people)
        table = await tables.open_in_group(opener, options, str(Place(self.group.id)), "Cards")
        for other in others:
            await tables.sit(other, table.deal_id)
        self.dealer.decks.append(LEADER_WINS)
        await self._play(await tables.deal(opener, table.deal_id))
        await self.settle()
        return table.deal_id

    async def _play(self, table, turns=None):
        tables, end = self.app.supplier.get(Tables), table.step + 2 * (turns or 100)
        while table.playing and table.step < end:
            if table.to_play.computer:
                await self.wait(5)
                table = await tables.get(table.id)
            else:
                player = Caller(table.to_play.user)
                table = await tables.play(player, table.deal_id, table.step, choice=0)

    async def set_options(self, chat=None, **options):
        """For the chat's next table, without the taps."""

        def chosen(old):
            return replace(old, options=replace(old.options, **options))

        await Chats(self.app.store).change((chat or self.group).id, chosen)

    async def invite(self, opener, *guests):
        link = link_in(await self.dm(opener, "/invite"))
        for guest in guests:
            await self.follow(guest, link)
        return link

    async def board(self, user, *labels):
        """The rows of the group's standings."""
        await self.say(user, "/stats")
        for label in labels:
            await self.tap(user, self.last(user), label)
        return re.findall(r"^\d+\. .*", self.last(user).text, re.MULTILINE)

    async def next_deal(self, *players):
        await self.tap(players[0], self.table(), self.table().buttons[0])
        for user in players:
            await self.tap(user, self.table(), "My hand")

    async def play_by_hands(self, *people, turns=24):
        """Whoever is told that it is their turn taps a card, until none has a hand."""
        played = 0
        for _ in range(200):
            hands = {user: hand for user in people if (hand := self.hand(user))}
            if played == turns or not hands:
                await self.wait(0 if hands else 15)  # computers may have the last turns
                return played
            if user := next((u for u, hand in hands.items() if "Your turn" in hand.text), None):
                await self.tap(user, hands[user], card_buttons(hands[user])[0])
                played += 1
            else:
                await self.wait(5)
        raise AssertionError("the game is stuck")

    async def choose(self, user, *labels, chat=None):
        """Tap a way through the settings."""
        menu = await self.say(user, "/settings", chat)
        for label in labels:
            await self.tap(user, menu, label)
        return menu

    async def from_menu(self, user, message, *labels):
        """Open a table's menu from `message`, and tap these in it."""
        await self.tap(user, message, "⋯")
        menu = self.last(user, message.chat)
        for label in labels:
            await self.tap(user, menu, label)
        return menu

    async def details(self, user):
        """The text behind the group's result."""
        await self.tap(user, self.table(), "Details")
        return (self.last(user) if self.last(user).receiver else self.last_dm(user)).text

    async def end(self, user, chat=None):
        """Send /stop, and say yes."""
        return await self.tap(user, await self.say(user, "/stop", chat), "End the game")

    async def record(self, chat=None):
        message = await self.say(self.people[0], "/record", chat)
        return Record(**json.loads(message.text))

    async def stored_table(self, chat=None, topic=0, number=1):
        room = await Rooms(self.app.store).get(Place((chat or self.group).id, topic))
        return await self.app.supplier.get(StoredTables).get(room.slot(number - 1).table or "none")

    def _check_buttons(self):
        """The bot must understand every button that it has drawn."""
        for chat in self.telegram.chats.values():
            for button in (each for message in chat.messages.values() for each in message.buttons):
                if button.data and button.data not in self.understood:
                    assert parse(button.data), button
                    self.understood.add(button.data)

    async def _check_for_leaks(self):
        published = self.telegram.published
        for shown in published[self._checked :]:
            room = await Rooms(self.app.store).get(Place(shown.chat_id, shown.topic))
            tables = [await self.app.supplier.get(StoredTables).get(each) for each in room.tables]
            assert not any(cards_in(button.data or "") for button in shown.buttons)
            visible = " ".join([shown.text, *(button.label for button in shown.buttons)])
            assert not any(t.playing and t.current.salt in visible for t in tables)
            # Each table has its own deck. A message that names none must be safe for them all.
            named = [
                table
                for table in tables
                if table.id in str(shown.buttons) or f"Table {table.venue.number}" in shown.text
            ]
            for table in named or tables:
                if table.playing and "review_" not in str(shown.buttons):
                    deal = table.deal
                    hidden = {*deal.deck[len(deal.deck) - deal.board.stock_size :]}
                    hidden.update(*map(deal.hand, range(deal.rules.players)))
                    # The rules, the settings and the day's puzzle name cards of their own.
                    if not any(re.match("(page|set|z)_", b.data or "") for b in shown.buttons):
                        assert not hidden & set(cards_in(visible)), visible
                        assert not (shown.photo and hidden & _cards_in_photo(shown.photo))
        self._checked = len(published)


async def until(condition, seconds=60):
    pause = 0.001
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(pause := min(1.1 * pause, 0.02))
