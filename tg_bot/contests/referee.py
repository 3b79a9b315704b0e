"""A challenge's job: invite, close, and tell and tally each outcome."""

from dataclasses import dataclass, replace
from functools import partial

from tg_bot.contests.challenge import Challenge, Duel
from tg_bot.contests.challenges import Challenges
from tg_bot.contests.contestants import Contestants
from tg_bot.contests.notices import Notices
from tg_bot.hosting.clock import MINUTE
from tg_bot.storage.documents import Work
from tg_bot.storage.store import Claim

LAST_SCORES = MINUTE  # for a deal that ended at the last moment to be counted
AFTER_RESULT = 2  # seconds, so that the outcome comes below the last deal's result


@dataclass(frozen=True)
class ChallengeReferee:
    challenges: Challenges
    contestants: Contestants
    notices: Notices

    async def run(self, claim: Claim) -> None:
        async with self.challenges.stored.working(claim) as work:
            challenge, now = work.document, work.clock()
            if not challenge.deals:
                return
            if challenge.invited and not challenge.invitation_sent:
                if board := await self.challenges.board_for(challenge, challenge.invited):
                    await self.notices.challenged(board)
                work.note(partial(replace, invitation_sent=True))
            if not challenge.closed:
                # Closed in a run of its own, so that no score can change once it is told.
                work.again_at(challenge.closes + LAST_SCORES)
                work.note(partial(_closed_if_due, now=now))
            if now < challenge.scored_at + AFTER_RESULT:
                work.again_at(challenge.scored_at + AFTER_RESULT)
            else:
                await self._settle(work)

    async def _settle(self, work: Work[Challenge]) -> None:
        challenge = work.document
        for friend in challenge.friends:
            if friend not in challenge.settled and challenge.is_decided_for(friend):
                await self._tell(challenge, challenge.challenger, friend)
                await self._tell(challenge, friend, challenge.challenger)
                work.note(partial(_settled, friend=friend))

    async def _tell(self, challenge: Challenge, own: int, rival: int) -> None:
        board = await self.challenges.board_for(challenge, own)
        if board and rival in board.names:
            duel = Duel(board, rival)
            ours, theirs = duel.totals
            if ours or theirs:
                await self.contestants.change(
                    own, lambda each: each.after_duel(challenge.id, rival, ours - theirs)
                )
            await self.notices.duel_decided(duel)


def _closed_if_due(challenge: Challenge, now: float) -> Challenge:
    return replace(challenge, closed=now >= challenge.closes + LAST_SCORES)


def _settled(challenge: Challenge, friend: int) -> Challenge:
    return replace(challenge, settled=(*challenge.settled, friend))
