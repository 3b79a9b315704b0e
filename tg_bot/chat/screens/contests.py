"""The result of a set deal, with how it stands in its contest."""

from tg_bot.chat.actions.contests import CupPlaces, DailyDeal, OpenChallenge, PlayChallenge, PlayCup
from tg_bot.chat.actions.menus import Home
from tg_bot.chat.screen import Button, Screen, bold
from tg_bot.chat.screens.buttons import share_button
from tg_bot.chat.screens.challenges import compare_button, scoreboard_button
from tg_bot.chat.screens.result import result, review_button
from tg_bot.contests.challenges import ChallengeOutcome
from tg_bot.contests.cups import CupOutcome
from tg_bot.contests.daily import DailyOutcome
from tg_bot.contests.scoring import Outcome
from tg_bot.results.set_deal import ContestDeal
from tg_bot.wording.contests import outcome_lines
from tg_bot.wording.daily import share_line
from tg_bot.wording.lines import contest_name
from tutor.wording.language import _


def contest_button(which: ContestDeal) -> Button:
    """For a try that has closed. A past day has no board, so it leads to today's deal."""
    if which.kind == "cup":
        return CupPlaces(*which.cup).button(_("Standings"), "primary")
    if which.kind == "challenge":
        return OpenChallenge(which.id).button(_("Scoreboard"), "primary")
    return DailyDeal().button(_("Today's deal"), "primary")


def contest_result(outcome: Outcome, username: str) -> Screen:
    """For its player's private chat."""
    deal, (lead, *more) = outcome.deal, outcome_lines(outcome)
    assert deal.contest
    lines = [*result(deal, [bold(contest_name(deal.contest))], lead=lead), "", *more]
    review, home = review_button(deal.id), Home().button(_("What next?"))
    match outcome:
        case DailyOutcome():
            share = share_button(DailyDeal().link(username), share_line(outcome))
            return Screen.of(lines, [share, *compare_button((deal.id, ""))], [review, home])
        case CupOutcome(which=which, following=following):
            # The next deal has a button even before it opens, as the result will still be there.
            play = PlayCup(which.cup[0]).button(_("Next deal"), "primary")
            step = [] if following is None else [play]
            looks = [review, CupPlaces(*which.cup).button(_("Standings"))]
        case ChallengeOutcome(board=board):
            play = PlayChallenge(board.challenge.id).button(_("Next deal"), "primary")
            step = [play if board.may_play else home]
            looks = [scoreboard_button(board.challenge.id), review]
    return Screen.of(lines, step, compare_button(outcome.pair), looks)
