"""A real bot on the embedded store is killed the moment that cards appear."""

import asyncio
import re
from functools import partial

from harness.bots import Bot
from harness.faces import cards_in
from tests.club import card_buttons, until
from tg_bot.playground import TOKEN, Telegram, serve


class Evening:
    def __init__(self, telegram, chats):
        self.telegram, self.chats = telegram, chats

    def find(self, user, words):
        seen = self.telegram.seen_by(user, self.chats[user])
        return next((m for m in reversed(seen) if m.from_bot and re.search(words, m.text)), None)

    async def sees(self, user, words):
        await until(lambda: self.find(user, words))
        return self.find(user, words)

    async def play(self, turns):
        """Returns the cards that were played."""
        played = []
        while len(played) < turns:
            await until(lambda: any(self.find(user, "Your turn") for user in self.chats))
            user = next(user for user in self.chats if self.find(user, "Your turn"))
            hand = self.find(user, "Your turn")
            card, drawn = card_buttons(hand)[0], hand.revision
            tap = self.telegram.tap(user, hand, card)
            await until(partial(self._redrawn, tap, hand, drawn))
            if "flipped" in tap.text:  # or it was a copy of the hand, sent just before the kill
                played.append(cards_in(card.label)[0])
        return played

    def _redrawn(self, tap, hand, drawn):
        return tap.answered and (hand.revision > drawn or not hand.visible_to(tap.user))

    async def held(self):
        hands = [await self.sees(user, "Waiting for|Your turn") for user in self.chats]
        return {cards_in(button.label)[0] for hand in hands for button in card_buttons(hand)}


async def test_a_group_and_a_link_game_keep_their_cards_and_play_to_the_end(tmp_path):
    telegram = Telegram()
    mei, jon, ane, sam = map(telegram.add_user, ("Mei", "Jon", "Ane", "Sam"))
    group = telegram.add_group("Cards", [mei, jon])
    in_group = Evening(telegram, {mei: group, jon: group})
    by_link = Evening(telegram, {user: telegram.private(user) for user in (ane, sam)})
    async with serve(telegram) as url:
        settings = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": url}
        async with Bot(tmp_path / "log", **settings) as bot:
            telegram.say(ane, telegram.private(ane), "/invite")
            telegram.follow(sam, re.search(r"https\S+", (await by_link.sees(ane, "https")).text)[0])
            telegram.tap(mei, await in_group.sees(mei, "Hello"), "New game")
            telegram.tap(jon, await in_group.sees(jon, "Tap Join"), "Join")
            telegram.tap(jon, await in_group.sees(jon, "Tap Deal"), "Deal")
            for user in (mei, jon):
                telegram.tap(user, await in_group.sees(user, "stock 24"), "My hand")
            dealt = [await in_group.held()]
            telegram.tap(sam, await by_link.sees(sam, "Tap Deal"), "Deal")
            dealt.append(await by_link.held())

            await bot.kill()
            await bot.start()

            played = await asyncio.gather(in_group.play(24), by_link.play(24))
            assert list(map(set, played)) == dealt
            assert all(await asyncio.gather(in_group.sees(mei, "🏆"), by_link.sees(ane, "🏆")))
