"""Opening a hand, turning its pages, and playing a card."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tg_bot.chat.actions import AtTable
from tg_bot.chat.context import Context
from tg_bot.chat.features.play.actions import (
    AskWhy,
    Play,
    ShowCounter,
    ShowHand,
    ShowHint,
    ShowOptions,
    SwitchRoute,
)
from tg_bot.chat.features.play.hand_screens import left_screen
from tg_bot.chat.features.play.lines import told
from tg_bot.chat.routes import Command, handles
from tg_bot.chat.state.hand import Hand, HandKey, Page
from tg_bot.errors import Refusal
from tg_bot.tables.table import Table, table_id
from tutor.wording.language import N_, _


@handles(ShowHand, Command("hand", N_("Show my hand"), 40, ephemeral=True))
async def show_hand(ctx: Context, action: ShowHand) -> None:
    await _show(ctx, action, "hand")


@handles(ShowHint, Command("hint", N_("What should I play?"), 50, ephemeral=True))
async def show_hint(ctx: Context, action: ShowHint) -> None:
    await _show(ctx, action, "hint")


@handles(ShowOptions)
async def show_options(ctx: Context, action: ShowOptions) -> None:
    await _show(ctx, action, "options")


@handles(ShowCounter)
async def show_counter(ctx: Context, action: ShowCounter) -> None:
    await _show(ctx, action, "counter")


@handles(AskWhy)
async def ask_why(ctx: Context, action: AskWhy) -> None:
    await _show(ctx, action, "why")


@handles(SwitchRoute)
async def switch_route(ctx: Context, action: SwitchRoute) -> None:
    """Choose the private chat for good, or go back to the group."""
    private = bool(action.always_private)
    if private and not ctx.place.private:
        await _look(ctx, action.deal, "hand")  # so that a bystander's tap changes nothing
    ctx.person = await ctx.stored.people.change(ctx.user, partial(replace, always_private=private))
    await ctx.change_hand(await ctx.tables.get(table_id(action.deal)), Hand.woken)
    if not ctx.place.private:
        await ctx.lead_to_private(ShowHand(action.deal))
    elif private:
        ctx.toast = _("From now on your hands come here.")
    else:
        ctx.toast = _("Tap My hand in the group to see your cards there.")


@handles(Play, cost=0)
async def play_card(ctx: Context, action: Play) -> None:
    """A card costs nothing from the allowance, unless it is refused."""
    try:
        table = await ctx.tables.play(
            ctx.caller,
            action.deal,
            action.step,
            action.choice,
            coach=ctx.person.coach,
            despite_coach=bool(action.despite_coach),
        )
    except Refusal:
        await ctx.charge(1)
        await _redraw_tapped(ctx, action.deal)
        raise
    await ctx.change_hand(table, partial(at_tapped, ctx, table))
    if table.deal_id == action.deal and table.step // 2 > action.step // 2:
        ctx.toast = told(table, action.step // 2)


async def _show(ctx: Context, action: AtTable, page: Page) -> None:
    if ctx.place.private and not action.deal:
        for table in await _games(ctx, page):
            await _show(ctx, replace(action, deal=table.deal_id), page)
        return
    deal = await ctx.deal_for(action)
    try:
        table = await _look(ctx, deal, page)
    except Refusal:
        if ctx.in_menu:
            await _redraw_tapped(ctx, deal)
        raise
    if table.was_left_by(ctx.user):
        await ctx.reply_privately(left_screen(table))
        return
    ctx.action = action = replace(action, deal=deal)

    async def open_at(move: Callable[[Hand], Hand]) -> None:
        await ctx.change_hand(
            table,
            lambda hand: replace(
                move(hand).in_doubt(), page=page, page_moment=hand.moment_at(table)
            ),
        )

    if ctx.in_menu or ctx.place.private:
        await open_at(partial(at_tapped, ctx, table))
        return
    failed = await ctx.failed_checks()
    earlier, message = await asyncio.gather(
        ctx.stored.hands.get(HandKey(table.id, ctx.user)), ctx.open_ephemeral()
    )

    def in_group(hand: Hand) -> Hand:
        plain = hand.no_photos or "picture" in failed
        return replace(hand.moved_to(ctx.place.chat, message, deal), no_photos=plain)

    if message:
        if earlier.ephemeral:  # a second try
            ctx.toast = _("Cannot see your cards? Tap “📩 Private”.")
        # The tap has waited for Telegram once already, so its answer waits for nothing more.
        await asyncio.gather(ctx.answer(), open_at(in_group))
    elif ctx.request.tap:
        await ctx.lead_to_private(action)
    elif earlier.chat == ctx.user:
        await open_at(lambda hand: hand.moved_to(ctx.user))
    else:
        await ctx.prompt(action, _("My hand") if page == "hand" else _("Hint"))


async def _look(ctx: Context, deal: str, page: Page) -> Table:
    table = await ctx.tables.find(ctx.caller, deal)
    # The private chat shows results too, and a table for friends has no other lobby.
    shown_here = table.finished or table.invitation
    if ctx.place.private and shown_here and page == "hand" and table.seats_user(ctx.user):
        return table
    if table.live and table.was_left_by(ctx.user):
        return table
    if table.queues_user(ctx.user):
        raise Refusal(N_("You will play in the next game."))
    if table.group and table.playing and ctx.user not in table.users:
        raise Refusal(N_("You are not in this game. Tap “I'm next” to play in the next one."))
    table.check_playing(ctx.user)
    if page != "hand" and not table.options.hints:
        raise Refusal(N_("Hints are off at this table."))
    return await ctx.tables.look(ctx.caller, deal, rethink=page != "why", found=table)


async def _games(ctx: Context, page: Page) -> list[Table]:
    """Where the asker is playing, ending with where it is their turn. For a hint, only there."""
    dealt = [
        t for t in await ctx.tables.records.ties_of(ctx.user) if t.playing and ctx.user in t.users
    ]
    playing = [table for table in dealt if table.seats_user(ctx.user)] or dealt
    if not playing:
        raise Refusal(N_("You hold no cards right now. Send /new to start a game."))
    playing.sort(key=lambda table: table.waits_for(ctx.user))
    if page == "hand":
        return playing
    allowed = [table for table in playing if table.options.hints] or playing
    return [table for table in allowed if table.waits_for(ctx.user)] or allowed


def at_tapped(ctx: Context, table: Table, hand: Hand) -> Hand:
    """The message that a player taps is the one that they can see, so their hand moves there."""
    request = ctx.request
    if not ctx.in_menu:
        return hand.moved_to(ctx.user) if ctx.place.private else hand
    message = request.ephemeral or request.message
    return hand.moved_to(ctx.place.chat, message, table.deal_id, photo=request.photo)


async def _redraw_tapped(ctx: Context, deal: str) -> None:
    """A refused tap may mean that an edit never arrived, or that this is a stray copy."""
    try:
        table = await ctx.tables.look(ctx.caller, deal)
    except Refusal:
        key, request = HandKey(table_id(deal), ctx.user), ctx.request
        hand = await ctx.stored.hands.change(key, Hand.in_doubt)
        stray = hand.address != (ctx.place.chat, request.ephemeral or request.message)
        if stray and (await ctx.tables.get(key.table)).deck:
            await ctx.close_menu()
    else:

        def redrawn(hand: Hand) -> Hand:
            hand = at_tapped(ctx, table, hand).in_doubt()
            # The turn is timed afresh, but only before its reminder, so that nobody can stall.
            return hand if table.reminders else replace(hand, late_until=0)

        await ctx.change_hand(table, redrawn)
