"""Reviews, which are each player's own and so go to the private chat."""

from tg_bot.actions import Review, TryAgain
from tg_bot.handlers.context import Context, in_private
from tg_bot.screens.review import retry_screen, review_screen
from tg_bot.state.learner import Played
from tutor.review import SeatReview


async def review(ctx: Context, action: Review) -> None:
    ctx.check_identified()
    played = (await ctx.learners.get(ctx.user)).find_deal(action.deal)
    if not ctx.place.private:
        await ctx.lead_to_private(Review(action.deal))
        return
    screen = review_screen(played.id, await reviewed(ctx, played))
    # A result stays where it is; a picture of a move being retried gives way.
    await (ctx.show(screen) if ctx.request.photo else ctx.post(screen))


@in_private
async def try_again(ctx: Context, action: TryAgain) -> None:
    played = (await ctx.learners.get(ctx.user)).find_deal(action.deal)
    mistake = dict(enumerate((await reviewed(ctx, played)).costliest)).get(action.index)
    if mistake is None:
        await review(ctx, Review(played.id))
        return
    move = dict(enumerate(mistake.view.moves)).get(action.choice)
    tried = await ctx.thinker.grade(mistake.view, move) if move else None
    await ctx.show(retry_screen(played.id, action.index, mistake, tried))


async def reviewed(ctx: Context, played: Played) -> SeatReview:
    """Review a deal, and note its mistakes so that puzzles can work on them."""
    result = played.own_part(await ctx.thinker.review(played.deal, played.seat))
    await ctx.learners.change(ctx.user, lambda learner: learner.after_review(played.id, result))
    return result
