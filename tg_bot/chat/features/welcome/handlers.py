"""Help, the rules, and the answers to unknown commands and buttons."""

from telegram import Bot

from engine import GameError, Rules
from tg_bot.chat.actions.menus import (
    Help,
    OtherCommands,
    OutdatedButton,
    RulesAside,
    RulesPage,
    UnknownCommand,
    read_house,
)
from tg_bot.chat.features.welcome import screens
from tg_bot.chat.flows import Asker, Here, OwnHand, Replies
from tg_bot.chat.routes import handles
from tg_bot.chat.state.hand import Hand
from tg_bot.chat.state.room import Room
from tg_bot.errors import OUTDATED, Refusal
from tg_bot.tables import Roster, Table
from tutor.wording.language import N_


@handles(Help)
async def show_help(asker: Asker, replies: Replies, bot: Bot) -> None:
    await replies.show(screens.help_screen(bot.username, private=asker.about.private))


@handles(OtherCommands)
async def show_other_commands(asker: Asker, replies: Replies) -> None:
    await replies.show(screens.other_commands(private=asker.about.private))


@handles(RulesPage, RulesAside)
async def show_rules(
    action: RulesPage | RulesAside, asker: Asker, here: Here, roster: Roster, replies: Replies
) -> None:
    """Those that a button names, or else those in force here."""
    if asker.about.private:
        own = await roster.seating(asker.user)
        table = next((each for each in reversed(own) if not each.venue.group), Table(""))
    else:
        table = await here.table()
    options = table.options if table.live else (await here.chat()).options
    try:
        house = read_house(action.house) if action.house else options.house
    except GameError:
        raise Refusal(OUTDATED) from None
    wanted = action.players or len(table.seats)
    rules = Rules(house.nearest_count(wanted), house)
    if isinstance(action, RulesAside):
        await replies.show_privately(screens.rules_page(rules, 0, closable=True), aside=True)
    else:
        await replies.show(screens.rules_page(rules, action.page, closable=bool(asker.request.tap)))


@handles(UnknownCommand)
async def unknown_command() -> None:
    raise Refusal(N_("I do not know that command. Send /help, or just ask me."))


@handles(OutdatedButton)
async def outdated_button(asker: Asker, here: Here, roster: Roster, own_hand: OwnHand) -> None:
    """Any table or hand that it may have been on is redrawn, with buttons that work."""
    await here.change_room(Room.needing_redraw)
    for table in await roster.seating(asker.user):
        await own_hand.change(table, Hand.needing_redraw)
    raise Refusal(OUTDATED)
