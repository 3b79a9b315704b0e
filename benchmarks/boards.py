"""What a crowded daily deal costs: `python -m benchmarks.boards`.

Two bots run side by side. On one, 100 people have played today's deal, and on the other 10,000.
All of them belong to the same group. Costs are measured as in `benchmarks.history`.
"""

from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer
import uvloop

from benchmarks.history import NOW, Bench, Documents, Scene, compare
from benchmarks.results import report
from harness.crowd import card_buttons
from tg_bot.contests.boards import REMEMBERED, GroupLeaders, Leaders, Spread, Spreads
from tg_bot.contests.contestants import Contestant, Contestants, monday
from tg_bot.people import Chat, Chats, People, Person
from tg_bot.people.person import Account, Accounts
from tg_bot.storage import upgrading

FEW = 100
TODAY = datetime.fromtimestamp(NOW, UTC).date()
FIRST_USER, FIRST_PERSON = 1_000_000, 1_700_000_000_000_000_000


def played_by(count: int, seed: int) -> Documents:
    """What counting that many tries leaves in a store, less the deals, which no board reads."""
    scene, stored, random = Scene(), Documents(), Random(seed)
    group, asker = scene.group.id, scene.users[0]

    def keep(kind: Any, key: object, document: object) -> None:
        stored[f"{kind.kind}:{key}"] = kind.encode(document)

    spread, leaders = Spread(TODAY), Leaders("")
    for number in range(count):
        user, person = FIRST_USER + number, FIRST_PERSON + number
        score = min(210, max(0, round(random.gauss(105, 25))))
        keep(People, user, Person(user, person, f"Player {number}"))
        keep(Accounts, person, Account(person, user))
        keep(Contestants, person, Contestant(person, (group,), {TODAY: score}))
        spread = spread.counting(person, score, forgetting=spread.latest[:-REMEMBERED])
        leaders = leaders.with_score(person, score)
    keep(Spreads, TODAY, spread)
    for period in (TODAY, f"week-{monday(TODAY)}"):
        keep(GroupLeaders, f"{group}:{period}", leaders)
    keep(Chats, group, Chat(group, zone_name="UTC"))
    keep(People, asker.id, Person(asker.id, zone_name="UTC"))
    return stored | {upgrading.DONE: b"done"}


class BoardBench(Bench):
    STORES = "a player"

    async def prepare(self) -> None:
        """One more person plays, so as to have a place."""
        private = self.telegram.private(self.users[0])
        await self._say("", "/daily", private)
        while card_buttons(hand := self._newest(private, "Daily deal")):
            await self._tap("", 0, hand, card_buttons(hand)[0])

    async def round(self) -> None:
        own = await self._say("one's own place", "/daily", self.telegram.private(self.users[0]))
        assert "who have played" in own.text, own.text
        board = await self._say("a group's board", "/daily", self.group)
        assert "🥇 Player" in board.text, board.text


def main(
    players: Annotated[int, typer.Option(min=FEW + 1, help="On the crowded day.")] = 10_000,
    rounds: Annotated[int, typer.Option(min=1, help="How often each board is opened.")] = 40,
    seed: int = 1,
) -> None:
    """Measure whether a daily board costs more to open with many players than with 100."""
    days = {count: played_by(count, seed) for count in (FEW, players)}
    print(f"Costs with {FEW} and {players} players:")
    results = []
    with TemporaryDirectory(prefix="chinese-ten-boards-") as folder:
        for kind in ("SQLite", "Redis"):
            results += uvloop.run(compare(kind, Path(folder), days, rounds, seed, BoardBench))
    report(results)


if __name__ == "__main__":
    typer.run(main)
