"""Reading cards out of what people see."""

import re

from engine import Card

FACE = re.compile(r"(10|[2-9AJQK])([♠♥♦♣])")
LETTERS = dict(zip("♠♥♦♣", "SHDC", strict=True))


def cards_in(text):
    return [Card.parse(rank + LETTERS[suit]) for rank, suit in FACE.findall(text)]
