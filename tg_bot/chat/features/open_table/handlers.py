"""From a group to the Mini App, by way of the private chat."""

from tg_bot.chat.context import Context
from tg_bot.chat.features.open_table.actions import OpenTable
from tg_bot.chat.features.open_table.buttons import with_open_table
from tg_bot.chat.features.play.lines import table_name
from tg_bot.chat.routes import handles
from tg_bot.chat.screen import Screen, bold
from tg_bot.errors import Refusal
from tutor.wording.language import N_, _


@handles(OpenTable)
async def open_table(ctx: Context, action: OpenTable) -> None:
    if not ctx.services.settings.chinese_ten_app_url:
        raise Refusal(N_("That button no longer works. Send /help to see what does."))
    table = await ctx.tables.find(ctx.caller, action.deal)
    table.seat_of(ctx.user)
    if not ctx.place.private:
        await ctx.lead_to_private(action)
        return
    screen = Screen.of([bold(table_name(table, ctx.user)), _("Tap below to play at the table.")])
    await ctx.post(with_open_table(screen, ctx.services, table, private=True))
