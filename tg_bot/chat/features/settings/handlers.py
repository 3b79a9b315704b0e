"""Changing a group's settings, language and time zone or, in private, a person's."""

from dataclasses import replace
from functools import partial

from tg_bot.chat.actions.menus import Language, OpenSettings, ShowSettings, TimeZone
from tg_bot.chat.delivery.messenger import Messenger
from tg_bot.chat.features.settings import screens
from tg_bot.chat.flows import Asker, Here, OwnHand, Replies, Rights, TapAnswer
from tg_bot.chat.flows.menus import menu
from tg_bot.chat.flows.settings import ChatSettings
from tg_bot.chat.place import Place
from tg_bot.chat.routes import handles
from tg_bot.chat.state.hand import Hand
from tg_bot.errors import Refusal
from tg_bot.people.zones import OFFERED, known_zone
from tg_bot.tables import Roster
from tg_bot.wording import choices
from tutor.wording.language import LANGUAGES, N_, speaking


@handles(ShowSettings)
async def show_settings(
    action: ShowSettings,
    asker: Asker,
    here: Here,
    rights: Rights,
    settings: ChatSettings,
    replies: Replies,
) -> None:
    name, chat = action.name, await here.chat()
    chosen = action.choice if asker.request.tap else -1
    if name == screens.ADMINS and chosen >= 0:
        if not await rights.is_admin(asker.about.chat):
            raise Refusal(N_("Only an admin can change that."))
        chat = await settings.change(partial(replace, admins_only=bool(chosen)))
    elif name in choices.everything(chat.options):
        if chosen < 0:
            await replies.show_privately(screens.setting(name, chat.options))
            return
        chat = await settings.change_options(
            partial(choices.chosen, name, chosen), hints=name == "hints"
        )
    if name == screens.HOUSE_MENU or name in choices.house(chat.options):
        await replies.show_privately(screens.house_menu(chat.options))
    else:
        await replies.show_privately(screens.menu(chat))


@handles(OpenSettings)
async def open_settings(here: Here, replies: Replies) -> None:
    """From a message that must stay as it is."""
    await replies.show_privately(screens.menu(await here.chat()), aside=True)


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
        answer.meanwhile(partial(messenger.set_menu, asker.about.chat, commands))
    with speaking(asker.language):
        await replies.show_privately(screens.languages(current, private=private))


@handles(TimeZone)
async def time_zone(
    action: TimeZone, asker: Asker, here: Here, settings: ChatSettings, replies: Replies
) -> None:
    request = asker.request
    chosen = OFFERED.get(action.choice, "") if request.tap else ""
    if request.text and not request.linked:
        chosen = known_zone(request.text)
    if chosen and asker.about.private:
        await asker.remember(zone_name=chosen)
    elif chosen:
        await settings.change(partial(replace, zone_name=chosen))
    await replies.show_privately(screens.time_zones(await here.today()))
