"""A position to learn from: its picture, and the same facts in words for screen readers."""

from engine import Move, View, write_cards
from tg_bot.chat.screen import CardsPicture
from tutor.advice.odds import unseen_by_family
from tutor.wording.language import _
from tutor.wording.words import faces, layout, told


def picture(view: View, marked: Move | None = None) -> CardsPicture:
    return CardsPicture(write_cards(view.table), write_cards(view.hand), str(marked or ""))


def cards(view: View) -> list[str]:
    hand = [_("Your hand: {cards}").format(cards=faces(view.hand))] if view.hand else []
    return [layout(view.table), *hand]


def evidence(view: View) -> list[str]:
    """What a card counter would know: the opponents' last turns, and the unseen cards."""
    lines = []
    if board := view.board:
        opponents = view.rules.players - 1
        for turn in range(max(0, board.turn - opponents), board.turn):
            number = opponents - (board.turn - 1 - turn)
            name = _("Opponent {number}").format(number=number) if opponents > 1 else _("Opponent")
            lines.append(told(board, turn, name))
    families = " · ".join(faces(each) for each in unseen_by_family(view).values() if each)
    return [*lines, _("Unseen: {cards}").format(cards=families)]
