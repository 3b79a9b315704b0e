"""Keeping the bot to the chats that its host has listed."""

from dataclasses import replace
from functools import partial

from tg_bot.chat.flows import Asker
from tg_bot.errors import Refusal
from tg_bot.hosting.settings import Settings
from tg_bot.people import Chats, People
from tutor.wording.language import N_


async def check_admitted(asker: Asker, settings: Settings, chats: Chats, people: People) -> None:
    """A private chat is open to the owner, and to whoever has used the bot in a listed group."""
    if not (listed := settings.chinese_ten_chats):
        return
    place, known = asker.place, asker.person.listed_group in listed
    if place.private:
        admitted = known or asker.user in (settings.chinese_ten_owner, *listed)
    else:
        # A listed group stays listed when it becomes a supergroup, and so gets a new id.
        ids = place.chat, (await chats.get(place.chat)).moved_from
        group = next((each for each in ids if each in listed), 0)
        admitted = bool(group)
        if group and not known and not asker.request.anonymous:
            asker.person = await people.change(asker.user, partial(replace, listed_group=group))
    if not admitted:
        reason = N_("This bot is kept for its host's friends. The host can add this chat: {id}")
        raise Refusal(reason, id=place.chat)
