"""The tutor's answers to other programs, whether by command line or HTTP."""

from typing import TYPE_CHECKING

from pydantic.alias_generators import to_snake

from engine import Card, Cards
from tutor.advice.explaining import explain
from tutor.advice.odds import family_name
from tutor.advice.offers import best_red_capture, captures, red_points
from tutor.advice.reasons import Fact
from tutor.api import schemas
from tutor.api.schemas import HintAnswer, Position, Record, ReplayAnswer, ReviewAnswer
from tutor.wording.language import ENGLISH, speaking
from tutor.wording.words import plain

# What needs the search is imported late, so that a replay or a bad question never waits for it.
if TYPE_CHECKING:
    from tutor.advice.recommendation import Comparison


def replay(record: Record, fingerprint: str | None = None) -> ReplayAnswer:
    """A `fingerprint` that was seen at the table is checked in place of the record's own hash."""
    if fingerprint is not None:
        record = record.model_copy(update={"hash": fingerprint})
    board = record.deal().board
    answer = ReplayAnswer(
        scores=list(board.scores),
        table=[str(card) for card in board.table],
        over=board.over,
        winners=list(board.winners),
    )
    if record.hash is not None:
        answer.verified = True
        answer.checked_against = "own_hash" if fingerprint is None else "given_fingerprint"
    return answer


def review(record: Record) -> ReviewAnswer:
    deal = record.deal()
    from tutor.review import review_seat

    seats = [review_seat(deal, seat) for seat in range(deal.rules.players)]
    return ReviewAnswer.model_validate({"seats": seats}, from_attributes=True)


def hint(position: Position) -> HintAnswer:
    view = position.view()
    from tutor.advice import hints
    from tutor.advice.recommendation import advise
    from tutor.review import grade_move

    advice, on_offer = advise(view), captures(view)
    losses = {move: grade_move(view, move, as_hinted=True).loss for move in view.moves}
    ranked = sorted(losses, key=lambda move: (move != advice.recommended, losses[move]))
    with speaking(position.language or ENGLISH):
        return HintAnswer(
            captures=[
                schemas.CaptureShape(
                    move=move, points=view.rules.gain(move), red_points=red_points(view, move)
                )
                for move in on_offer
            ],
            best_red_capture=best_red_capture(view, on_offer),
            recommended=advice.recommended,
            text=plain("\n".join([*hints.hint(advice), "", *hints.ranking(advice)])),
            reason=_reason(advice.comparison) if advice.comparison else None,
            moves=[schemas.MoveShape(move=move, loss=losses[move]) for move in ranked],
        )


def _reason(comparison: "Comparison") -> schemas.ReasonShape:
    split = comparison.split
    return schemas.ReasonShape(
        against=comparison.worse,
        lead=comparison.lead,
        by_family={family_name(family): round(split[family], 2) + 0.0 for family in split},
        either_is_fine=comparison.reason is None,
        theme=comparison.theme,
        because=_fact(comparison.reason) if comparison.reason else None,
        although=_fact(comparison.cost) if comparison.cost else None,
    )


def _fact(fact: Fact) -> schemas.FactShape:
    return schemas.FactShape(
        kind=to_snake(type(fact).__name__),
        family=family_name(fact.card.family),
        facts={name: _value(value) for name, value in vars(fact).items()},
        text=plain(explain(fact)),
    )


def _value(value: int | Card | Cards) -> int | str | list[str]:
    if isinstance(value, Card):
        return str(value)
    return value if isinstance(value, int) else list(map(str, value))
