"""From a request to its handler, and the one place where a refusal becomes an answer."""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from tg_bot.chat import actions, features
from tg_bot.chat.actions import Action, AtTable, ForGroup
from tg_bot.chat.admission import check_admitted
from tg_bot.chat.context import Context, WhichTable
from tg_bot.chat.delivery.failures import Undelivered
from tg_bot.chat.delivery.secret_sender import answering
from tg_bot.chat.features.ask.listening import asked
from tg_bot.chat.features.friends.screens import which_table
from tg_bot.chat.features.lobby.handlers import remove_if_stray
from tg_bot.chat.features.welcome.actions import Start
from tg_bot.chat.request import Request
from tg_bot.chat.routes import EVENTS, ROUTES, command_action
from tg_bot.chat.screen import Screen
from tg_bot.chat.services import Services
from tg_bot.chat.state.allowance import TooFast
from tg_bot.chat.state.person import Person
from tg_bot.chat.state.place import Place
from tg_bot.chat.views.migration import migrate
from tg_bot.errors import Refusal
from tg_bot.hosting import metrics
from tg_bot.storage.formats.parsing import NewerFormat
from tg_bot.storage.store import STORE_ERRORS
from tutor.wording.language import N_, _, nearest, speaking, spoken

log = logging.getLogger(__name__)

PUBLIC_COMMAND_COST = 6
VISIT = 3600  # how long a group's menu works in the private chat

features.load()


async def handle(request: Request, services: Services) -> None:
    """Raises only if the store fails, in which case the request is tried again."""
    try:
        request = await _followed(request, services)
        person = await _person(request, services)
        if person.pending and request.place.private and request.data == "start":
            request = replace(request, data=f"start {person.pending}")
            await services.stored.people.change(request.user, partial(replace, pending=""))
        ctx = Context(request, person, services)
        # What a whole group may read is in its language. All else is in the asker's.
        for_all = not (request.tap or request.ephemeral)
        with speaking(await ctx.chat_language() if for_all else ctx.language):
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


async def _person(request: Request, services: Services) -> Person:
    """Notes the language that Telegram gives, for the updates that come with none."""
    people = services.stored.known_people
    person, language = await people.get(request.user), request.language
    speaks = request.kind in ("tap", "command", "text") and not request.anonymous
    if speaks and language and nearest(language) != nearest(person.heard):
        return await people.change(request.user, partial(replace, heard=language))
    return person


async def _attempt(ctx: Context) -> str:
    """Returns the outcome, for the metrics."""
    try:
        if event := EVENTS.get(ctx.request.kind):
            await event(ctx)
        elif action := _action(ctx.request):
            await _perform(ctx, action)
    except WhichTable as doubt:
        await ctx.reply(which_table(doubt.action, doubt.tables, ctx.user), aside=True)
    except Refusal as refusal:
        with speaking(ctx.language or spoken()):
            await ctx.say(str(refusal))
        return "refused"
    except TooFast:
        # Commands are told only once: more would spend the budget that this protects.
        with suppress(TooFast), speaking(ctx.language or spoken()):
            if not ctx.request.tap:
                await ctx.change_allowance(lambda each: each.warned(ctx.now))
            await ctx.say(_("Not so fast! Wait a few seconds."))
        return "slowed"
    except (NewerFormat, *STORE_ERRORS):
        raise
    except Exception:
        log.exception("Update %s failed.", ctx.request.id)
        await ctx.say(_("Something went wrong on my side. Please try again."))
        return "failed"
    return "done"


async def _perform(ctx: Context, action: Action) -> None:
    request = ctx.request
    if isinstance(action, ForGroup):
        ctx.about, action = Place(action.chat, action.topic), action.action
        visiting = ctx.person.visit == str(ctx.about) and ctx.now < ctx.person.visit_at + VISIT
        if not (visiting and ctx.place.private) or isinstance(action, ForGroup):
            raise Refusal(N_("That menu is out of date. Open it again in the group."))
    route, ctx.action = ROUTES[type(action)], action
    public = not (request.tap or request.ephemeral or ctx.place.private)
    await ctx.charge(max(route.cost, PUBLIC_COMMAND_COST) if public else route.cost)
    await check_admitted(ctx)
    if route.private and not ctx.place.private:
        await ctx.lead_to_private(action)
        return
    if route.private:
        ctx.about = ctx.place
    if isinstance(action, AtTable) and request.tap and request.message and ctx.place.chat < 0:
        ctx.chores.append(partial(remove_if_stray, ctx, action))
    await route.handler(ctx, action)


def _action(request: Request) -> Action | None:
    if request.kind == "tap":
        if action := actions.parse(request.data):
            return action
        raise Refusal(N_("That button no longer works. Send /help to see what does."))
    if asking := asked(request):
        return asking
    if request.kind == "text":
        return None
    name, _space, argument = request.data.partition(" ")
    if name == "start" and argument:
        if not request.place.private:
            return None  # sent by the link that adds the bot, which has just said hello
        linked = actions.parse(argument)
        inner = linked.action if isinstance(linked, ForGroup) else linked
        return linked if linked and inner and inner.linkable else Start()
    # In a group, an unknown command is probably another bot's.
    if (action := command_action(name)) or not request.place.private:
        return action
    raise Refusal(N_("I do not know that command. Send /help, or just ask me."))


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
            await services.messenger.send(request.place, Screen.of([text]), answering(request))
