"""Opening a table, sitting down, dealing, and ending."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from engine import Rules
from tg_bot.chat.actions import AtTable
from tg_bot.chat.context import Context, any_table
from tg_bot.chat.features.lobby.actions import (
    AddComputer,
    AllowHints,
    DealCards,
    Join,
    New,
    QueueUp,
    Rematch,
    RemoveComputer,
    UseRules,
)
from tg_bot.chat.features.play import handlers as play
from tg_bot.chat.features.play.actions import ShowHand
from tg_bot.chat.features.play.lines import jokers
from tg_bot.chat.features.settings import handlers as settings
from tg_bot.chat.features.solo import handlers as solo
from tg_bot.chat.routes import Command, handles
from tg_bot.chat.state.room import Post
from tg_bot.errors import Refusal
from tg_bot.tables.operations import Caller
from tg_bot.tables.table import Table, table_id
from tutor.wording.language import N_, _

ALREADY_OPEN = N_("A table is open already. Tap Join on it, or send /table to find it.")


@handles(New, Command("new", N_("Start a game"), 10))
async def new(ctx: Context, action: New) -> None:
    if ctx.place.private:
        ctx.about = ctx.place
        await solo.begin(ctx, giving_up=action.deal if action.over_again else "")
        if action.from_menu:
            await ctx.close_menu()
        return
    old = await ctx.table_here()
    if old.in_lobby:
        raise Refusal(ALREADY_OPEN)
    if old.live and not old.deserted and not old.seats_user(ctx.user):
        raise Refusal(
            N_("A game is on. Send /table to see it, and tap “I'm next” to play after it.")
        )
    if old.live and not old.deserted:
        raise Refusal(N_("A game is on. Send /table to see it, or /stop to end it."))
    language, place = await ctx.chat_language(), ctx.place
    options = (
        await ctx.stored.chats.change(place.chat, lambda c: c.with_topic(place.topic))
    ).options
    # An anonymous admin opens an empty table, and sits down by tapping Join.
    table = await ctx.tables.open_in_group(
        ctx.anyone, options, str(place), ctx.request.title, emblem=bool(place.topic)
    )
    if old.home and old.id != table.id:
        await ctx.tables.close(old.id)
    room = await ctx.change_room(
        lambda r: (
            replace(r, table=table.id, language=language, thread=ctx.request.thread)
            if r.table == old.id
            else r
        )
    )
    if room.table != table.id:  # someone else's came first
        await ctx.tables.close(table.id)
        raise Refusal(ALREADY_OPEN)
    for seat in old.queue:  # they were promised this game
        with suppress(Refusal):
            await ctx.tables.sit(Caller(seat.user, seat.name, group=place.chat), table.deal_id)
    await _follow(ctx, table)
    await ctx.close_menu()


@handles(Join, Command("join", N_("Sit down at the table"), 20, "in groups"))
async def join(ctx: Context, action: Join) -> None:
    table = await ctx.tables.sit(ctx.caller, await ctx.deal_for(action, returning=True))
    if ctx.place.private:
        await ctx.change_hand(table, partial(play.at_tapped, ctx, table))
    elif table.playing and ctx.request.tap:
        await play.show_hand(ctx, ShowHand(table.deal_id))
    else:
        await _follow(ctx, table)
    ctx.toast = " ".join([_("You are in."), *(jokers(table) if table.in_lobby else [])])


@handles(QueueUp)
async def queue_up(ctx: Context, action: QueueUp) -> None:
    table = await ctx.tables.queue_up(ctx.caller, await ctx.deal_for(action, any_table))
    await _follow(ctx, table)
    if table.queues_user(ctx.user):
        await ctx.say(_("You will play in the next game. Tap again to give up your place."))
    else:
        await ctx.say(
            _("You are in.") if table.seats_user(ctx.user) else _("You are no longer waiting.")
        )


@handles(AddComputer)
async def add_computer(ctx: Context, action: AddComputer) -> None:
    await ctx.tables.add_computer(ctx.caller, action.deal, action.level)


@handles(RemoveComputer)
async def remove_computer(ctx: Context, action: RemoveComputer) -> None:
    await ctx.tables.remove_computer(ctx.caller, action.deal)


@handles(UseRules)
async def use_rules(ctx: Context, action: UseRules) -> None:
    await ctx.tables.find(ctx.caller, action.deal)
    if house := Rules.PRESETS.get(action.preset):
        await settings.change_options(ctx, lambda options: replace(options, house=house))


@handles(AllowHints)
async def allow_hints(ctx: Context, action: AllowHints) -> None:
    if not ctx.place.private:
        await settings.check_may_change(ctx)
    await ctx.tables.allow_hints(ctx.caller, action.deal, bool(action.allowed))


@handles(DealCards, Command("deal", N_("Deal the cards"), 30))
async def deal(ctx: Context, action: DealCards) -> None:
    try:
        dealable = await ctx.deal_for(action, lambda table: not table.playing)
    except Refusal:
        dealable = await ctx.deal_for(action)  # so that the refusal gives the real cause
    table = await ctx.tables.find(ctx.caller, dealable)
    if ctx.place.private and ctx.request.tap:  # it may have been a question of which table
        await ctx.change_hand(table, partial(play.at_tapped, ctx, table))
    if table.finished and (ctx.place.private or not action.deal):
        await rematch(ctx, Rematch(table.deal_id))
        return
    await ctx.tables.deal(ctx.caller, table.deal_id)
    if table.group:
        ctx.toast = _("Dealt. Tap My hand to see your cards.")


@handles(Rematch)
async def rematch(ctx: Context, action: Rematch) -> None:
    table = await ctx.tables.get(table_id(action.deal))
    if table.live and table.deal_id != action.deal:
        raise Refusal(N_("The next game has already begun."))
    chat = await ctx.stored.chats.get(table.group or table.opener)
    over = table.finished and not (table.live or table.stopped)
    if over and solo.chose_others(ctx, table, chat.options):
        await solo.begin(ctx)
        return
    table = await ctx.tables.deal_again(ctx.caller, action.deal, chat.options)
    if not table.group and table.seats_user(ctx.user):
        await ctx.change_hand(table, lambda hand: hand if hand.chat else hand.moved_to(ctx.user))


async def remove_if_stray(ctx: Context, action: AtTable) -> None:
    """A send whose reply was lost can leave a second table, which goes once it is tapped."""
    room, tapped = await ctx.stored.rooms.get(ctx.place), ctx.request.message
    known = (shown.message for shown in (room.reminder, room.notice, *room.prompts))
    # An earlier deal's result is no stray.
    if action.deal == room.shown.deal and tapped < room.shown.message and tapped not in known:
        await ctx.change_room(lambda room: room.posting(Post(None, tapped)))


async def _follow(ctx: Context, table: Table) -> None:
    """Someone who keeps their hands in the private chat is sent this one unasked."""
    if ctx.person.always_private or not table.group:
        await ctx.send_hand(table)
