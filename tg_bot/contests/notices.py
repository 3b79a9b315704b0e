"""What contests tell a front end."""

from typing import Protocol

from tg_bot.contests.challenge import ChallengeBoard, Duel
from tg_bot.contests.cup import CupBoard
from tg_bot.results.set_deal import ContestKind


class Notices(Protocol):
    """None of these waits for anything to be drawn, and each may be repeated after a crash."""

    async def board_changed(self, group: int, kind: ContestKind) -> None:
        """`group` is a `Chat.results_id`."""

    async def cup_ended(self, board: CupBoard) -> None:
        """Its standings are final."""

    async def challenged(self, board: ChallengeBoard) -> None:
        """A friend has challenged its viewer back."""

    async def duel_decided(self, duel: Duel) -> None: ...
