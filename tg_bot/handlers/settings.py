"""A chat's settings."""

from dataclasses import replace

from tg_bot.actions import Settings
from tg_bot.handlers.context import Context
from tg_bot.screens import settings as screens
from tg_bot.state.chat import Chat
from tg_bot.state.room import Room


async def settings(ctx: Context, action: Settings) -> None:
    setting = screens.settings().get(action.name)
    if setting is None or action.choice < 0:
        options = (await ctx.chats.get(ctx.place.chat)).options
        await ctx.show(screens.choices(action.name, options) if setting else screens.menu(options))
        return

    def choose(chat: Chat) -> Chat:
        choices = dict(enumerate(setting.choices(chat.options).values()))
        return replace(chat, options=choices.get(action.choice, chat.options))

    chat = await ctx.chats.change(ctx.place.chat, choose)

    def update_lobby(room: Room) -> Room:
        if room.table and room.table.in_lobby:
            return room.with_table(replace(room.table, options=chat.options))
        return room

    await ctx.change_room(ctx.place, update_lobby)
    await ctx.show(screens.menu(chat.options))
