"""Sending a person all their deals, as a file of one record a line."""

from tg_bot.chat.actions.results import Export, Games
from tg_bot.chat.delivery.failures import Undelivered
from tg_bot.chat.delivery.messenger import Messenger
from tg_bot.chat.delivery.secret_sender import sender_for
from tg_bot.chat.flows import Asker, Replies, TapAnswer
from tg_bot.chat.routes import handles
from tg_bot.chat.screen import Screen, code
from tg_bot.chat.state.room import Rooms
from tg_bot.errors import Refusal
from tg_bot.results.history import History
from tutor.wording.language import N_, _

FILE_NAME = "chinese-ten.jsonl"
DEALS_A_FILE = 20_000  # about 18 MB, where Telegram takes 50


@handles(Export, cost=20, private=True)
async def export(
    asker: Asker,
    history: History,
    messenger: Messenger,
    answer: TapAnswer,
    replies: Replies,
    rooms: Rooms,
) -> None:
    past = await history.of_person(asker.person)
    if not past.deals.count:
        raise Refusal(N_("Finish a deal first. /start leads to one."))
    await answer.send()
    caption = _("Your deals, one a line. These commands read the file:")
    commands = (code(f"chinese-ten {each} --jsonl {FILE_NAME}") for each in ("replay", "review"))
    screen = Screen.of([caption, *commands], [Games().button(_("Past deals"))])
    try:
        for start in range(0, past.deals.count, DEALS_A_FILE):
            deals = history.read_many(past, start, DEALS_A_FILE)
            file = "".join([f"{deal.record}\n" async for deal in deals]).encode()
            sent = await messenger.send_file(
                asker.user, FILE_NAME, file, screen, sender_for(asker.request)
            )
            await rooms.note_send(asker.place, sent)
    except Undelivered:
        retry = [Export().button(_("Export"))]
        await replies.post(Screen.of([_("Telegram is busy. Try again in a moment.")], retry))
