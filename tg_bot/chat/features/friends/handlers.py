"""Opening a table for friends, following its link, and listing one's tables."""

from tg_bot.chat.context import Context
from tg_bot.chat.features.friends import screens
from tg_bot.chat.features.friends.actions import Accept, Invite, MyTables
from tg_bot.chat.routes import Command, handles
from tg_bot.tables.table import table_id
from tutor.wording.language import N_


@handles(Invite, Command("invite", N_("Play a friend by link"), 15, "in private"), private=True)
async def invite(ctx: Context, action: Invite) -> None:
    """A link that nobody has followed yet is offered again."""
    own = await ctx.tables.records.tables_of(ctx.user)
    table = next((each for each in own if each.invitation and len(each.people) == 1), None)
    if table is None:
        options = (await ctx.stored.chats.get(ctx.user)).options
        table = await ctx.tables.open_for_friends(ctx.caller, options)
    await ctx.send_hand(table)


@handles(Accept, private=True)
async def accept(ctx: Context, action: Accept) -> None:
    table = await ctx.tables.get(table_id(action.deal))
    if table.stopped or not table.seats_user(ctx.user):
        table = await ctx.tables.accept(ctx.caller, table.id, action.invitation)
    await ctx.send_hand(table)


@handles(MyTables, Command("tables", N_("My tables"), 65, "in private"), private=True)
async def my_tables(ctx: Context, action: MyTables) -> None:
    own = [t for t in await ctx.tables.records.ties_of(ctx.user) if ctx.user in t.users]
    await ctx.reply(screens.my_tables([t for t in own if t.live or t.kind == "invited"], ctx.user))
