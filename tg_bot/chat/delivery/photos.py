"""A screen's picture, drawn."""

import asyncio

from engine import Card, Move, parse_cards
from tg_bot.chat.screen import CardsPicture, Picture, TablePicture
from tutor import pictures


async def photo(picture: Picture) -> bytes:
    return await asyncio.to_thread(_draw, picture)


def _draw(picture: Picture) -> bytes:
    if isinstance(picture, CardsPicture):
        marked = Move.parse(picture.marked) if picture.marked else None
        flipped = Card.parse(picture.flipped) if picture.flipped else None
        return pictures.position(
            parse_cards(picture.table), parse_cards(picture.hand), marked, flipped=flipped
        )
    if isinstance(picture, TablePicture):
        capture = Move.parse(picture.capture) if picture.capture else None
        flipped = Card.parse(picture.flipped) if picture.flipped else None
        layout = parse_cards(picture.layout)
        return pictures.table(layout, picture.stock, capture, picture.points, flipped)
    return pictures.chart(picture.outlook, picture.par, picture.losses, picture.costliest)
