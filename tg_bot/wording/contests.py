"""What follows the result of a set deal."""

from tg_bot.contests.challenges import ChallengeOutcome
from tg_bot.contests.cups import CupOutcome
from tg_bot.contests.daily import DailyOutcome
from tg_bot.contests.scoring import Outcome
from tg_bot.wording import challenges, cup, daily
from tutor.wording.language import _


def outcome_lines(outcome: Outcome) -> list[str]:
    match outcome:
        case DailyOutcome():
            return daily.outcome_lines(outcome)
        case CupOutcome():
            return cup.outcome_lines(outcome)
        case ChallengeOutcome():
            return challenges.outcome_lines(outcome)


def triumph(outcome: Outcome) -> str:
    """Empty unless its player has beaten the tutor, or leads others who have played."""
    match outcome:
        case DailyOutcome(place=place):
            if outcome.own.score > daily.tutors_score(outcome):
                return _("🎉 You beat the tutor!")
            leads = place.place == 1 < place.of
        case CupOutcome(board=board):
            first = [row.person for row in board.rows if row.place == 1]
            leads = first == [outcome.person] and len(board.rows) > 1
        case ChallengeOutcome(board=board):
            won = any(duel.totals[0] > duel.totals[1] for duel in board.duels)
            leads = won and board.rows[0].person == board.viewer
    return _("🎉 You are in first place!") if leads else ""
