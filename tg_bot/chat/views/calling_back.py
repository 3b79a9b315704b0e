"""Opening a hand in the private chat, to call back a player who has closed the Mini App."""

from dataclasses import replace
from functools import partial

from tg_bot.chat.screens.alerts import news_for, waiting_turn
from tg_bot.chat.state.hand import Hand
from tg_bot.storage.documents import Work
from tg_bot.tables import Table


def call_if_away(work: Work[Hand], table: Table) -> None:
    """What happens while the app is open is seen there, but a turn left waiting still calls."""
    seen, user = work.document, work.document.key.user
    news, turn = news_for(table, user), waiting_turn(table, user)
    if table.stopped or user not in (*table.users, *table.asked_back):
        work.note(partial(Hand.closed_unless_asked_again, seen=seen))
    elif work.clock() < seen.app_until:
        work.note(partial(replace, heard=(*news, *set(turn).intersection(seen.heard))))
        if turn:
            work.again_at(seen.app_until)
    elif not {*news, *turn} <= set(seen.heard):
        work.note(partial(_called, seen=seen, news=(*news, *turn)))
        work.again()


def _called(hand: Hand, seen: Hand, news: tuple[str, ...]) -> Hand:
    still_away = hand.on_call and not hand.chat and hand.app_until <= seen.app_until
    return replace(hand.moved_to(hand.key.user), heard=news) if still_away else hand
