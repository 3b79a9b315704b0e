"""Judging another try at a move."""

from engine import Move, View
from tg_bot.chat.features.review.screens import Retry
from tg_bot.searches import SearchPool


async def attempted(
    searches: SearchPool, view: View, played: Move, choice: int, *, give_up: bool
) -> Retry:
    """Any nearly best move passes."""
    tried = dict(enumerate(view.moves)).get(choice)
    right = bool(tried and tried != played and (await searches.grade(view, tried)).passes)
    return Retry(await searches.advice(view), played, tried, right, give_up)
