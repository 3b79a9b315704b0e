"""What goes wrong around a deal: spoilt calls, and what befalls a group."""

import asyncio
from collections import Counter
from random import Random
from typing import Any

from harness.crowd import TURNS, Party
from tg_bot.playground import Flood, Hang, LostReply, Telegram, Unseen
from tg_bot.playground.bystanders import chatter
from tg_bot.playground.faults import FaultSpec

FAULTS = {"5xx": 12, "lost replies": 12, "held": 12, "429": 1, "unseen": 24}
# A send is spoilt more often than other calls: there are few, and only they can leave strays.
SEND_RISK = 4
# Shares of groups. Half of the basic groups are upgraded.
MUTED, REMOVED, UPGRADED, CHATTY = 0.08, 0.08, 0.5, 0.3
LINE_EVERY, FLURRY, FLURRY_CHANCE = 5, 20, 0.04


class Mishaps:
    """`scale` shortens them all, for a quick run."""

    def __init__(self, telegram: Telegram, random: Random, scale: float) -> None:
        self._telegram, self._random, self._scale = telegram, random, scale
        self.fault_rate = 0.0
        self.counts: Counter[str] = Counter()

    def spoil(self, method: str, params: dict[str, Any]) -> None:
        """The playground calls this as a request arrives, so the fault strikes that request."""
        random = self._random
        if random.random() >= self.fault_rate * (SEND_RISK if method.startswith("send") else 1):
            return
        faults: dict[str, FaultSpec] = {
            "5xx": random.choice((500, 502)),
            "lost replies": LostReply(),
            "held": Hang(random.uniform(1, 8) * self._scale),
            "429": Flood(2),
        }
        if "ephemeral_message_parameters" in params or method.startswith("editEphemeral"):
            faults["unseen"] = Unseen()
        [name] = random.choices(list(faults), [FAULTS[name] for name in faults])
        self._telegram.fail(method, faults[name])
        self.counts[f"calls spoilt: {name}"] += 1

    async def befall(self, party: Party, random: Random, playing: asyncio.Task[None]) -> None:
        """Each strikes at a turn of its own, and is over when this returns."""
        shares = {self._mute: MUTED, self._remove: REMOVED}
        if party.group.kind == "group":
            shares[self._upgrade] = UPGRADED

        async def strike(mishap: Any, turn: int) -> None:
            while not playing.done() and all(each.turn < turn for each in party.attempts):  # noqa: ASYNC110
                await asyncio.sleep(self._scale)
            await mishap(party, random)

        async with asyncio.TaskGroup() as tasks:
            if random.random() < CHATTY:
                tasks.create_task(self._talk(party, random, playing))
            # One after another, as a group that has removed the bot cannot tell it of an upgrade.
            chosen = [mishap for mishap, share in shares.items() if random.random() < share]
            random.shuffle(chosen)
            for mishap, turn in zip(
                chosen, sorted(random.randrange(TURNS) for _ in chosen), strict=True
            ):
                await strike(mishap, turn)

    async def _mute(self, party: Party, random: Random) -> None:
        self.counts["groups that muted the bot"] += 1
        self._telegram.mute_bot(party.group)
        await self._a_while(random)
        self._telegram.mute_bot(party.group, False)

    async def _remove(self, party: Party, random: Random) -> None:
        self.counts["groups that removed the bot"] += 1
        self._telegram.remove_bot(party.group)
        await self._a_while(random)
        self._telegram.add_bot(party.group)

    async def _upgrade(self, party: Party, random: Random) -> None:
        self.counts["groups upgraded"] += 1
        self._telegram.migrate(party.group, added_first=random.random() < 0.5)

    async def _talk(self, party: Party, random: Random, playing: asyncio.Task[None]) -> None:
        self.counts["groups with chatter"] += 1
        while not playing.done():
            chatter(self._telegram, party.group, FLURRY if random.random() < FLURRY_CHANCE else 1)
            await asyncio.sleep(random.uniform(0, 2 * LINE_EVERY) * self._scale)

    async def _a_while(self, random: Random) -> None:
        await asyncio.sleep(random.uniform(10, 120) * self._scale)
