"""Sitting down, setting the table up, and dealing."""

from dataclasses import replace

from engine import Rules
from tg_bot.chat.actions.play import ShowHand
from tg_bot.chat.actions.tables import (
    AddComputer,
    DealCards,
    Join,
    QueueUp,
    Rematch,
    RemoveComputer,
    TableMenu,
    UseRules,
)
from tg_bot.chat.flows import Asker, HandOpener, Here, OwnHand, Replies, TapAnswer
from tg_bot.chat.flows.group_tables import GroupTables
from tg_bot.chat.flows.here import any_table
from tg_bot.chat.flows.settings import ChatSettings
from tg_bot.chat.flows.solo import SoloGames
from tg_bot.chat.routes import handles
from tg_bot.chat.screens.prompts import give_up_place
from tg_bot.errors import Refusal
from tg_bot.tables import Tables, table_id
from tg_bot.tables.own_games import OwnGames
from tg_bot.wiring import Supplier
from tg_bot.wording.lines import jokers, seated
from tutor.wording.language import _


@handles(Join)
async def join(
    action: Join,
    asker: Asker,
    tables: Tables,
    here: Here,
    own_hand: OwnHand,
    opener: HandOpener,
    answer: TapAnswer,
) -> None:
    table = await tables.sit(asker.caller, await here.deal_for(action, returning=True))
    if asker.place.private:
        await own_hand.follow_tap(table)
    elif table.playing and asker.request.tap:
        await opener.open(ShowHand(table.deal_id))
    else:
        await own_hand.send_if_private(table)
    answer.toast = " ".join([_("You are in."), *(jokers(table) if table.in_lobby else [])])


@handles(QueueUp)
async def queue_up(
    action: QueueUp, asker: Asker, tables: Tables, here: Here, own_hand: OwnHand, replies: Replies
) -> None:
    """A second tap only offers to undo the first, since it may be a double tap."""
    table = await tables.find(asker.caller, await here.deal_for(action, any_table))
    if table.queues_user(asker.user):
        asker.action = TableMenu(table.deal_id)
        await replies.show_privately(give_up_place(table))
        return
    table = await tables.queue_up(asker.caller, table.deal_id)
    await own_hand.send_if_private(table)
    if table.queues_user(asker.user):
        await replies.say(_("You will play in the next game. Tap again to give up your place."))
    else:
        await replies.say(_("You are in."))


@handles(AddComputer)
async def add_computer(
    action: AddComputer, asker: Asker, tables: Tables, answer: TapAnswer
) -> None:
    table = await tables.add_computer(asker.caller, action.deal, action.level)
    answer.toast = "".join(seated(table))


@handles(RemoveComputer)
async def remove_computer(
    action: RemoveComputer, asker: Asker, tables: Tables, answer: TapAnswer
) -> None:
    answer.toast = "".join(seated(await tables.remove_computer(asker.caller, action.deal)))


@handles(UseRules)
async def use_rules(action: UseRules, asker: Asker, tables: Tables, settings: ChatSettings) -> None:
    await tables.find(asker.caller, action.deal)
    if house := Rules.PRESETS.get(action.preset):
        await settings.change_options(lambda options: replace(options, house=house))


@handles(Rematch)
async def rematch(
    action: Rematch,
    asker: Asker,
    tables: Tables,
    games: OwnGames,
    group_tables: GroupTables,
    solo: SoloGames,
    own_hand: OwnHand,
) -> None:
    if await games.wants_other_opponents(asker.user, await tables.get(table_id(action.deal))):
        await solo.begin()
        return
    table = await tables.deal_again(asker.caller, action.deal)
    if not table.venue.group and table.seats_user(asker.user):
        await own_hand.change(table, lambda hand: hand if hand.chat else hand.moved_to(asker.user))
    await group_tables.drop_number_if_alone(table)


@handles(DealCards)
async def deal(
    action: DealCards,
    asker: Asker,
    tables: Tables,
    here: Here,
    own_hand: OwnHand,
    supplier: Supplier,
    answer: TapAnswer,
) -> None:
    try:
        dealable = await here.deal_for(action, lambda table: not table.playing)
    except Refusal:
        dealable = await here.deal_for(action)  # so that the refusal gives the real cause
    table = await tables.find(asker.caller, dealable)
    if asker.place.private and asker.request.tap:  # the tap may be on “At which table?”
        await own_hand.follow_tap(table)
    if table.finished and (asker.place.private or not action.deal):
        await supplier.call(rematch, action=Rematch(table.deal_id))
        return
    await tables.deal(asker.caller, table.deal_id)
    if table.venue.group:
        answer.toast = _("Dealt. Tap My hand to see your cards.")
