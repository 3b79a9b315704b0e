"""Reviews, which are each player's own and so go to the private chat."""

from dataclasses import replace

from tg_bot.chat.actions.learning import PlayOnFrom, Review, TryAgain
from tg_bot.chat.features.review.retries import attempted
from tg_bot.chat.features.review.screens import own_turn, retry_screen, review_screen
from tg_bot.chat.flows import Asker, Replies, TapAnswer
from tg_bot.chat.flows.own_hand import OwnHand
from tg_bot.chat.routes import handles
from tg_bot.results.reviews import Reviews
from tg_bot.searches import SearchPool
from tg_bot.tables import Tables
from tutor.wording.language import _


@handles(Review, cost=4)
async def review(
    action: Review,
    asker: Asker,
    tables: Tables,
    reviews: Reviews,
    replies: Replies,
    answer: TapAnswer,
) -> None:
    asker.check_known()
    if action.deal:
        await tables.result(action.deal)
    deal = await reviews.find(asker.person, action.deal)
    if not asker.place.private:
        await replies.lead_to_private(Review(action.deal))
        return
    await answer.send()  # other reviews may be queued before this one
    screen = review_screen(deal.id, await reviews.review(asker.person, deal))
    # A result stays where it is, but the picture of a move that was tried again is replaced.
    await (replies.show(screen) if asker.request.photo else replies.post(screen))


@handles(TryAgain, private=True)
async def try_again(
    action: TryAgain,
    asker: Asker,
    reviews: Reviews,
    searches: SearchPool,
    replies: Replies,
    answer: TapAnswer,
) -> None:
    deal = await reviews.find(asker.person, action.deal)
    await answer.send()
    reviewed = await reviews.review(asker.person, deal)
    mistake = dict(enumerate(reviewed.costliest)).get(action.index)
    if mistake is None:
        await replies.show(review_screen(deal.id, reviewed))
        return
    title = _("Turn {turn} again").format(turn=own_turn(mistake) + 1)
    attempt = await attempted(
        searches, mistake.view, mistake.played, action.choice, give_up=bool(action.give_up)
    )
    back = [Review(deal.id).button(_("‹ Review"))]
    play_on = PlayOnFrom(deal.id, mistake.turn).button(_("Play on from here"))
    screen = retry_screen(title, attempt, TryAgain(deal.id, action.index), back)
    await replies.show(replace(screen, keyboard=(*screen.keyboard, (play_on,))))


@handles(PlayOnFrom, private=True)
async def play_on_from(
    action: PlayOnFrom, asker: Asker, reviews: Reviews, tables: Tables, own_hand: OwnHand
) -> None:
    deal = await reviews.find(asker.person, action.deal)
    await own_hand.send(
        await tables.open_practice(asker.caller, deal, action.turn, asker.person.level)
    )
