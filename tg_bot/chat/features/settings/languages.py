"""Choosing a group's language or, in private, a person's."""

from dataclasses import dataclass, replace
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
from tg_bot.people import People
from tg_bot.tables import Roster
from tutor.wording.language import LANGUAGES, speaking


@dataclass(frozen=True)
class LanguageChoice:
    asker: Asker
    here: Here
    settings: ChatSettings
    people: People
    roster: Roster
    own_hand: OwnHand

    async def current(self) -> str:
        return (
            self.asker.person.language if self.asker.about.private else await self.here.language()
        )

    async def change(self, language: str) -> None:
        """Whatever is open on screen is redrawn in it."""
        asker, chosen = self.asker, partial(replace, language=language)
        if asker.about.private:
            asker.person = await self.people.change(asker.user, chosen)
            for table in await self.roster.seating(asker.user):
                await self.own_hand.change(table, Hand.needing_check)
        else:
            chat = await self.settings.change(chosen)
            for place in dict.fromkeys([asker.about, *Place.all_in(chat)]):
                await self.here.change_room(chosen, place)


@handles(Language)
async def language(
    action: Language,
    asker: Asker,
    choice: LanguageChoice,
    messenger: Messenger,
    answer: TapAnswer,
    replies: Replies,
) -> None:
    private, code = asker.about.private, action.code if asker.request.tap else ""
    if code in LANGUAGES or (private and code == "auto"):
        await choice.change(code if code in LANGUAGES else "")
        commands = menu(await choice.current() or asker.language, private=private)
        answer.afterwards(partial(messenger.set_menu, asker.about.chat, commands))
    with speaking(asker.language):
        await replies.show_privately(screens.languages(await choice.current(), private=private))
