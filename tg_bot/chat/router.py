"""From a request to its handler, and the one place where a refusal becomes an answer."""

import logging
from contextlib import suppress
from dataclasses import replace

from tg_bot.chat import actions, features
from tg_bot.chat.actions import Action
from tg_bot.chat.context import Context, WhichTable
from tg_bot.chat.delivery.failures import Undelivered
from tg_bot.chat.features.friends.screens import which_table
from tg_bot.chat.features.welcome.actions import Help, Start
from tg_bot.chat.request import Request
from tg_bot.chat.routes import EVENTS, ROUTES, command_action
from tg_bot.chat.screen import Screen
from tg_bot.chat.services import Services
from tg_bot.chat.state.allowance import TooFast
from tg_bot.chat.state.place import Place
from tg_bot.chat.views.migration import migrate
from tg_bot.errors import Refusal
from tg_bot.hosting import metrics
from tg_bot.storage.formats.parsing import NewerFormat
from tg_bot.storage.store import STORE_ERRORS
from tutor.wording.language import N_, _, speaking

log = logging.getLogger(__name__)

GROUP_COMMAND_COST = 3

features.load()


async def handle(request: Request, services: Services) -> None:
    """Raises only if the store fails, in which case the request is tried again."""
    try:
        request = await _followed(request, services)
        ctx = Context(request, await services.stored.people.get(request.user), services)
        with speaking(await _language(ctx)):
            outcome = await _attempt(ctx)
        await ctx.finish()
    except NewerFormat as error:
        log.error("%s was saved by a newer version, and is left as it is. Upgrade.", error)
        outcome = "refused"
        await _refuse_newer(request, services)
    metrics.REQUESTS.labels(request.kind, outcome).inc()


async def _followed(request: Request, services: Services) -> Request:
    """The request as if made in the supergroup that its group has become, if it has."""
    place = request.place
    if place.basic_group and (new := (await services.stored.rooms.get(place)).moved_to):
        await migrate(services, place.chat, new)
        return replace(request, place=Place(new), message=0, ephemeral=0, photo=False)
    return request


async def _language(ctx: Context) -> str:
    """The group's if the group will read the answer, and otherwise the asker's."""
    request = ctx.request
    action = actions.parse(request.data)
    for_all = (action and ROUTES[type(action)].public) if request.tap else True
    return await ctx.chat_language() if for_all and not request.ephemeral else ctx.language


async def _attempt(ctx: Context) -> str:
    """Returns the outcome, for the metrics."""
    try:
        if event := EVENTS.get(ctx.request.kind):
            await event(ctx)
        elif action := _action(ctx.request):
            await _perform(ctx, action)
    except WhichTable as doubt:
        await ctx.reply(which_table(doubt.action, doubt.tables, ctx.user))
    except Refusal as refusal:
        await ctx.say(str(refusal))
        return "refused"
    except TooFast:
        # A command gets no reply: that would spend the budget that this protects.
        ctx.toast = _("Not so fast! Wait a few seconds.")
        return "slowed"
    except (NewerFormat, *STORE_ERRORS):
        raise
    except Exception:
        log.exception("Update %s failed.", ctx.request.id)
        await ctx.say(_("Something went wrong on my side. Please try again."))
        return "failed"
    return "done"


async def _perform(ctx: Context, action: Action) -> None:
    route, typed_in_group = ROUTES[type(action)], not (ctx.request.tap or ctx.place.private)
    await ctx.charge(max(route.cost, GROUP_COMMAND_COST) if typed_in_group else route.cost)
    if route.private and not ctx.place.private:
        await ctx.lead_to_private(action)
    else:
        await route.handler(ctx, action)


def _action(request: Request) -> Action | None:
    if request.kind == "tap":
        if action := actions.parse(request.data):
            return action
        raise Refusal(N_("That button no longer works. Send /help to see what does."))
    name, _space, argument = request.data.partition(" ")
    if name == "start" and argument:
        if not request.place.private:
            return None  # sent by the link that adds the bot, which has just said hello
        linked = actions.parse(argument)
        return linked if linked and linked.linkable else Start()
    # In a group, an unknown command is probably another bot's.
    return command_action(name) or (Help() if request.place.private else None)


async def _refuse_newer(request: Request, services: Services) -> None:
    """Said directly, since the room that would queue it may be the document in question."""
    with speaking(request.language):
        text = _(
            "A newer version of this bot saved that, so I left it alone. Ask the host to upgrade."
        )
    if request.tap:
        await services.messenger.answer(request.tap, text, alert=True)
    elif request.kind in ("command", "text"):
        with suppress(Undelivered, NewerFormat):
            await services.messenger.send(request.place, Screen.of([text]))
