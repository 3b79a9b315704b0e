"""Reading cards out of what people see."""

import re

from engine import DECK, JOKERS

_BY_FACE = {card.face.removesuffix("\N{VARIATION SELECTOR-16}"): card for card in DECK + JOKERS}
_BY_FACE |= {face.translate(str.maketrans("♠♣", "♤♧")): card for face, card in _BY_FACE.items()}
FACE = re.compile("|".join(_BY_FACE))


def cards_in(text):
    return [_BY_FACE[face] for face in FACE.findall(text)]
