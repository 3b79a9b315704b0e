"""From a group to the Mini App, by way of the private chat."""

from tg_bot.chat.actions.play import OpenTable
from tg_bot.chat.flows import Asker, Replies
from tg_bot.chat.routes import handles
from tg_bot.chat.screen import Screen, bold
from tg_bot.chat.screens.buttons import AppButton
from tg_bot.errors import Refusal
from tg_bot.hosting.settings import Settings
from tg_bot.tables import Tables
from tg_bot.wording.lines import table_name
from tutor.wording.language import N_, _


@handles(OpenTable)
async def open_table(
    action: OpenTable,
    asker: Asker,
    settings: Settings,
    tables: Tables,
    app_button: AppButton,
    replies: Replies,
) -> None:
    if not settings.chinese_ten_app_url:
        raise Refusal(N_("That button no longer works. Send /help to see what does."))
    table = await tables.find(asker.caller, action.deal)
    table.seat_of(asker.user)
    if not asker.place.private:
        await replies.lead_to_private(action)
        return
    screen = Screen.of([bold(table_name(table, asker.user)), _("Tap below to play at the table.")])
    await replies.post(app_button.added_to(screen, table, private=True))
