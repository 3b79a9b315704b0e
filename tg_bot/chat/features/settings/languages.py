"""Choosing a group's language or, in private, a person's."""

from dataclasses import replace
from functools import partial

from tg_bot.chat.actions.menus import Language
from tg_bot.chat.delivery.messenger import Messenger
from tg_bot.chat.features.settings import screens
from tg_bot.chat.flows import Asker, Here, OwnHand, Replies, TapAnswer
from tg_bot.chat.flows.menus import menu
from tg_bot.chat.flows.settings import ChatSettings
from tg_bot.chat.place import Place
from tg_bot.chat.routes import handles
from tg_bot.chat.state.hand import Hand
from tg_bot.tables import Roster
from tutor.wording.language import LANGUAGES, speaking


@handles(Language)
async def language(
    action: Language,
    asker: Asker,
    here: Here,
    settings: ChatSettings,
    roster: Roster,
    own_hand: OwnHand,
    messenger: Messenger,
    answer: TapAnswer,
    replies: Replies,
) -> None:
    """Whatever is open on screen is redrawn in the new language."""
    private, code = asker.about.private, action.code if asker.request.tap else ""
    chosen = code in LANGUAGES or (private and code == "auto")
    if chosen and private:
        await asker.remember(language="" if code == "auto" else code)
        for table in await roster.seating(asker.user):
            await own_hand.change(table, Hand.needing_check)
    elif chosen:
        chat = await settings.change(partial(replace, language=code))
        for place in dict.fromkeys([asker.about, *Place.all_in(chat)]):
            await here.change_room(partial(replace, language=code), place)
    current = asker.person.language if private else await here.language()
    if chosen:
        commands = menu(current or asker.language, private=private)
        answer.afterwards(partial(messenger.set_menu, asker.about.chat, commands))
    with speaking(asker.language):
        await replies.show_privately(screens.languages(current, private=private))
