"""A group's board for the daily deal."""

from tg_bot.chat.actions.contests import PlayDaily, PostDaily, ShowCup
from tg_bot.chat.screen import Screen, bold
from tg_bot.contests.daily import GroupBoard
from tg_bot.wording.daily import board_row, board_title, terms
from tutor.wording.language import _

BOARD_ROWS, WEEK_ROWS = 8, 3


def group_board(board: GroupBoard, *, posted_daily: bool) -> Screen:
    today = [board_row(row).line for row in board.today] or [_("Nobody has played it yet.")]
    week = [board_row(row).line for row in board.week[:WEEK_ROWS]]
    post = _("🔕 Stop the daily post") if posted_daily else _("🔔 Post this each day")
    return Screen.of(
        [
            bold(board_title(board.day)),
            terms(),
            _("Tap Play to be on this board, even if you have played."),
            "",
            *today,
            *(["", bold(_("This week, in all")), *week] if board.week != board.today else []),
        ],
        [PlayDaily().button(_("Play"), "primary"), ShowCup().button(_("Cup"))],
        [PostDaily(int(not posted_daily)).button(post)],
    )
