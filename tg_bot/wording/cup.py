"""A group's cup: its board, how a try went, and who won."""

from tg_bot.contests.cup import CupBoard
from tg_bot.contests.cups import CupOutcome, Honour
from tg_bot.results.rankings import Ranked
from tg_bot.wording import times
from tg_bot.wording.challenges import deal_count
from tg_bot.wording.result import Finish, ranked_row
from tutor.wording.language import _
from tutor.wording.words import figure, listed

MOST_NAMED = 3


def title(board: CupBoard) -> str:
    if not board.running:
        return _("🏆 The cup is over")
    if board.cup.evening:
        return _("🏆 Cup: three deals in an evening")
    return _("🏆 Cup: seven deals in a week")


def scoring() -> str:
    return _("Stars ⭐ for each deal: 1 for playing, 1 for each player you beat, ½ for a tie.")


def schedule(board: CupBoard) -> list[str]:
    """Of a cup that is running."""
    ends = _("It ends {when}.").format(when=times.moment(board.closes))
    opened = _("Deals open: {count} of {total}.").format(count=board.opened, total=board.cup.total)
    return [" ".join([opened, *_next_opening(board)]), ends]


def board_row(row: Ranked) -> Finish:
    return ranked_row(row, f"{figure(row.score)} ⭐", deal_count(row.deals))


def verdict(board: CupBoard) -> str:
    winners = [row.name for row in board.rows if row.place == 1]
    if not board.cup.winners():
        return _("Fewer than two people played, so there is no winner.")
    text = _("{names} share the cup!") if len(winners) > 1 else _("{names} wins the cup!")
    return text.format(names=_names(winners))


def own_place(board: CupBoard, person: int) -> str:
    if not (row := board.row_of(person)):
        return _("You have not finished a deal of this cup.")
    text = _("🏆 In the cup: place {place} of {count}. Stars: {points}.")
    return text.format(place=row.place, count=len(board.rows), points=figure(row.score))


def nothing_open(board: CupBoard) -> str:
    return " ".join([_("You have played every open deal."), *_next_opening(board)])


def outcome_lines(outcome: CupOutcome) -> list[str]:
    """For the player alone."""
    board, points = outcome.board, outcome.board.cup.points(outcome.which.number)
    own = points[outcome.person]
    place = 1 + sum(other > own for other in points.values())
    text = _("🏅 On this deal so far: place {place} of {count}. Stars: {points}.")
    waiting = outcome.following is not None and not outcome.may_play
    return [
        text.format(place=place, count=len(points), points=figure(own)),
        own_place(board, outcome.person),
        *(_next_opening(board) if waiting else []),
    ]


def honour_line(honour: Honour) -> str:
    return f"🏆 {times.full_date(honour.day)} · {_names(honour.winners)}"


def and_more(count: int) -> str:
    # Translators: ends a list of players that is too long to show.
    return _("… and {count} more").format(count=count)


def _next_opening(board: CupBoard) -> list[str]:
    when = board.next_opening
    return [_("The next deal opens {when}.").format(when=times.moment(when))] if when else []


def _names(names: list[str]) -> str:
    shown = [name or _("A former player") for name in names[:MOST_NAMED]]
    more = len(names) - len(shown)
    return f"{', '.join(shown)} {and_more(more)}" if more else listed(shown)
