"""A screen's picture, drawn."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from engine import Card, Move, parse_cards
from tg_bot.chat.screen import CardsPicture, ChartPicture, Picture, TablePicture
from tg_bot.hosting.slack import Slack
from tutor import pictures

# Only one, as a chart takes 12 MB to draw and each thread keeps what it has used.
_CHARTS = ThreadPoolExecutor(1, "chart")


class Photos:
    def __init__(self, slack: Slack) -> None:
        self._slack = slack

    async def draw(self, picture: Picture) -> bytes:
        if isinstance(picture, ChartPicture):
            figures = picture.outlook, picture.par, picture.losses, picture.costliest
            return await asyncio.wrap_future(_CHARTS.submit(pictures.chart, *figures))
        # Cards take under a millisecond, which a thread would only add to.
        await self._slack.wait("pictures")
        return _cards(picture)


def _cards(picture: CardsPicture | TablePicture) -> bytes:
    flipped = Card.parse(picture.flipped) if picture.flipped else None
    if isinstance(picture, CardsPicture):
        marked = Move.parse(picture.marked) if picture.marked else None
        return pictures.position(
            parse_cards(picture.table), parse_cards(picture.hand), marked, flipped=flipped
        )
    capture = Move.parse(picture.capture) if picture.capture else None
    layout = parse_cards(picture.layout)
    return pictures.table(layout, picture.stock, capture, picture.points, flipped)
