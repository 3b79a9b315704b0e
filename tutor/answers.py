"""The tutor's answers to other programs, whether by command line or HTTP."""

from tutor.language import ENGLISH, speaking
from tutor.shapes import CaptureShape, HintAnswer, Position, Record, ReplayAnswer
from tutor.words import plain


def replay(record: Record) -> ReplayAnswer:
    board = record.deal().board
    return ReplayAnswer(
        scores=list(board.scores),
        table=[str(card) for card in board.table],
        over=board.over,
        winners=list(board.winners),
    )


def hint(position: Position) -> HintAnswer:
    view = position.view()
    # Imported late, so that a replay or a bad question never waits for the search to load.
    from tutor import hints
    from tutor.advice import advise

    advice = advise(view)
    with speaking(position.language or ENGLISH):
        text = plain("\n".join([*hints.hint(advice), "", *hints.ranking(advice)]))
    return HintAnswer(
        captures=[
            CaptureShape(move=str(each.move), points=each.points, red_points=each.red_points)
            for each in advice.captures
        ],
        best_red_capture=str(advice.best_red.move) if advice.best_red else None,
        recommended=str(advice.recommended),
        text=text,
    )
