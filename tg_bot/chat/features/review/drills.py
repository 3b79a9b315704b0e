"""Setting a drill, and deciding when it comes back."""

from engine import Move
from tg_bot.chat.actions.learning import NextDrill, TryDrill
from tg_bot.chat.actions.menus import Start
from tg_bot.chat.features.review.retries import attempted
from tg_bot.chat.features.review.screens import retry_screen
from tg_bot.chat.flows import Asker, Replies
from tg_bot.chat.routes import handles
from tg_bot.chat.screen import Screen
from tg_bot.results.drill import Drill
from tg_bot.results.learner import Learner, Learners
from tg_bot.searches import SearchPool
from tutor.wording.language import _


@handles(NextDrill, private=True)
async def next_drill(
    asker: Asker, learners: Learners, searches: SearchPool, replies: Replies
) -> None:
    due = (await learners.get(asker.user)).due_drills(asker.now)
    await try_drill(TryDrill(due[0].id if due else ""), asker, learners, searches, replies)


@handles(TryDrill, private=True)
async def try_drill(
    action: TryDrill, asker: Asker, learners: Learners, searches: SearchPool, replies: Replies
) -> None:
    learner = await learners.get(asker.user)
    drill = _find(learner, action.drill)
    if drill is None:
        text = _("None of your own moves is waiting to be tried again.")
        await replies.show(Screen.of([text], [Start().button(_("What next?"), "primary")]))
        return
    played, give_up = Move.parse(drill.played), bool(action.give_up)
    attempt = await attempted(searches, drill.view, played, action.choice, give_up=give_up)
    if attempt.tried or give_up:
        learner = await learners.change(
            asker.user,
            lambda each: each.after_drill(drill.id, asker.now, right=attempt.right).active(
                asker.today
            ),
        )
    if learner.due_drills(asker.now) and (attempt.right or give_up):
        onward = NextDrill().button(_("Next ›"), "primary")
    else:
        onward = Start().button(_("What next?"))
    title, note = _("From one of your games"), _when_again(_find(learner, drill.id))
    await replies.show(retry_screen(title, attempt, TryDrill(drill.id), [onward], note=note))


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
