"""From a request to its handler, and the one place where a refusal becomes an answer."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

from tg_bot import actions
from tg_bot.actions import Action
from tg_bot.chat.request import Kind, Request
from tg_bot.commands import commands
from tg_bot.errors import Refusal
from tg_bot.handlers import (
    hand,
    info,
    learning,
    membership,
    puzzles,
    reviews,
    seating,
    settings,
    solo,
    stats,
    turns,
)
from tg_bot.handlers.context import Context, Handler
from tg_bot.hosting import metrics
from tg_bot.migration import migrate
from tg_bot.services import Services
from tg_bot.state.allowance import TooFast
from tg_bot.state.room import Moved
from tg_bot.storage.store import STORE_ERRORS
from tutor.wording.language import _, speaking

log = logging.getLogger(__name__)

HANDLERS: dict[type[Action], Handler[Any]] = {
    actions.New: seating.new,
    actions.Join: seating.join,
    actions.Leave: seating.leave,
    actions.DealCards: seating.deal,
    actions.Rematch: seating.rematch,
    actions.AddComputer: seating.add_computer,
    actions.RemoveComputer: seating.remove_computer,
    actions.AllowHints: seating.allow_hints,
    actions.Opponents: solo.opponents,
    actions.Stop: seating.stop,
    actions.ShowTable: seating.show_table,
    actions.ShowHand: hand.show_hand,
    actions.ShowHint: hand.show_hint,
    actions.ShowOptions: hand.show_options,
    actions.ShowCounter: hand.show_counter,
    actions.SwitchRoute: hand.switch_route,
    actions.Play: turns.play_card,
    actions.AskCoachWhy: turns.ask_coach_why,
    actions.CoachedGame: solo.coached_game,
    actions.OpenTutorial: learning.open_tutorial,
    actions.TutorialAgain: learning.tutorial_again,
    actions.TutorialTap: learning.tutorial_tap,
    actions.TutorialHint: learning.tutorial_hint,
    actions.Lessons: learning.lesson_menu,
    actions.LessonTask: learning.lesson_task,
    actions.NextPuzzle: puzzles.next_puzzle,
    actions.OpenPuzzle: puzzles.open_puzzle,
    actions.PuzzleTry: puzzles.try_puzzle,
    actions.PuzzleAnswer: puzzles.show_answer,
    actions.Review: reviews.review,
    actions.TryAgain: reviews.try_again,
    actions.Settings: settings.settings,
    actions.OpenSettings: settings.open_settings,
    actions.Language: settings.language,
    actions.Stats: stats.stats,
    actions.OwnStats: stats.own_stats,
    actions.Forget: membership.forget,
    actions.Start: info.start,
    actions.More: info.more,
    actions.Help: info.show_help,
    actions.RulesPage: info.rules_page,
    actions.RulesAside: info.rules_aside,
    actions.ShowRecord: info.record,
}

EVENTS: dict[Kind, Callable[[Context], Awaitable[None]]] = {
    "added": membership.bot_added,
    "rights": membership.rights_changed,
    "left": membership.member_left,
    "migrated": membership.migrated,
}

# Against a person's allowance; anything else costs 1. A card is charged for only if it is refused.
COSTS: dict[type[Action], int] = {
    actions.Play: 0,
    actions.Review: 10,
    actions.Stats: 10,
    actions.OwnStats: 10,
    actions.ShowTable: 10,
    actions.Forget: 10,
}
GROUP_COMMAND_COST = 3

# The taps whose words end up in a public message.
PUBLIC = (
    actions.AddComputer,
    actions.Help,
    actions.Language,
    actions.More,
    actions.OpenSettings,
    actions.RulesPage,
    actions.Settings,
    actions.Stats,
    actions.Stop,
)


async def handle(request: Request, services: Services) -> None:
    """Raises only if the store fails, in which case the request is tried again."""
    person = await services.shelves.people.get(request.user)
    ctx = Context(request, person, services)
    try:
        await _answer(ctx)
    except Moved as moved:
        await migrate(services.shelves, moved.old, moved.new)
        ctx = Context(request, person, services, moved)
        await _answer(ctx)
    await ctx.finish()


async def _answer(ctx: Context) -> None:
    """In the group's language if the group will read the answer, and otherwise in the asker's."""
    request = ctx.request
    for_all = isinstance(actions.parse(request.data), PUBLIC) if request.tap else True
    with speaking(await ctx.chat_language() if for_all and not request.ephemeral else ctx.language):
        await _attempt(ctx)


async def _attempt(ctx: Context) -> None:
    request, outcome = ctx.request, "done"
    try:
        if event := EVENTS.get(request.kind):
            await event(ctx)
        elif action := _action(request):
            await _perform(ctx, action)
    except Refusal as refusal:
        outcome = "refused"
        await ctx.tell(str(refusal))
    except TooFast:
        # A command gets no reply: that would spend the budget that this protects.
        outcome, ctx.toast = "slowed", _("Not so fast! Wait a few seconds.")
    except (Moved, *STORE_ERRORS):
        raise
    except Exception:
        outcome = "failed"
        log.exception("Update %s failed.", request.id)
        await ctx.tell(_("Something went wrong on my side. Please try again."))
    metrics.REQUESTS.labels(request.kind, outcome).inc()


async def _perform(ctx: Context, action: Action) -> None:
    cost = COSTS.get(type(action), 1)
    if cost and not (ctx.request.tap or ctx.place.private):
        cost = max(cost, GROUP_COMMAND_COST)
    await ctx.charge(cost)
    await HANDLERS[type(action)](ctx, action)


def _action(request: Request) -> Action | None:
    if request.kind == "tap":
        if action := actions.parse(request.data):
            return action
        raise Refusal(_("That button no longer works. Send /help to see what does."))
    name, _space, argument = request.data.partition(" ")
    if name == "start" and argument:
        if not request.place.private:
            return None  # sent by the link that adds the bot, which has just said hello
        linked = actions.parse(argument)
        return linked if linked and linked.linkable else actions.Start()
    if command := commands().get(name):
        return command.action
    # In a group, an unknown command is probably another bot's.
    return actions.Help() if request.place.private else None
