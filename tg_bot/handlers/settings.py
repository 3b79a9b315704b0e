"""A chat's settings, and languages."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from tg_bot.actions import Language, OpenSettings, Settings
from tg_bot.handlers.context import Context
from tg_bot.screens import choices
from tg_bot.screens import settings as screens
from tg_bot.state.chat import Chat
from tg_bot.state.room import Moved, Room
from tutor.wording.language import LANGUAGES, nearest, speaking


async def settings(ctx: Context, action: Settings) -> None:
    name, options = action.name, (await ctx.chats.get(ctx.place.chat)).options
    if name in choices.everything(options):
        if action.choice < 0:
            await ctx.show(screens.setting(name, options))
            return
        options = (await _choose(ctx, action)).options
    if name == screens.HOUSE_MENU or name in choices.house(options):
        await ctx.show(screens.house_menu(options))
    else:
        await ctx.show(screens.menu(options, private=ctx.place.private))


async def open_settings(ctx: Context, action: OpenSettings) -> None:
    """From a message that must stay as it is."""
    options = (await ctx.chats.get(ctx.place.chat)).options
    await ctx.post(screens.menu(options, private=ctx.place.private))


async def _choose(ctx: Context, action: Settings) -> Chat:
    def choose(chat: Chat) -> Chat:
        offered = dict(enumerate(choices.everything(chat.options)[action.name].choices.values()))
        return replace(chat, options=offered.get(action.choice, chat.options))

    def update_lobby(room: Room) -> Room:
        table = room.table
        if not (table and table.in_lobby):
            return room
        switched = None if action.name == "hints" else table.hints_switched
        return room.with_table(replace(table, options=chat.options, hints_switched=switched))

    (await ctx.rooms.get(ctx.place)).check_not_moved()
    chat = await ctx.chats.change(ctx.place.chat, choose)
    await ctx.change_room(ctx.place, update_lobby)
    return chat


async def language(ctx: Context, action: Language) -> None:
    """A group's own language or, in private, the person's."""
    private = ctx.place.private
    chosen = ctx.person.language if private else await ctx.chat_language()
    spoken = chosen or ctx.language
    if action.code in LANGUAGES or (private and action.code == "auto"):
        chosen = action.code if action.code in LANGUAGES else ""
        spoken = chosen or nearest(ctx.request.language)
        await (_set_own(ctx, chosen, spoken) if private else _set_groups(ctx, chosen))
        ctx.chores.append(partial(ctx.messenger.set_menu, ctx.place.chat, spoken))
    with speaking(spoken):
        await ctx.show(screens.languages(chosen, private=private))


async def _set_groups(ctx: Context, language: str) -> None:
    await ctx.change_room(ctx.place, lambda room: replace(room, language=language))
    await ctx.chats.change(ctx.place.chat, lambda chat: replace(chat, language=language))


async def _set_own(ctx: Context, chosen: str, spoken: str) -> None:
    def translate_hand(room: Room) -> Room:
        window = room.windows.get(ctx.user)
        return room.with_window(ctx.user, window and replace(window, language=spoken))

    person = await ctx.people.change(ctx.user, lambda person: replace(person, language=chosen))
    for place in person.places:
        with suppress(Moved):
            await ctx.change_room(place, translate_hand)
