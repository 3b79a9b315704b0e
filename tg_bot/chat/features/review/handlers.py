"""Reviews, which are each player's own and so go to the private chat."""

from tg_bot.chat.actions.learning import Review, TryAgain
from tg_bot.chat.features.review.retries import attempted
from tg_bot.chat.features.review.screens import own_turn, retry_screen, review_screen
from tg_bot.chat.flows import Asker, Replies, TapAnswer
from tg_bot.chat.routes import handles
from tg_bot.results.learner import Learners
from tg_bot.results.played import Played
from tg_bot.results.reviews import Reviews
from tg_bot.searches import SearchPool
from tg_bot.tables import Filing
from tutor.review import SeatReview
from tutor.wording.language import _


@handles(Review, cost=4)
async def review(
    action: Review,
    asker: Asker,
    filing: Filing,
    learners: Learners,
    reviews: Reviews,
    replies: Replies,
    answer: TapAnswer,
) -> None:
    await filing.file_now(action.deal)
    played = (await learners.get(asker.caller.user)).find_deal(action.deal)
    if not asker.place.private:
        await replies.lead_to_private(Review(action.deal))
        return
    screen = review_screen(played.id, await _reviewed(played, asker.user, reviews, answer))
    # A result stays where it is, but the picture of a move that was tried again is replaced.
    await (replies.show(screen) if asker.request.photo else replies.post(screen))


@handles(TryAgain, private=True)
async def try_again(
    action: TryAgain,
    asker: Asker,
    learners: Learners,
    reviews: Reviews,
    searches: SearchPool,
    replies: Replies,
    answer: TapAnswer,
) -> None:
    played = (await learners.get(asker.user)).find_deal(action.deal)
    reviewed = await _reviewed(played, asker.user, reviews, answer)
    mistake = dict(enumerate(reviewed.costliest)).get(action.index)
    if mistake is None:
        await replies.show(review_screen(played.id, reviewed))
        return
    title = _("Turn {turn} again").format(turn=own_turn(mistake) + 1)
    attempt = await attempted(
        searches, mistake.view, mistake.played, action.choice, give_up=bool(action.give_up)
    )
    back = [Review(played.id).button(_("‹ Review"))]
    await replies.show(retry_screen(title, attempt, TryAgain(played.id, action.index), back))


async def _reviewed(played: Played, user: int, reviews: Reviews, answer: TapAnswer) -> SeatReview:
    """The tap is answered first, as other reviews may be queued before this one."""
    played.deal  # noqa: B018 (the answer must be able to say that the record is damaged)
    await answer.send()
    return await reviews.review(user, played)
