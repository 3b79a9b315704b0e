"""The daily deal: how a try went, and a group's board."""

from datetime import date

from tg_bot.contests.comparing import first_difference
from tg_bot.contests.daily import DailyOutcome
from tg_bot.results.rankings import Ranked
from tg_bot.results.set_deal import ContestDeal
from tg_bot.wording import times
from tg_bot.wording.lines import contest_name
from tg_bot.wording.result import Finish, ranked_row
from tutor.wording.language import _
from tutor.wording.words import points


def outcome_lines(outcome: DailyOutcome) -> list[str]:
    """For the player alone."""
    parted, (place, players) = first_difference(outcome.deal.deal, outcome.tutors), outcome.place
    if parted is None:
        parting = _("You played every turn as the tutor did.")
    else:
        turn = parted // len(outcome.deal.seats) + 1
        parting = _("You first played differently on your turn {turn}.").format(turn=turn)
    if players > 1:
        # Translators: {place} is a number, where 1 is the best.
        among = _("🏅 Place {place} of the {count} who have played so far.")
    else:
        among = _("🏅 You are the first to play it.")
    tutor = _("🎓 The tutor scores {points} on these cards.")
    return [
        among.format(place=place, count=players),
        tutor.format(points=points(tutors_score(outcome))),
        parting,
    ]


def share_line(outcome: DailyOutcome) -> str:
    """It names no card and no turn."""
    text = _("Chinese Ten, daily deal of {date}: I scored {own}, and the tutor {tutor}.")
    return text.format(
        date=times.short_date(outcome.day), own=outcome.own.score, tutor=tutors_score(outcome)
    )


def terms() -> str:
    return _("The same cards for everyone. One try each, in private.")


def board_title(day: date) -> str:
    return contest_name(ContestDeal("daily", str(day)))


def board_row(row: Ranked) -> Finish:
    return ranked_row(row, points(int(row.score)))


def tutors_score(outcome: DailyOutcome) -> int:
    return outcome.tutors.board.scores[outcome.deal.seats.index(outcome.own)]
