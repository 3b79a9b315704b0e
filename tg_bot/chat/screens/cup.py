"""A cup's board and its podium."""

from itertools import groupby
from operator import attrgetter

from tg_bot.chat.actions.contests import (
    CupPlaces,
    EndCup,
    PlayCup,
    RescheduleCup,
    ShowCup,
)
from tg_bot.chat.screen import Button, PodiumPicture, Screen, bold, fitted
from tg_bot.contests.cup import CupBoard
from tg_bot.results.rankings import Ranked
from tg_bot.wording import cup as words
from tg_bot.wording import daily
from tutor.pictures import PodiumStep
from tutor.wording.language import _
from tutor.wording.words import figure

BOARD_ROWS = 10


def cup_board(board: CupBoard) -> Screen:
    cup, heading = board.cup, bold(words.title(board))
    own = [_own_place_button(board)] if len(board.rows) > BOARD_ROWS else []
    if not board.running:
        verdict = [words.verdict(board)] if cup.final else []
        another = ShowCup(cup.number).button(_("Start another cup"))
        return Screen.of([heading, *verdict, "", *_top(board.rows)], *fitted([*own, another]))
    form = _("Make it seven deals in a week") if cup.evening else _("Make it three in an evening")
    reschedule = RescheduleCup(cup.number, int(not cup.evening)).button(form)
    rows = _top(board.rows) or [daily.terms()]
    return Screen.of(
        [heading, words.scoring(), "", *rows, "", *words.schedule(board)],
        [PlayCup(cup.group).button(_("Play"), "primary")],
        [] if cup.sheet.rows else [reschedule],
        *fitted([*own, EndCup(cup.number).button(_("End the cup"))]),
    )


def podium(board: CupBoard) -> Screen:
    """Its text says all that the picture does."""
    lines = [bold(_("🏆 The cup's result")), words.verdict(board)]
    if not board.cup.winners():
        return Screen.of(lines)
    best, steps = [row for row in board.rows if row.place <= 3], []
    for place, sharing in groupby(best, attrgetter("place")):
        rows = [*sharing]
        steps.append(PodiumStep(place, tuple(row.name for row in rows), figure(rows[0].score)))
    buttons = [_own_place_button(board)] if len(board.rows) > len(best[:BOARD_ROWS]) else []
    return Screen.of([*lines, "", *_top(best)], buttons, picture=PodiumPicture(tuple(steps)))


def _own_place_button(board: CupBoard) -> Button:
    # Translators: a button that shows the part of a cup's standings where the asker is.
    return CupPlaces(board.cup.group, board.cup.number).button(_("My place"))


def _top(rows: list[Ranked]) -> list[str]:
    lines, more = [words.board_row(row).line for row in rows[:BOARD_ROWS]], len(rows[BOARD_ROWS:])
    return [*lines, words.and_more(more)] if more else lines
