"""Games against computers."""

from tg_bot.miniapp.page import Choice, Choices, Next, Page, Text
from tg_bot.miniapp.routes import action, address, page
from tg_bot.miniapp.visitor import Visitor
from tg_bot.people import Chats
from tg_bot.people.sitter import LEVELS
from tg_bot.tables.own_games import OwnGames
from tg_bot.wording import setting_up
from tutor.wording.language import _


@action("solo", cost=3)
async def solo(giving_up: str = "", /, *, visitor: Visitor, games: OwnGames) -> Next:
    if await games.solo_under_way(visitor.user, giving_up=giving_up):
        return Next(sheet="game-is-on")
    return Next(swap=address("table", (await games.begin_solo(visitor.caller)).id))


@action("beat", cost=3)
async def beat(level: str, /, *, visitor: Visitor, games: OwnGames) -> Next:
    await games.choose_opponents(visitor.user, 1, level)
    return await solo(visitor=visitor, games=games)


@action("coached", cost=3)
async def coached(visitor: Visitor, games: OwnGames) -> Next:
    await games.turn_on_coach(visitor.user)
    return await solo(visitor=visitor, games=games)


@page("game-is-on")
async def game_is_on(visitor: Visitor, games: OwnGames) -> Page:
    title = _("Against the computer")
    if not (table := await games.solo_under_way(visitor.user)):
        return Page(title, choices=[Choice(_("New game"), look="main", act="solo")])
    choices = [
        Choice(_("Start over"), act=address("solo", table.deal_id)),
        Choice(_("Go on"), look="main", go=address("table", table.id)),
    ]
    return Page(title, [Text(_("You are in the middle of a game."))], choices, follows=table.id)


@page("opponents")
async def opponents(visitor: Visitor, games: OwnGames, chats: Chats) -> Page:
    person, options = visitor.person, (await chats.get(visitor.user)).options
    hints = await games.coach_has_hints(visitor.user)
    chosen = person.opponents_under(options)
    counts = [
        Choice("🤖" * count, act=address("opponents", count)).ticked(count == chosen)
        for count in range(1, options.most_seats)
    ]
    levels = [
        Choice(_(name), act=address("opponents", 0, level)).ticked(level == person.level)
        for level, name in LEVELS.items()
    ]
    coach = [
        Choice(_("Coach: on"), act="coaching/1").ticked(person.coach),
        Choice(_("Coach: off"), act="coaching/0").ticked(not person.coach),
    ]
    blocks = (
        Text(" ".join(setting_up.about_opponents()), "quiet"),
        Choices(counts),
        Choices(levels),
        Text(setting_up.about_coach(hints=hints), "quiet"),
        Choices(coach if hints else [Choice(_("Hints: off"), sheet="term//hints")]),
    )
    return Page(_("Your opponents"), blocks, [Choice(_("Deal"), look="main", act="solo")])


@action("opponents")
async def choose(count: int, level: str = "", /, *, visitor: Visitor, games: OwnGames) -> None:
    await games.choose_opponents(visitor.user, count, level)


@action("coaching")
async def coaching(wanted: int, /, *, visitor: Visitor, games: OwnGames) -> None:
    await games.choose_opponents(visitor.user, coach=bool(wanted))
