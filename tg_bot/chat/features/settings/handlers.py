"""A chat's settings, and languages."""

from dataclasses import replace
from functools import partial

from tg_bot.chat.context import Context
from tg_bot.chat.features.settings import choices, screens
from tg_bot.chat.features.settings.actions import Language, OpenSettings, ShowSettings
from tg_bot.chat.menus import menu
from tg_bot.chat.routes import Command, handles
from tg_bot.chat.state.chat import Chat
from tg_bot.chat.state.hand import Hand
from tg_bot.tables.table import Table
from tutor.wording.language import LANGUAGES, N_, nearest, speaking


@handles(ShowSettings, Command("settings", N_("How this chat plays"), 170), public=True)
async def settings(ctx: Context, action: ShowSettings) -> None:
    name, options = action.name, (await ctx.stored.chats.get(ctx.place.chat)).options
    if name in choices.everything(options):
        if action.choice < 0:
            await ctx.reply(screens.setting(name, options))
            return
        options = (await _choose(ctx, action)).options
    if name == screens.HOUSE_MENU or name in choices.house(options):
        await ctx.reply(screens.house_menu(options))
    else:
        await ctx.reply(screens.menu(options, private=ctx.place.private))


@handles(OpenSettings, public=True)
async def open_settings(ctx: Context, action: OpenSettings) -> None:
    """From a message that must stay as it is."""
    options = (await ctx.stored.chats.get(ctx.place.chat)).options
    await ctx.post(screens.menu(options, private=ctx.place.private))


async def _choose(ctx: Context, action: ShowSettings) -> Chat:
    def choose(chat: Chat) -> Chat:
        offered = dict(enumerate(choices.everything(chat.options)[action.name].choices.values()))
        return replace(chat, options=offered.get(action.choice, chat.options))

    chat = await ctx.stored.chats.change(ctx.place.chat, choose)
    for table in await _lobbies(ctx):
        # The lobby has its own switch for hints.
        hints = (chat.options if action.name == "hints" else table.options).hints
        await ctx.tables.set_options(table.id, replace(chat.options, hints=hints))
    return chat


async def _lobbies(ctx: Context) -> list[Table]:
    """Those that play by this chat's settings."""
    if not ctx.place.private:
        return [table for table in [await ctx.table_here()] if table.in_lobby]
    own = await ctx.tables.records.tables_of(ctx.user)
    return [table for table in own if table.invitation and table.opener == ctx.user]


@handles(Language, Command("language", N_("Language"), 160), public=True)
async def language(ctx: Context, action: Language) -> None:
    """A group's own language or, in private, the person's."""
    private = ctx.place.private
    chosen = ctx.person.language if private else await ctx.chat_language()
    spoken = chosen or ctx.language
    if action.code in LANGUAGES or (private and action.code == "auto"):
        chosen = action.code if action.code in LANGUAGES else ""
        spoken = chosen or nearest(ctx.request.language)
        await (_set_own(ctx, chosen, spoken) if private else _set_groups(ctx, chosen))
        ctx.chores.append(
            partial(ctx.messenger.set_menu, ctx.place.chat, menu(spoken, private=private))
        )
    with speaking(spoken):
        await ctx.reply(screens.languages(chosen, private=private))


async def _set_groups(ctx: Context, language: str) -> None:
    await ctx.change_room(lambda room: replace(room, language=language))
    await ctx.stored.chats.change(ctx.place.chat, lambda chat: replace(chat, language=language))


async def _set_own(ctx: Context, chosen: str, spoken: str) -> None:
    await ctx.stored.people.change(ctx.user, partial(replace, language=chosen))
    ctx.language = spoken
    for table in await ctx.tables.records.tables_of(ctx.user):
        await ctx.change_hand(table, Hand.woken)
