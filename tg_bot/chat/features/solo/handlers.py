"""Choosing computer opponents, and the coach."""

from tg_bot.chat.actions.menus import BeatLevel
from tg_bot.chat.actions.tables import CoachedGame, Opponents
from tg_bot.chat.features.solo import screens
from tg_bot.chat.flows import Asker, Replies
from tg_bot.chat.flows.solo import SoloGames
from tg_bot.chat.routes import handles
from tg_bot.people import Chats
from tg_bot.tables.own_games import OwnGames


@handles(CoachedGame, private=True)
async def coached_game(asker: Asker, games: OwnGames, solo: SoloGames) -> None:
    await games.turn_on_coach(asker.user)
    await solo.begin()


@handles(BeatLevel, private=True)
async def beat_level(action: BeatLevel, asker: Asker, games: OwnGames, solo: SoloGames) -> None:
    await games.choose_opponents(asker.user, 1, action.level)
    await solo.begin()


@handles(Opponents, private=True)
async def opponents(
    action: Opponents, asker: Asker, games: OwnGames, chats: Chats, replies: Replies
) -> None:
    coach = None if action.coach < 0 else bool(action.coach)
    person = await games.choose_opponents(asker.user, action.count, action.level, coach)
    options, hints = (await chats.get(asker.user)).options, await games.coach_has_hints(asker.user)
    screen = screens.opponents(person, options, hints=hints)
    await (replies.post(screen) if action == Opponents() else replies.show(screen))
