"""A chat's settings."""

from dataclasses import replace

from tg_bot.actions import Settings
from tg_bot.handlers.context import Context
from tg_bot.screens.settings import settings_screen
from tg_bot.state.chat import Chat
from tg_bot.state.options import TURN_SECONDS
from tg_bot.state.room import Room


async def settings(ctx: Context, action: Settings) -> None:
    def choose(chat: Chat) -> Chat:
        if action.name == "turn" and action.value in TURN_SECONDS:
            return replace(chat, options=replace(chat.options, turn_seconds=action.value))
        return chat

    chat = await ctx.chats.change(ctx.place.chat, choose)

    def update_lobby(room: Room) -> Room:
        if room.table and room.table.in_lobby:
            return room.with_table(replace(room.table, options=chat.options))
        return room

    await ctx.change_room(ctx.place, update_lobby)
    await ctx.show(settings_screen(chat))
