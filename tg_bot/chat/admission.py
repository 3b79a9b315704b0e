"""Keeping the bot to the chats that its host has listed."""

from dataclasses import replace
from functools import partial

from tg_bot.chat.context import Context
from tg_bot.errors import Refusal
from tutor.wording.language import N_


async def check_admitted(ctx: Context) -> None:
    """A private chat is open to the owner, and to whoever has used the bot in a listed group."""
    settings, place = ctx.services.settings, ctx.place
    if not (listed := settings.chinese_ten_chats):
        return
    if place.private:
        admitted = ctx.user in (settings.chinese_ten_owner, *listed) or ctx.person.seen_in in listed
    else:
        # A listed group keeps its place when it becomes a supergroup, and so gets a new id.
        ids = place.chat, (await ctx.stored.chats.get(place.chat)).moved_from
        group = next((each for each in ids if each in listed), 0)
        admitted = bool(group)
        if group and not ctx.request.anonymous and ctx.person.seen_in not in listed:
            seen = partial(replace, seen_in=group)
            ctx.person = await ctx.stored.known_people.change(ctx.user, seen)
    if not admitted:
        reason = N_("This bot is kept for its host's friends. The host can add this chat: {id}")
        raise Refusal(reason, id=place.chat)
