"""Choosing computer opponents, and the coach."""

from dataclasses import replace

from engine.rules import PLAYER_COUNTS
from tg_bot.chat.actions.tables import CoachedGame, Opponents
from tg_bot.chat.features.solo import screens
from tg_bot.chat.flows import Asker, Replies
from tg_bot.chat.flows.solo import SoloGames
from tg_bot.chat.routes import handles
from tg_bot.people import Chats, People, Person
from tg_bot.people.sitter import LEVELS
from tg_bot.tables import Roster


@handles(CoachedGame, private=True)
async def coached_game(asker: Asker, chats: Chats, solo: SoloGames) -> None:
    await asker.remember(coach=True)
    await chats.change(
        asker.user, lambda chat: replace(chat, options=replace(chat.options, hints=True))
    )
    await solo.begin()


@handles(Opponents, private=True)
async def opponents(
    action: Opponents, asker: Asker, people: People, chats: Chats, roster: Roster, replies: Replies
) -> None:
    def choose(person: Person) -> Person:
        count = action.count if action.count + 1 in PLAYER_COUNTS else person.opponents
        level = action.level if action.level in LEVELS else person.level
        coach = person.coach if action.coach < 0 else bool(action.coach)
        return replace(person, opponents=count, level=level, coach=coach)

    person = await people.change(asker.user, choose)
    playing = [t for t in await roster.seating(asker.user) if t.venue.kind == "solo" and t.live]
    options = (await chats.get(asker.user)).options
    hints = (playing[-1].options if playing else options).hints
    screen = screens.opponents(person, options, hints=hints)
    await (replies.post(screen) if action == Opponents() else replies.show(screen))
