"""A review of one's own deal, and its costliest moves to try again."""

from dataclasses import replace

from engine import Move
from tg_bot.chat.features import position
from tg_bot.chat.features.cards import card_rows, richest_moves
from tg_bot.chat.features.puzzles.actions import NextPuzzle
from tg_bot.chat.features.review.actions import Review, TryAgain
from tg_bot.chat.screen import ChartPicture, Screen, bold, in_rows
from tutor.advice import hints
from tutor.review import Graded, SeatReview, grade_name
from tutor.wording.language import _
from tutor.wording.words import describe, figure, signed, tenths


def review_screen(deal_id: str, review: SeatReview) -> Screen:
    split = _("Target {par} · luck of the deal {deal} · luck of the play {play} · skill {skill}")
    lines = [
        bold(_("Review: you scored {score}").format(score=review.score)),
        split.format(
            par=figure(review.par),
            deal=signed(review.deal_luck),
            play=signed(review.play_luck),
            skill=signed(review.skill),
        ),
        _("The line is your expected score; the bars are points given up."),
    ]
    for number, move in enumerate(review.costliest, 1):
        heading = _("{number}. Turn {turn}, {grade}: −{loss}").format(
            number=number,
            turn=_own_turn(move) + 1,
            grade=grade_name(move.grade),
            loss=tenths(move.loss),
        )
        better = _("You chose “{played}”. Better: {best}.").format(
            played=describe(move.played), best=describe(move.best)
        )
        lines += ["", bold(heading), f"{better} {hints.because(move.comparison)}"]
    if not review.costliest:
        lines += ["", bold(_("No move cost you much. Well played!"))]
    again = [
        TryAgain(deal_id, index).button(_("Try turn {turn} again").format(turn=_own_turn(move) + 1))
        for index, move in enumerate(review.costliest)
        if not move.on_flip
    ]
    costliest = tuple(dict.fromkeys(map(_own_turn, review.costliest)))
    return replace(
        Screen.of(lines, *in_rows([*again, NextPuzzle().button(_("Puzzles"))], 2)),
        picture=ChartPicture(review.outlook, review.par, review.losses, costliest),
    )


def retry_screen(deal_id: str, index: int, mistake: Graded, tried: Graded | None) -> Screen:
    view, marked = mistake.view, None
    title = _("Turn {turn} again").format(turn=_own_turn(mistake) + 1)
    lines = [bold(title), *position.cards(view), "", *position.evidence(view), ""]

    def action(move: Move) -> TryAgain:
        return TryAgain(deal_id, index, view.moves.index(move))

    rows = card_rows(view.rules, richest_moves(view), action)
    if tried is None:
        lines.append(
            bold(_("Find a better move than “{move}”.").format(move=describe(mistake.played)))
        )
    elif tried.passes and tried.played != mistake.played:
        rows, marked = [], tried.played
        lines += [bold(f"✅ {describe(marked)}"), hints.margin(mistake.comparison)]
    else:
        lines.append(bold(hints.gives_up(tried.played, tried.loss)))
    screen = Screen.of(lines, *rows, [Review(deal_id).button(_("‹ Review"))])
    return replace(screen, picture=position.picture(view, marked))


def _own_turn(move: Graded) -> int:
    return move.turn // move.view.rules.players
