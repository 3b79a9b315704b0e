"""A screen's picture, drawn."""

import asyncio

from engine import Move, parse_cards
from tg_bot.screen import CardsPicture, Picture
from tutor import pictures


async def photo(picture: Picture) -> bytes:
    return await asyncio.to_thread(_draw, picture)


def _draw(picture: Picture) -> bytes:
    if isinstance(picture, CardsPicture):
        marked = Move.parse(picture.marked) if picture.marked else None
        return pictures.position(parse_cards(picture.table), parse_cards(picture.hand), marked)
    return pictures.chart(picture.outlook, picture.par, picture.losses, picture.costliest)
