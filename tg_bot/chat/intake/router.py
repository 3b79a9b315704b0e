"""From a request to its handler, and the one place where a refusal becomes an answer."""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from tg_bot.chat import features
from tg_bot.chat.actions.ask import Ask
from tg_bot.chat.actions.base import Action, AtTable, ForGroup, parse
from tg_bot.chat.actions.commands import COMMANDS
from tg_bot.chat.actions.menus import OutdatedButton, Start, UnknownCommand
from tg_bot.chat.delivery.failures import Undelivered
from tg_bot.chat.delivery.messenger import Messenger
from tg_bot.chat.delivery.secret_sender import sender_for
from tg_bot.chat.flows import Asker, Here, Replies, TapAnswer
from tg_bot.chat.flows.asker import RateLimit
from tg_bot.chat.flows.here import WhichTable
from tg_bot.chat.intake.admission import admit
from tg_bot.chat.place import Place
from tg_bot.chat.request import Request
from tg_bot.chat.routes import EVENTS, ROUTES
from tg_bot.chat.screen import Screen
from tg_bot.chat.screens.prompts import which_table
from tg_bot.chat.state.allowance import TooFast
from tg_bot.chat.state.room import Post, Rooms
from tg_bot.chat.views.migration import GroupMover
from tg_bot.chat.views.signs_of_life import SignsOfLife
from tg_bot.errors import FAILED, SAVED_BY_NEWER, Refusal
from tg_bot.hosting import metrics
from tg_bot.hosting.clock import SteadyClock
from tg_bot.people import Chat, Chats, People
from tg_bot.people.person import SEEN
from tg_bot.storage.formats.envelope import NewerFormat
from tg_bot.storage.store import STORE_ERRORS
from tg_bot.wiring import Supplier
from tutor.wording.language import N_, _, nearest, speaking, spoken

log = logging.getLogger(__name__)

MENU_LIFETIME = 3600  # how long a group's menu works in the private chat

features.load()


@dataclass(frozen=True)
class Router:
    supplier: Supplier
    people: People
    rooms: Rooms
    mover: GroupMover
    signs_of_life: SignsOfLife
    messenger: Messenger
    chats: Chats
    clock: SteadyClock

    async def handle(self, request: Request) -> None:
        """Raises only if the store fails, in which case the request is tried again."""
        try:
            asker = await self._asker(await self._after_any_move(request))
            supplier = self.supplier.given({Asker: asker, Request: asker.request})
            # What a whole group may read is in its language. All else is in the asker's.
            for_all = not (request.tap or request.ephemeral)
            with speaking(await supplier.get(Here).language() if for_all else asker.language):
                outcome = await supplier.call(_attempt)
            await supplier.get(TapAnswer).finish()
        except NewerFormat as error:
            log.error("%s was saved by a newer version, and is left as it is. Upgrade.", error)
            outcome = "refused"
            await self._refuse_newer(request)
        metrics.REQUESTS.labels(request.kind, outcome).inc()

    async def _after_any_move(self, request: Request) -> Request:
        """If its group has become a supergroup, the request as if it had been made there."""
        place = request.place
        if place.basic_group and (new := (await self.rooms.get(place)).migration.moved_to):
            await self.mover.move(place.chat, new)
            return replace(request, place=Place(new), message=0, ephemeral=0, photo=False)
        return request

    async def _asker(self, request: Request) -> Asker:
        person = await self.people.get(request.user)
        await self.signs_of_life.note(request, person)
        resumed = person.after_start and request.place.private and request.data == "start"
        if resumed:
            request = replace(request, data=f"start {person.after_start}")
        asker = Asker(request, person, self.people, self.clock, request.place, _action_of(request))
        if request.kind in ("tap", "command", "text") and not request.anonymous:
            await self._update_person(asker)
        if resumed:
            await asker.remember(after_start="")
        return asker

    async def _update_person(self, asker: Asker) -> None:
        """A request shows a person's present language and name, and that they are in its group."""
        request, person = asker.request, asker.person
        if request.language and nearest(request.language) != nearest(person.telegram_language):
            await asker.remember(telegram_language=request.language)
        if person.id and not (request.place.private or request.in_menu):
            present = partial(Chat.with_member, person=person.id, present=True)
            await self.chats.change(request.place.chat, present)
        if request.tap and request.ephemeral and person.ephemerals != SEEN:
            await asker.remember(ephemerals=SEEN)
        if person.id and request.name not in ("", person.name):
            await asker.remember(name=request.name)

    async def _refuse_newer(self, request: Request) -> None:
        """Sent directly, since the room that would queue it may be the newer document."""
        with speaking(request.language):
            text = _(SAVED_BY_NEWER)
        if request.tap:
            await self.messenger.answer(request.tap, text, alert=True)
        elif request.kind in ("command", "text"):
            with suppress(Undelivered, NewerFormat):
                await self.messenger.send(request.place, Screen.of([text]), sender_for(request))


def _action_of(request: Request) -> Action | None:
    """Reads none of what was typed after a command: that must wait until it has been paid for."""
    if request.kind == "tap":
        return parse(request.data) or OutdatedButton()
    name = request.data.partition(" ")[0]
    if request.kind == "text" or (name == "hint" and request.text):
        return Ask()
    if name == "start" and request.text:
        if not request.place.private:
            return None  # sent by the link that adds the bot, which has just said hello
        linked = parse(request.text)
        inner = linked.action if isinstance(linked, ForGroup) else linked
        return linked if inner and inner.linkable else Start()
    if name in COMMANDS:
        return COMMANDS[name].action
    return None if request.public else UnknownCommand()  # in public, it is another bot's


async def _attempt(asker: Asker, replies: Replies, limit: RateLimit, supplier: Supplier) -> str:
    """Returns the outcome, for the metrics."""
    try:
        if event := EVENTS.get(asker.request.kind):
            await supplier.call(event)
        elif asker.action:
            await _perform(asker, asker.action, supplier)
    except WhichTable as doubt:
        await replies.show(
            which_table(doubt.action, doubt.tables, asker.user), passing=True, aside=True
        )
    except Refusal as refusal:
        with speaking(asker.language or spoken()):
            await replies.say(str(refusal))
        return "refused"
    except TooFast:
        # Commands are told only once, as more answers would spend the budget that this protects.
        with suppress(TooFast), speaking(asker.language or spoken()):
            if not asker.request.tap:
                await limit.note_warning()
            await replies.say(_("Not so fast! Wait a few seconds."))
        return "slowed"
    except (NewerFormat, *STORE_ERRORS):
        raise
    except Exception:
        log.exception("Update %s failed.", asker.request.id)
        await replies.say(_(FAILED))
        return "failed"
    return "done"


async def _perform(asker: Asker, asked: Action, supplier: Supplier) -> None:
    request = asker.request
    action = asked.action if isinstance(asked, ForGroup) else asked
    route = ROUTES.get(type(action), ROUTES[OutdatedButton])
    if not await supplier.call(admit, cost=route.cost):
        return
    if isinstance(asked, ForGroup):
        group = _menus_group(asker, asked)
        asker.about, asker.action = asker.place if route.private else group, action
    if route.private and not request.place.private:
        await supplier.get(Replies).lead_to_private(action)
        return
    if isinstance(action, AtTable) and request.tap and request.message and request.place.chat < 0:
        tidy = partial(_remove_if_stray, supplier.get(Here), request, action)
        supplier.get(TapAnswer).meanwhile(tidy)
    await supplier.call(route.handler, action=action)


def _menus_group(asker: Asker, asked: ForGroup) -> Place:
    group, person = Place(asked.chat, asked.topic), asker.person
    current = person.menu_group == str(group) and asker.now < person.menu_opened_at + MENU_LIFETIME
    if not (current and asker.place.private):
        raise Refusal(N_("That menu is out of date. Open it again in the group."))
    return group


async def _remove_if_stray(here: Here, request: Request, action: AtTable) -> None:
    """A send whose reply was lost can leave a copy of a table, which goes once it is tapped."""
    room, tapped = await here.room(), request.message
    for slot in room.slots:
        known = (each.message for each in (slot.reminder, slot.notice, *room.outbox.prompts))
        # An earlier deal's result is no stray, and nor is another table's message.
        if action.deal == slot.shown.deal and tapped < slot.shown.message and tapped not in known:
            await here.change_room(lambda room: room.posting(Post(None, tapped)))
