"""Reviews, which are each player's own and so go to the private chat."""

from tg_bot.chat.context import Context
from tg_bot.chat.features.review.actions import Review, TryAgain
from tg_bot.chat.features.review.screens import retry_screen, review_screen
from tg_bot.chat.routes import Command, handles
from tg_bot.learning.learner import Played
from tutor.review import SeatReview
from tutor.wording.language import N_


@handles(Review, Command("review", N_("How well did I play?"), 110), cost=4)
async def review(ctx: Context, action: Review) -> None:
    played = (await ctx.learners.get(ctx.caller.user)).find_deal(action.deal)
    if not ctx.place.private:
        await ctx.lead_to_private(Review(action.deal))
        return
    screen = review_screen(played.id, await reviewed(ctx, played))
    # A result stays where it is; a picture of a move being retried gives way.
    await (ctx.reply(screen) if ctx.request.photo else ctx.post(screen))


@handles(TryAgain, private=True)
async def try_again(ctx: Context, action: TryAgain) -> None:
    played = (await ctx.learners.get(ctx.user)).find_deal(action.deal)
    mistake = dict(enumerate((await reviewed(ctx, played)).costliest)).get(action.index)
    if mistake is None:
        await review(ctx, Review(played.id))
        return
    move = dict(enumerate(mistake.view.moves)).get(action.choice)
    tried = await ctx.searches.grade(mistake.view, move) if move else None
    await ctx.reply(retry_screen(played.id, action.index, mistake, tried))


async def reviewed(ctx: Context, played: Played) -> SeatReview:
    """Review a deal, and note its mistakes so that puzzles can work on them."""
    result = played.own_part(await ctx.searches.review(played.deal, played.seat))
    await ctx.learners.change(ctx.user, lambda learner: learner.after_review(played.id, result))
    return result
