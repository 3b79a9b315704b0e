"""What follows a result: its details, and the choices that a set deal gives."""

from dataclasses import replace

from tg_bot.contests.challenges import ChallengeOutcome
from tg_bot.contests.cups import CupOutcome
from tg_bot.contests.daily import DailyOutcome
from tg_bot.contests.scoresheet import Pair
from tg_bot.contests.scoring import Outcome
from tg_bot.miniapp.page import Block, Choice, Text
from tg_bot.miniapp.routes import address
from tg_bot.results.deal import DecidedDeal
from tg_bot.results.set_deal import ContestDeal
from tg_bot.wording import links
from tg_bot.wording.daily import share_line
from tg_bot.wording.result import Section
from tutor.wording.language import _


def sections(titled: list[Section]) -> list[Block]:
    blocks: list[Block] = []
    for title, lines in titled:
        blocks += [*([Text(title, "heading")] if title else []), *map(Text, lines)]
    return blocks


def contest_choice(which: ContestDeal) -> Choice:
    """Leads to its board. A past day has none, so it leads to today's deal."""
    if which.kind == "cup":
        return Choice(_("Standings"), look="main", go=address("cup", which.cup[0]))
    if which.kind == "challenge":
        return Choice(_("Scoreboard"), look="main", go=address("challenge", which.id))
    return Choice(_("Today's deal"), look="main", act="daily")


def outcome_choices(outcome: Outcome, username: str) -> list[Choice]:
    """Three at most, and the next step is first. Review is not among them."""
    match outcome:
        case DailyOutcome():
            link = links.share_link(links.start_link(username, links.DAILY), share_line(outcome))
            return [Choice(_("Share"), look="main", link=link), *comparison((outcome.deal.id, ""))]
        case CupOutcome(board=board, may_play=may_play):
            play = address("playcup", board.cup.group, 1)
        case ChallengeOutcome(board=board):
            play, may_play = address("playchallenge", board.challenge.id, 1), board.may_play
    steps = [contest_choice(outcome.which)]
    if may_play:
        steps = [Choice(_("Next deal"), look="main", act=play), replace(steps[0], look="")]
    return [*steps, *comparison(outcome.pair)]


def challenge_on(deal: DecidedDeal) -> list[Choice]:
    """For the player of a deal that a friend could be set."""
    return [Choice(_("Challenge"), act=address("challengeon", deal.id))] if deal.can_be_set else []


def comparison(pair: Pair | None) -> list[Choice]:
    return [Choice(_("Side by side"), go=address("both", *pair))] if pair else []
