"""Playing today's deal, and asking for a group's board."""

from dataclasses import replace

from tg_bot.chat.actions.contests import DailyDeal, PlayDaily, PostDaily
from tg_bot.chat.flows import Asker, Replies, TapAnswer
from tg_bot.chat.flows.contests import GroupBoards, OwnTry
from tg_bot.chat.flows.settings import ChatSettings
from tg_bot.chat.routes import handles
from tg_bot.chat.state.board import BoardMessage, BoardMessages
from tg_bot.contests.daily import Daily
from tutor.wording.language import _


@handles(DailyDeal, cost=3)
async def daily_deal(asker: Asker, daily: Daily, own_try: OwnTry, boards: GroupBoards) -> None:
    if asker.place.private:
        await own_try.show(await daily.play(asker.caller))
    else:
        if not asker.request.anonymous:
            await boards.enter_asker()
        await boards.bring_down("daily")


@handles(PlayDaily)
async def play_daily(asker: Asker, boards: GroupBoards, replies: Replies) -> None:
    if not asker.place.private:
        await boards.tapped_play("daily")
    await replies.lead_to_private(DailyDeal())


@handles(PostDaily, cost=3)
async def post_daily(
    action: PostDaily,
    asker: Asker,
    settings: ChatSettings,
    boards: GroupBoards,
    messages: BoardMessages,
    answer: TapAnswer,
) -> None:
    await settings.check_may_change()
    since = asker.today.timestamp() if action.wanted else 0

    def chosen(board: BoardMessage) -> BoardMessage:
        return replace(board, daily_since=since, daily_posts=0) if board.place else board

    await messages.change(await boards.key("daily"), chosen)
    if action.wanted:
        answer.toast = _("I will post the board at this time each day, while people play.")
    else:
        answer.toast = _("I will post the board only when asked.")
