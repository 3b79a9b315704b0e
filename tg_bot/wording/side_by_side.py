"""One turn of two games on the same cards."""

from typing import NamedTuple

from engine import Deal, Move, View
from tg_bot.contests.comparing import Comparison
from tutor.wording.language import _
from tutor.wording.words import told


class Side(NamedTuple):
    """One game at that turn. `view` is from before the `move`."""

    name: str
    view: View
    move: Move
    score: str
    told: str


def heading(comparison: Comparison, turn: int) -> str:
    text = _("Side by side · turn {number} of {total}")
    rules = comparison.other.rules
    return text.format(number=turn // rules.players + 1, total=rules.hand_size)


def remark(comparison: Comparison, turn: int) -> list[str]:
    if comparison.parting is None:
        return [_("The two games are the same, move for move.")]
    return [_("The two games part here.")] if turn == comparison.turns[0] else []


def sides(comparison: Comparison, turn: int) -> tuple[Side, Side]:
    """The viewer's, and then the other."""
    own, seat = comparison.own, comparison.seat
    return (
        _side(own.name_of(own.seats[seat]), own.deal, seat, turn),
        _side(comparison.other_name or _("Tutor"), comparison.other, seat, turn),
    )


def _side(name: str, deal: Deal, seat: int, turn: int) -> Side:
    board = deal.board
    before, after = (Deal.start(deal.rules, deal.deck, board.turns[:n]) for n in (turn, turn + 1))
    text = _("{now} so far, {final} at the end")
    score = text.format(now=after.board.scores[seat], final=board.scores[seat])
    return Side(name, before.view(seat), board.turns[turn].play, score, told(board, turn, name))
