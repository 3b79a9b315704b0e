"""A group's standings, and a person's own record."""

from tg_bot.chat.actions.contests import CupWinners
from tg_bot.chat.actions.learning import NextPuzzle, Review
from tg_bot.chat.actions.results import Board, Games, OwnStats
from tg_bot.chat.actions.tables import New
from tg_bot.chat.screen import Button, Screen, bold, ticked
from tg_bot.contests.cups import Honour
from tg_bot.results.learner import Learner
from tg_bot.results.rankings import Ranked
from tg_bot.wording import stats
from tg_bot.wording.cup import honour_line
from tutor.wording.language import _

SHOWN, CUPS_SHOWN = 10, 7


def this_week(rows: list[Ranked], own: int, champions: list[str], cups: list[Honour]) -> Screen:
    """`champions` won last week. `cups` has the last one that was won, if any."""
    lines = _listed(rows, own, rated=False)
    return Screen.of(
        [
            bold(_("This week")),
            stats.about_the_week(),
            "",
            *(lines or [stats.no_deals_this_week()]),
            *(["", stats.last_week(champions)] if champions else []),
            *(["", bold(_("Cup")), *map(honour_line, cups)] if cups else []),
        ],
        _tabs(all_time=False),
        [CupWinners().button(_("Cup winners"))] if cups else [],
        [Games().button(_("Past deals")), OwnStats().button(_("My record"))],
        [] if lines else [New().button(_("New game"))],
    )


def all_time(rows: list[Ranked], own: int) -> Screen:
    lines = _listed(rows, own, rated=True) or [_("Nobody is rated yet.")]
    return Screen.of(
        [bold(_("All time")), "", *lines, "", stats.about_ratings()],
        _tabs(all_time=True),
        [Games().button(_("Past deals")), OwnStats().button(_("My record"))],
    )


def cup_winners(cups: list[Honour], page: int, *, more: bool) -> Screen:
    turns = [("◀", page - 1)] * (page > 0) + [("▶", page + 1)] * more
    return Screen.of(
        [bold(_("Cup winners")), "", *map(honour_line, cups)],
        [CupWinners(to).button(arrow) for arrow, to in turns],
        [Board().button(_("Standings"))],
    )


def _tabs(*, all_time: bool) -> list[Button]:
    return [
        Board().button(ticked(_("This week"), not all_time)),
        Board(all_time=1).button(ticked(_("All time"), all_time)),
    ]


def _listed(rows: list[Ranked], own: int, *, rated: bool) -> list[str]:
    """The top of the board, and the asker's own row wherever it is."""

    def line(row: Ranked) -> str:
        rating = [str(row.score)] if rated else []
        said = " · ".join([f"{row.place}. {row.name}", *rating, stats.won(row)])
        return bold(said) if row.person == own else said

    below = [line(row) for row in rows[SHOWN:] if row.person == own]
    return [*map(line, rows[:SHOWN]), *(["…", *below] if below else [])]


def own_record(learner: Learner) -> Screen:
    count, worst = learner.career.finished, stats.commonest_mistake(learner)
    none = [] if count else [_("Finish a deal first. /start leads to one.")]
    practice = [NextPuzzle(worst).button(_("Practise that"), "primary")] if worst else []
    review = [Review().button(_("Review"))] if count else [New().button(_("Play the computer"))]
    past = [Games().button(_("Past deals"))] if count else []
    lines = [bold(_("Your record")), "", *none, *stats.record(learner)]
    return Screen.of(lines, practice, [*review, NextPuzzle().button(_("Puzzles"))], past)
