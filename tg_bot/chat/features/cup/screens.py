"""What one person sees of a cup."""

from tg_bot.chat.actions.contests import CupPlaces, EndCup, PlayCup
from tg_bot.chat.screen import Screen, bold
from tg_bot.chat.screens.buttons import close_button
from tg_bot.chat.screens.cup import BOARD_ROWS
from tg_bot.contests.cup import CupBoard
from tg_bot.wording import cup as words
from tutor.wording.language import _


def places(board: CupBoard, person: int, page: int) -> Screen:
    """A page of the standings. For a page that does not exist, the one that `person` is on."""
    rows, cup = board.rows, board.cup
    if not 0 <= page * BOARD_ROWS < len(rows):
        page = rows.index(own) // BOARD_ROWS if (own := board.row_of(person)) else 0
    start, end = page * BOARD_ROWS, (page + 1) * BOARD_ROWS
    said = {row.person: words.board_row(row).line for row in rows[start:end]}
    lines = [bold(line) if each == person else line for each, line in said.items()]
    turns = [("◀", page - 1)] * (page > 0) + [("▶", page + 1)] * (end < len(rows))
    return Screen.of(
        [bold(words.title(board)), words.own_place(board, person), "", *lines],
        [CupPlaces(cup.group, cup.number, to).button(arrow) for arrow, to in turns],
        [PlayCup(cup.group).button(_("Play"), "primary")] if board.running else [],
    )


def own_cups(boards: list[CupBoard], person: int) -> Screen:
    if not boards:
        return Screen.of([_("A cup is for a group. Send /cup in one, and tap Play on its board.")])
    lines: list[str] = []
    for board in boards:
        lines += ["", bold(board.cup.title), words.own_place(board, person)]
        lines += words.schedule(board) if len(boards) == 1 else []
    labelled = ((board.cup, f"{_('Play')} · {board.cup.title}") for board in boards)
    return Screen.of(lines, *([PlayCup(cup.group).button(label)] for cup, label in labelled))


def confirm_ending(number: int) -> Screen:
    question = _("End the cup now, for everyone? Only the deals finished so far will count.")
    end = EndCup(number, sure=1).button(_("End the cup"), "danger")
    return Screen.of([question], [close_button(), end])
