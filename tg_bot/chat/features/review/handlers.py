"""Reviews, which are each player's own and so go to the private chat."""

from contextlib import suppress

from engine import Move, View
from tg_bot.chat.context import Context
from tg_bot.chat.features.review.actions import Review, TryAgain
from tg_bot.chat.features.review.screens import Retry, own_turn, retry_screen, review_screen
from tg_bot.chat.routes import Command, handles
from tg_bot.errors import Refusal
from tg_bot.learning.learner import Learner
from tg_bot.learning.played import Played
from tutor.review import SeatReview
from tutor.wording.language import N_, _


@handles(Review, Command("review", N_("How well did I play?"), 110), cost=4)
async def review(ctx: Context, action: Review) -> None:
    await ctx.tables.records.file_now(action.deal)
    played = (await own_learner(ctx)).find_deal(action.deal)
    if not ctx.place.private:
        await ctx.lead_to_private(Review(action.deal))
        return
    screen = review_screen(played.id, await _reviewed_for_tap(ctx, played))
    # A result stays where it is; a picture of a move being retried gives way.
    await (ctx.reply(screen) if ctx.request.photo else ctx.post(screen))


@handles(TryAgain, private=True)
async def try_again(ctx: Context, action: TryAgain) -> None:
    played = (await ctx.learners.get(ctx.user)).find_deal(action.deal)
    mistake = dict(enumerate((await _reviewed_for_tap(ctx, played)).costliest)).get(action.index)
    if mistake is None:
        await review(ctx, Review(played.id))
        return
    view = mistake.view
    title = _("Turn {turn} again").format(turn=own_turn(mistake) + 1)
    attempt = await attempted(
        ctx, view, mistake.played, action.choice, give_up=bool(action.give_up)
    )
    back = [Review(played.id).button(_("‹ Review"))]
    await ctx.reply(retry_screen(title, attempt, TryAgain(played.id, action.index), back))


async def attempted(ctx: Context, view: View, played: Move, choice: int, *, give_up: bool) -> Retry:
    """Any nearly best move passes."""
    tried = dict(enumerate(view.moves)).get(choice)
    right = bool(tried and tried != played and (await ctx.searches.grade(view, tried)).passes)
    return Retry(await ctx.searches.advice(view), played, tried, right, give_up)


async def review_lately(ctx: Context, most: int) -> None:
    """Grading costs far more than playing, so it waits until someone comes to learn."""
    deals = (await own_learner(ctx)).deals
    for played in [each for each in deals if not each.reviewed][-most:]:
        with suppress(Refusal):  # a damaged deal
            await ctx.tables.review(ctx.user, played)


async def own_learner(ctx: Context) -> Learner:
    """The first release kept no record of a finished tutorial's deal, so that is added here."""
    return await ctx.learners.change(
        ctx.caller.user, lambda each: each if each.deals else each.after_tutorial(each.tutorial)
    )


async def _reviewed_for_tap(ctx: Context, played: Played) -> SeatReview:
    """The tap is answered first, as a review may have a queue before it."""
    played.deal  # noqa: B018 (the answer must be able to say that the record is damaged)
    await ctx.answer()
    return await ctx.tables.review(ctx.user, played)
