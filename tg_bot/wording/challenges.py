"""A challenge: its invitation, its board, and how it ended."""

from tg_bot.contests.challenge import ChallengeBoard, Duel
from tg_bot.contests.challenges import ChallengeOutcome
from tg_bot.results.rankings import Ranked
from tg_bot.wording import choices, times
from tg_bot.wording.result import Finish, ranked_row
from tutor.wording.language import _, ngettext
from tutor.wording.words import points


def deal_count(count: int) -> str:
    return ngettext("{count} deal", "{count} deals", count).format(count=count)


def title(board: ChallengeBoard) -> str:
    deals = board.challenge.deals
    facts = [_("Challenge"), deal_count(len(deals)), choices.rules_name(deals[0].house)]
    return " · ".join(filter(None, facts))


def invitation(board: ChallengeBoard) -> str:
    name = board.names.get(board.challenge.challenger) or _("A former player")
    return _("{name} challenges you to play the same cards.").format(name=name)


def for_a_newcomer() -> str:
    return _("New to the game? Learn it first, and I will bring you back here.")


def which_cards(board: ChallengeBoard) -> str:
    """For the challenger."""
    challenge = board.challenge
    if challenge.next_for(board.viewer) is None:
        text = _("This is for the cards on which you scored {points}.")
        return text.format(points=points(challenge.sheet.total(board.viewer)))
    why = _("Your last deal was played with hints, so it would not be a fair challenge.")
    return " ".join(
        [why] * board.after_hints + [_("This challenge is a new deal, which you play too.")]
    )


def how_to_share() -> str:
    return _("Send this link, and a friend plays the same cards as you:")


def terms(board: ChallengeBoard) -> list[str]:
    if not board.is_open:
        return [_("This challenge has closed.")]
    if not board.challenge.has_place_for(board.viewer):
        return [_("This challenge is full.")]
    return [
        _("One try each, against the computer. The most points wins."),
        _("Play by {time}.").format(time=times.moment(board.closes)),
    ]


def board_row(board: ChallengeBoard, row: Ranked) -> Finish:
    if not row.deals:
        state = _("still playing") if board.is_open else _("did not finish")
        return Finish("▫️", row.name, "", state)
    size = len(board.challenge.deals)
    progress = _("deals: {done} of {total}").format(done=row.deals, total=size)
    return ranked_row(row, points(int(row.score)), progress if row.deals < size else "")


def outcome_lines(outcome: ChallengeOutcome) -> list[str]:
    board, sheet, number = outcome.board, outcome.board.challenge.sheet, outcome.which.number
    if rival := board.rival_in(number):
        own, other = outcome.deal.people[0].score, sheet.scores(number)[rival]
        text = _("⚔️ On these cards: you {own}, {name} {other}.")
        lines = [text.format(own=own, name=board.names[rival], other=other)]
    else:
        lines = [_("⚔️ Nobody else has finished these cards yet.")]
    total = _("Your total: {points}.").format(points=points(sheet.total(board.viewer)))
    return [*lines, total] if number else lines


def duel_lines(duel: Duel) -> list[str]:
    (own, other), board = duel.totals, duel.board
    if own > other:
        text = _("🏆 You win the challenge against {name}, {own}–{other}.")
    elif own < other:
        text = _("{name} wins the challenge against you, {other}–{own}.")
    else:
        text = _("Your challenge with {name} is a draw, {own}–{other}.")
    lines = [text.format(name=board.names[duel.rival], own=own, other=other)]
    if not board.beside(duel.rival, len(board.challenge.deals) - 1):
        lines.append(_("The week is over, and an unfinished deal scores nothing."))
    return lines
