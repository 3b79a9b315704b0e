"""A person's own settings, and erasing their data."""

from dataclasses import replace
from functools import partial
from zoneinfo import ZoneInfo

from telegram import Bot

from tg_bot.errors import Refusal
from tg_bot.miniapp.chat_side import ChatSide
from tg_bot.miniapp.page import Box, Choice, Choices, Next, Page, Text
from tg_bot.miniapp.requests import UNREADABLE
from tg_bot.miniapp.routes import action, address, page
from tg_bot.miniapp.visitor import Visitor
from tg_bot.people import People
from tg_bot.people.daily_puzzle import DailyPuzzles
from tg_bot.people.zones import OFFERED, known_zone
from tg_bot.wording import links, preferences, privacy, times
from tutor.wording.language import LANGUAGES, _, nearest


@page("settings")
async def settings(visitor: Visitor, daily_puzzles: DailyPuzzles, bot: Bot) -> Page:
    person, reminded = visitor.person, bool((await daily_puzzles.get(visitor.user)).due)
    language = LANGUAGES.get(person.language) or _("As in Telegram")
    tiles = [
        Choice(_("Language"), language, icon="🌐", sheet="language"),
        Choice(_("Time zone"), times.city(person.zone), icon="🕒", sheet="zone"),
        Choice(_("Game settings"), icon="⚙️", sheet="terms/"),
        Choice(_("Opponents"), icon="🤖", sheet="opponents"),
    ]
    reminders = [
        Choice(_("🔔 Remind me each day"), act="remind/1").ticked(reminded),
        Choice(_("🔕 No reminders"), act="remind/0").ticked(not reminded),
    ]
    more = [
        Choice(_("Add me to a group"), link=links.group_link(bot.username)),
        Choice(_("Help"), sheet="help"),
    ]
    erase = Choice(_("Erase my data"), look="danger", sheet="erasing")
    data = [Choice(_("What I keep about you"), sheet="privacy"), erase]
    blocks = [Choices(tiles, "tiles"), Choices(reminders), Choices(more), Choices(data)]
    return Page(_("Settings"), blocks)


@page("language")
async def languages(visitor: Visitor) -> Page:
    offered = [
        Choice(name, act=address("language", code)).ticked(code == visitor.person.language)
        for code, name in (LANGUAGES | {"": _("As in Telegram")}).items()
    ]
    return Page("🌐 " + _("Language"), [Choices(offered, "list")])


@action("language", cost=3)
async def choose_language(
    code: str, /, *, visitor: Visitor, people: People, chat: ChatSide
) -> Next:
    if code and code not in LANGUAGES:
        raise Refusal(UNREADABLE)
    person = await people.change(visitor.user, partial(replace, language=code))
    await chat.speak(visitor.user, nearest(person.reads))
    return Next(close=True)


@page("zone")
async def zones(visitor: Visitor) -> Page:
    own = str(visitor.person.zone)
    offered = [
        Choice(times.city(ZoneInfo(zone)), act=address("zone", city)).ticked(zone == own)
        for city, zone in OFFERED.items()
    ]
    now, box = preferences.local_time(visitor.today), Box(_("Another city, in English"), "zone")
    return Page("🕒 " + _("Time zone"), (Text(now), box, Choices(offered)))


@action("zone")
async def choose_zone(city: str = "", /, *, text: str, visitor: Visitor, people: People) -> Next:
    await people.change(visitor.user, partial(replace, zone_name=known_zone(city or text)))
    return Next(close=True)


@action("remind")
async def remind(wanted: int, /, *, visitor: Visitor, daily_puzzles: DailyPuzzles) -> Next:
    await daily_puzzles.wish(visitor.user, visitor.today, wanted=bool(wanted))
    return Next(toast=preferences.reminder_set(wanted=bool(wanted)))


@page("privacy")
async def privacy_notice() -> Page:
    blocks = [Text(line) for line in privacy.notice()]
    return Page(_("What I keep about you"), blocks, [Choice(_("Close"), back=True)])


@page("erasing")
async def confirm_erasing() -> Page:
    choices = [
        Choice(_("Keep them"), look="main", back=True),
        Choice(_("Erase"), look="danger", act="erase"),
    ]
    return Page(_("Erase my data"), [Text(_(preferences.ERASE))], choices)


@action("erase", cost=8)
async def erase(visitor: Visitor, chat: ChatSide) -> Next:
    await chat.erase(visitor.user)
    return Next(swap="home", sheet="erased")


@page("erased")
async def erased() -> Page:
    blocks = [Text(line) for line in preferences.erased()]
    return Page(_("Erase my data"), blocks, [Choice(_("Close"), back=True)])
