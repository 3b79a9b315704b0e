"""A chat's settings, and languages."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tg_bot.chat.context import Context
from tg_bot.chat.features.settings import choices, screens
from tg_bot.chat.features.settings.actions import Language, OpenSettings, ShowSettings
from tg_bot.chat.menus import menu
from tg_bot.chat.routes import Command, handles
from tg_bot.chat.state.chat import Chat
from tg_bot.chat.state.hand import Hand
from tg_bot.errors import Refusal
from tg_bot.tables.options import Options
from tg_bot.tables.table import Table
from tutor.wording.language import LANGUAGES, N_, nearest, speaking


@handles(ShowSettings, Command("settings", N_("How this chat plays"), 170, ephemeral=True))
async def settings(ctx: Context, action: ShowSettings) -> None:
    name, chat = action.name, await ctx.stored.chats.get(ctx.about.chat)
    chosen = action.choice if ctx.request.tap else -1
    if name == screens.ADMINS and chosen >= 0:
        if not (await ctx.with_rights(ctx.about.chat)).admin:
            raise Refusal(N_("Only an admin can change that."))
        chat = await ctx.stored.chats.change(chat.id, partial(replace, admins_only=bool(chosen)))
    elif name in choices.everything(chat.options):
        if chosen < 0:
            await ctx.reply_privately(screens.setting(name, chat.options))
            return
        chat = await change_options(ctx, partial(_chosen, action), hints=name == "hints")
    if name == screens.HOUSE_MENU or name in choices.house(chat.options):
        await ctx.reply_privately(screens.house_menu(chat.options))
    else:
        await ctx.reply_privately(screens.menu(chat))


@handles(OpenSettings)
async def open_settings(ctx: Context, action: OpenSettings) -> None:
    """From a message that must stay as it is."""
    await ctx.reply_privately(screens.menu(await ctx.stored.chats.get(ctx.about.chat)), aside=True)


async def check_may_change(ctx: Context) -> None:
    """While a table is open, only its players and admins may change a group's settings."""
    if ctx.about.private:
        return
    chat = await ctx.stored.chats.get(ctx.about.chat)
    live = [table for table in await _tables(ctx, chat) if table.live]
    playing = not live or any(table.seats_user(ctx.user) for table in live)
    if (playing and not chat.admins_only) or (await ctx.with_rights(chat.id)).admin:
        return
    if chat.admins_only:
        raise Refusal(N_("Only an admin can change that."))
    raise Refusal(N_("While a table is open, only its players and admins can change that."))


async def change_options(
    ctx: Context, change: Callable[[Options], Options], *, hints: bool = False
) -> Chat:
    """Change the chat's options, and its lobbies'. Those keep their own choice of `hints` unless
    that is what has changed."""
    await check_may_change(ctx)
    chat = await ctx.stored.chats.change(
        ctx.about.chat, lambda chat: replace(chat, options=change(chat.options))
    )
    for table in await _tables(ctx, chat):
        allowed = (chat.options if hints else table.options).hints
        await ctx.tables.set_options(table.id, replace(chat.options, hints=allowed))
    return chat


def _chosen(action: ShowSettings, options: Options) -> Options:
    offered = choices.everything(options)[action.name].choices
    if action.choice >= len(offered):
        return options
    if made := offered[action.choice].made:
        return made
    raise Refusal(N_("That does not go with the other house rules here."))


async def _tables(ctx: Context, chat: Chat) -> list[Table]:
    """Those that play by this chat's settings."""
    if ctx.about.private:
        own = await ctx.tables.records.tables_of(ctx.user)
        return [table for table in own if table.invitation and table.opener == ctx.user]
    rooms = [await ctx.stored.rooms.get(place) for place in {ctx.about, *chat.places}]
    return [await ctx.tables.get(room.table) for room in rooms if room.table]


@handles(Language, Command("language", N_("Language"), 160, ephemeral=True))
async def language(ctx: Context, action: Language) -> None:
    """A group's own language or, in private, the person's."""
    private, code = ctx.about.private, action.code if ctx.request.tap else ""
    chosen = ctx.person.language if private else await ctx.chat_language()
    if code in LANGUAGES or (private and code == "auto"):
        chosen = code if code in LANGUAGES else ""
        await (_set_own(ctx, chosen) if private else _set_groups(ctx, chosen))
        commands = menu(chosen or ctx.language, private=private)
        ctx.chores.append(partial(ctx.messenger.set_menu, ctx.about.chat, commands))
    with speaking(ctx.language):
        await ctx.reply_privately(screens.languages(chosen, private=private))


async def _set_groups(ctx: Context, language: str) -> None:
    await check_may_change(ctx)
    chat = await ctx.stored.chats.change(ctx.about.chat, partial(replace, language=language))
    for place in dict.fromkeys([ctx.about, *chat.places]):
        await ctx.change_room(partial(replace, language=language), place)


async def _set_own(ctx: Context, chosen: str) -> None:
    person = await ctx.stored.people.change(ctx.user, partial(replace, language=chosen))
    ctx.language = chosen or nearest(person.heard)
    for table in await ctx.tables.records.tables_of(ctx.user):
        await ctx.change_hand(table, Hand.woken)
