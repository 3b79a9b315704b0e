"""A screen's picture, drawn."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from engine import Card, Cards, Move, parse_cards
from tg_bot.chat import screen
from tutor import pictures

# One thread, as a chart takes 12 MB to draw and each thread keeps the memory that it has used.
_DRAWING = ThreadPoolExecutor(1, "pictures")


async def draw(picture: screen.Picture) -> bytes:
    return await asyncio.wrap_future(_DRAWING.submit(_jpeg, picture))


def _jpeg(picture: screen.Picture) -> bytes:
    if isinstance(picture, screen.ChartPicture):
        return pictures.chart(picture.outlook, picture.par, picture.losses, picture.costliest)
    if isinstance(picture, screen.PodiumPicture):
        return pictures.podium(picture.steps)
    if isinstance(picture, screen.HandPicture):
        return pictures.waiting(parse_cards(picture.hand))
    if isinstance(picture, screen.PairPicture):
        return pictures.pair(_position(picture.upper), _position(picture.lower))
    flipped = Card.parse(picture.flipped) if picture.flipped else None
    if isinstance(picture, screen.CardsPicture):
        return pictures.position(*_position(picture), flipped=flipped)
    capture = Move.parse(picture.capture) if picture.capture else None
    layout = parse_cards(picture.layout)
    return pictures.table(layout, picture.stock, capture, picture.points, flipped)


def _position(picture: screen.CardsPicture) -> tuple[Cards, Cards, Move | None]:
    marked = Move.parse(picture.marked) if picture.marked else None
    return parse_cards(picture.table), parse_cards(picture.hand), marked
