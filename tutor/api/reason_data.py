"""A hint's reason, as data."""

from pydantic.alias_generators import to_snake

from engine import Card
from tutor.advice.explaining import explain, explain_cost
from tutor.advice.odds import family_name
from tutor.advice.reasons import Fact
from tutor.advice.recommendation import Comparison
from tutor.advice.themes import theme_of
from tutor.api.schemas import FactShape, ReasonShape
from tutor.wording.words import plain


def reason_data(comparison: Comparison) -> ReasonShape:
    reason, cost = comparison.reason, comparison.cost
    return ReasonShape(
        against=str(comparison.worse),
        lead=comparison.lead,
        by_family={
            family_name(family): round(points, 2) + 0.0
            for family, points in comparison.split.items()
        },
        either_is_fine=reason is None,
        theme=theme_of(reason),
        because=_fact(reason, explain(reason)) if reason else None,
        although=_fact(cost, explain_cost(cost)) if cost else None,
    )


def _fact(fact: Fact, text: str) -> FactShape:
    return FactShape(
        kind=to_snake(type(fact).__name__),
        family=family_name(fact.card.family),
        facts={name: _value(value) for name, value in vars(fact).items()},
        text=plain(text),
    )


def _value(value: int | Card | tuple[Card, ...]) -> int | str | list[str]:
    if isinstance(value, Card):
        return str(value)
    return value if isinstance(value, int) else list(map(str, value))
