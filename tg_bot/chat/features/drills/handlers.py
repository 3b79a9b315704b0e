"""Setting a drill, and deciding when it comes back."""

from engine import Move
from tg_bot.chat.context import Context
from tg_bot.chat.features.drills.actions import NextDrill, TryDrill
from tg_bot.chat.features.review.handlers import attempted
from tg_bot.chat.features.review.screens import retry_screen
from tg_bot.chat.features.welcome.actions import Start
from tg_bot.chat.routes import handles
from tg_bot.chat.screen import Screen
from tg_bot.learning.learner import Learner
from tg_bot.learning.played import Drill
from tutor.wording.language import _


@handles(NextDrill, private=True)
async def next_drill(ctx: Context, action: NextDrill) -> None:
    due = (await ctx.learners.get(ctx.user)).due_drills(ctx.now)
    await try_drill(ctx, TryDrill(due[0].id if due else ""))


@handles(TryDrill, private=True)
async def try_drill(ctx: Context, action: TryDrill) -> None:
    learner = await ctx.learners.get(ctx.user)
    drill = _find(learner, action.drill)
    if drill is None:
        text = _("None of your own moves is waiting to be tried again.")
        await ctx.reply(Screen.of([text], [Start().button(_("What next?"), "primary")]))
        return
    played, give_up = Move.parse(drill.played), bool(action.give_up)
    attempt = await attempted(ctx, drill.view, played, action.choice, give_up=give_up)
    if attempt.tried or give_up:
        learner = await ctx.learners.change(
            ctx.user,
            lambda each: each.after_drill(drill.id, ctx.now, right=attempt.right).active(ctx.now),
        )
    if learner.due_drills(ctx.now) and (attempt.right or give_up):
        onward = NextDrill().button(_("Next ›"), "primary")
    else:
        onward = Start().button(_("What next?"))
    title, note = _("From one of your games"), _when_again(_find(learner, drill.id))
    await ctx.reply(retry_screen(title, attempt, TryDrill(drill.id), [onward], note=note))


def _find(learner: Learner, drill_id: str) -> Drill | None:
    return next((drill for drill in learner.drills if drill.id == drill_id), None)


def _when_again(drill: Drill | None) -> str:
    if drill is None:
        return _("You have learnt this one, so it will not come back.")
    return (
        _("This one comes back in ten minutes."),
        _("This one comes back tomorrow."),
        _("This one comes back in four days."),
    )[drill.passed]
