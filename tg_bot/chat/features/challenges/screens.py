"""Two games on the same cards, a turn at a time."""

from dataclasses import replace

from tg_bot.chat.actions.contests import SideBySide
from tg_bot.chat.screen import PairPicture, Screen, bold
from tg_bot.chat.screens import position
from tg_bot.contests.comparing import Comparison
from tg_bot.wording import side_by_side as wording
from tg_bot.wording.lines import contest_name
from tutor.wording.language import _
from tutor.wording.words import faces, layout

MARKS = ("⬆️", "⬇️")  # the halves of the picture


def side_by_side(comparison: Comparison, action: SideBySide) -> Screen:
    last = len(comparison.turns) - 1
    step = min(max(action.step, 0), last)
    turn, which = comparison.turns[step], comparison.own.contest
    sides = wording.sides(comparison, turn)
    lines: list[str] = [bold(wording.heading(comparison, turn))]
    lines += [contest_name(which)] if which and which.total > 1 else []
    lines += wording.remark(comparison, turn)
    cards = []
    for mark, side in zip(MARKS, sides, strict=True):
        lines += ["", bold(f"{mark} {side.name}") + f" · {side.score}", side.told]
        hand = _("Hand: {cards}").format(cards=faces(side.view.hand))
        cards += [f"{mark} {layout(side.view.table)}", f"{mark} {hand}"]
    # At either end, a button that stays on this turn keeps the other from under a double tap.
    turning = [
        replace(action, step=max(step - 1, 0)).button(_("‹ Back") if step else "·"),
        replace(action, step=min(step + 1, last)).button(_("Next ›") if step < last else "·"),
    ]
    following = comparison.following
    onward = [SideBySide(0, *following).button(_("Following deal »"))] if following else []
    picture = PairPicture(*(position.picture(side.view, side.move) for side in sides))
    screen = Screen.of(lines, turning, onward, picture=picture)
    return replace(screen, alt="\n".join(cards))
