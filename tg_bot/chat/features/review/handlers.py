"""Reviews and drills, which are each player's own and so go to the private chat."""

from dataclasses import replace

from tg_bot.chat.actions.learning import (
    NextDrill,
    PlayOnFrom,
    Review,
    ReviewTutorial,
    TryAgain,
    TryDrill,
)
from tg_bot.chat.actions.menus import Start
from tg_bot.chat.features.review.screens import retry_screen, review_screen
from tg_bot.chat.flows import Asker, OwnHand, Replies, TapAnswer
from tg_bot.chat.routes import handles
from tg_bot.chat.screen import Screen
from tg_bot.results.exercises import Exercises
from tg_bot.results.focus import Focus, Focuses
from tg_bot.results.learner import Learners
from tg_bot.results.reviews import Reviews
from tg_bot.tables import Tables
from tg_bot.wording import grades
from tg_bot.wording.exercises import NO_DRILL, when_again
from tutor.wording.language import _


@handles(Review, ReviewTutorial, cost=4)
async def review(
    action: Review | ReviewTutorial,
    asker: Asker,
    tables: Tables,
    reviews: Reviews,
    focuses: Focuses,
    replies: Replies,
    answer: TapAnswer,
) -> None:
    asker.check_known()
    if isinstance(action, ReviewTutorial):
        action = Review(await reviews.guided_deal_id(asker.person, action.checksum))
    elif action.deal:
        await tables.result(action.deal)
    deal = await reviews.find(asker.person, action.deal)
    if not asker.place.private:
        await replies.lead_to_private(Review(action.deal))
        return
    await answer.send()  # other reviews may be queued before this one
    reviewed = await reviews.review(asker.person, deal)
    screen = review_screen(deal.id, reviewed)
    await focuses.move(replace(Focus.on_review(deal.id, reviewed), chat=asker.user, at=asker.now))
    # A result stays where it is, but the picture of a move that was tried again is replaced.
    await (replies.show(screen) if asker.request.photo else replies.post(screen))


@handles(TryAgain, private=True)
async def try_again(
    action: TryAgain, asker: Asker, reviews: Reviews, replies: Replies, answer: TapAnswer
) -> None:
    deal = await reviews.find(asker.person, action.deal)
    await answer.send()
    reviewed = await reviews.review(asker.person, deal)
    mistake = dict(enumerate(reviewed.costliest)).get(action.index)
    if mistake is None:
        await replies.show_position(
            review_screen(deal.id, reviewed), Focus.on_review(deal.id, reviewed)
        )
        return
    title, give_up = grades.retry_title(mistake), bool(action.give_up)
    attempt = await reviews.retry(mistake.view, mistake.played, action.choice, give_up=give_up)
    back = Review(deal.id).button(_("‹ Review"))
    play_on = PlayOnFrom(deal.id, mistake.turn).button(_("Play on from here"))
    screen = retry_screen(title, attempt, TryAgain(deal.id, action.index), back)
    focus = Focus(kind="retry", id=deal.id, index=action.index, turn=mistake.turn)
    await replies.show_position(screen.with_row(play_on), focus)


@handles(PlayOnFrom, private=True)
async def play_on_from(
    action: PlayOnFrom, asker: Asker, reviews: Reviews, tables: Tables, own_hand: OwnHand
) -> None:
    deal = await reviews.find(asker.person, action.deal)
    table = await tables.open_practice(asker.caller, deal, action.turn, asker.person.level)
    await own_hand.send(table)


@handles(NextDrill, TryDrill, private=True)
async def try_drill(
    action: NextDrill | TryDrill,
    asker: Asker,
    learners: Learners,
    exercises: Exercises,
    replies: Replies,
) -> None:
    learner = await learners.get(asker.user)
    if isinstance(action, NextDrill):
        due = learner.due_drills(asker.now)
        action = TryDrill(due[0].id if due else "")
    drill = learner.drill(action.drill)
    if drill is None:
        await replies.show(Screen.of([_(NO_DRILL)], [Start().button(_("What next?"), "primary")]))
        return
    give_up = bool(action.give_up)
    attempt = await exercises.try_drill(asker.person, drill, action.choice, give_up=give_up)
    learner = await learners.get(asker.user)
    if learner.due_drills(asker.now) and attempt.answer:
        onward = NextDrill().button(_("Next ›"), "primary")
    else:
        onward = Start().button(_("What next?"))
    title, note = _("From one of your games"), when_again(learner.drill(drill.id))
    screen = retry_screen(title, attempt, TryDrill(drill.id), onward, note=note)
    await replies.show_position(screen, Focus(kind="drill", drill=drill))
