"""Making, opening and playing a challenge, and comparing two games."""

from telegram import Bot

from tg_bot.chat.actions.contests import (
    ChallengeBack,
    ChallengeOnDeal,
    NewChallenge,
    OpenChallenge,
    PlayChallenge,
    SideBySide,
)
from tg_bot.chat.features.challenges.screens import side_by_side
from tg_bot.chat.flows import Asker, Replies
from tg_bot.chat.flows.contests import OwnTry
from tg_bot.chat.routes import handles
from tg_bot.chat.screens.challenges import challenge_screen
from tg_bot.contests.challenges import Challenges
from tg_bot.contests.comparing import Comparisons
from tg_bot.results.learner import Learners


@handles(NewChallenge, cost=3, private=True)
@handles(ChallengeOnDeal, cost=2, private=True)
@handles(OpenChallenge, cost=2, private=True)
@handles(PlayChallenge, cost=2, private=True)
@handles(ChallengeBack, cost=3, private=True)
async def challenge(
    action: NewChallenge | ChallengeOnDeal | OpenChallenge | PlayChallenge | ChallengeBack,
    asker: Asker,
    challenges: Challenges,
    learners: Learners,
    own_try: OwnTry,
    replies: Replies,
    bot: Bot,
) -> None:
    """Shows its board, unless the asker wants to play and has a deal left."""
    caller, aside = asker.caller, True
    match action:
        case NewChallenge(size=0):
            board = await challenges.offer(caller)
        case NewChallenge():
            board, aside = await challenges.fresh(caller, action.size), False
        case ChallengeOnDeal():
            board = await challenges.on_deal(caller, action.deal)
        case OpenChallenge() | PlayChallenge():
            board = await challenges.look(caller, action.challenge)
        case ChallengeBack():
            board = await challenges.back(caller, action.challenge, action.friend)
    to_play = isinstance(action, PlayChallenge | ChallengeBack)
    if to_play and (table := await challenges.play(caller, board.challenge.id)):
        await own_try.show(table)
    else:
        newcomer = (await learners.get(asker.user)).is_new
        await replies.show(challenge_screen(board, bot.username, newcomer=newcomer), aside=aside)


@handles(SideBySide, private=True)
async def compare(
    action: SideBySide, asker: Asker, comparisons: Comparisons, replies: Replies
) -> None:
    comparison = await comparisons.of(asker.person.id, action.deal, action.other)
    await replies.show(side_by_side(comparison, action), aside=action.step < 0)
