"""A challenge's invitation, board and outcome."""

from tg_bot.chat.actions.contests import (
    ChallengeBack,
    NewChallenge,
    OpenChallenge,
    PlayChallenge,
    SideBySide,
)
from tg_bot.chat.actions.learning import OpenTutorial
from tg_bot.chat.screen import Button, Screen, bold, fitted, ticked
from tg_bot.chat.screens.buttons import share_button
from tg_bot.contests.challenge import SIZES, Challenge, ChallengeBoard, Duel
from tg_bot.contests.scoresheet import Pair
from tg_bot.wording import challenges as wording
from tutor.wording.language import _


def challenge_screen(board: ChallengeBoard, username: str, *, newcomer: bool = False) -> Screen:
    """The challenger's has the link, and a choice of fresh sets."""
    challenge = board.challenge
    play = PlayChallenge(challenge.id)
    lines = [*wording.terms(board), "", *(wording.board_row(board, row).line for row in board.rows)]
    steps = [play.button(_("Play"), "primary")] if board.may_play else []
    rows: list[list[Button]] = []
    if board.is_own and board.is_open:
        link = OpenChallenge(challenge.id).link(username)
        lines = [wording.which_cards(board), wording.how_to_share(), link, "", *lines]
        steps.insert(0, share_button(link, wording.invitation(board)))
        rows = [_sizes(challenge)]
    elif not board.may_play:
        rows = [[NewChallenge(len(challenge.deals)).button(_("New challenge"))]]
    else:
        lines = [wording.invitation(board), *lines]
        if newcomer and board.viewer not in challenge.sheet.rows:
            lines += ["", wording.for_a_newcomer()]
            steps = [OpenTutorial().button(_("Learn to play"), "primary"), play.button(_("Play"))]
    compare = compare_button(board.beside(board.rival_in(0)))
    return Screen.of([bold(wording.title(board)), *lines], steps, compare, *rows)


def duel_screen(duel: Duel) -> Screen:
    challenge, (verdict, *more) = duel.board.challenge, wording.duel_lines(duel)
    back = ChallengeBack(duel.friend, challenge.id).button(_("Challenge back"), "primary")
    looks = [*compare_button(duel.board.beside(duel.rival)), scoreboard_button(challenge.id)]
    return Screen.of([bold(verdict), *more], [back], *fitted(looks))


def return_button(board: ChallengeBoard) -> Button:
    return OpenChallenge(board.challenge.id).button(_("⚔️ To the challenge"), "primary")


def scoreboard_button(challenge: str) -> Button:
    # Translators: a button, for the list of a challenge's players and their points.
    return OpenChallenge(challenge).button(_("Scoreboard"))


def compare_button(pair: Pair | None) -> list[Button]:
    return [SideBySide(deal=pair[0], other=pair[1]).button(_("Side by side"))] if pair else []


def _sizes(challenge: Challenge) -> list[Button]:
    chosen = 0 if challenge.begun else len(challenge.deals)
    return [
        NewChallenge(size).button(ticked(f"🆕 {wording.deal_count(size)}", size == chosen))
        for size in SIZES
    ]
