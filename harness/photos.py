"""Reads the cards in a picture from its pixels, so that checks for leaks cover pictures too.

Each place where a layout can put a card is compared with all 54 faces. A face drawn anywhere
else would go unseen, so a new place in a layout needs adding here.
"""

from functools import cache
from io import BytesIO
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from engine import DECK, JOKERS, Card
from tutor.pictures import positions, tables
from tutor.pictures.cards import HEIGHTS, paste_face
from tutor.pictures.felt import MOST_ON_TABLE, WIDTH
from tutor.pictures.sketch import Box

CARDS = DECK + JOKERS
# A card's rim blends with what lies under it, so only the inside is compared.
RIM, STRIDE = 3, 2
PAPER = 200
# The root mean square difference, in grey levels, that compression can explain.
TOLERANCE = 18


def cards_in_photo(jpeg: bytes) -> set[Card]:
    """The faces that a `table` or `position` picture shows. Other pictures show none."""
    image = Image.open(BytesIO(jpeg))
    if image.size not in _places():
        return set()
    image.draft("L", image.size)
    grey = np.asarray(image.convert("L"))
    found = set()
    for width, corners in _places()[image.size].items():
        # Most places are ruled out cheaply, by not having blank paper all around their edge.
        across, down = _margin(width)
        papered = (grey[corners[:, 1:] + down, corners[:, :1] + across] > PAPER).all(axis=1)
        if not papered.any():
            continue
        seen = np.stack([_inside(grey, x, y, width) for x, y in corners[papered].tolist()])
        faces, squares = _faces(width)
        # einsum keeps to one thread, where a matrix product would start one for each core.
        errors = squares - 2 * np.einsum("pi,fi->pf", seen, faces) + (seen**2).sum(axis=1)[:, None]
        close = errors.min(axis=1) < TOLERANCE**2 * seen.shape[1]
        found |= {CARDS[index] for index in errors.argmin(axis=1)[close]}
    return found


def face_on_white(card: Card, width: int) -> Image.Image:
    size = width, HEIGHTS[width]
    image = Image.new("RGB", size, "white")
    paste_face(image, card, Box(0, 0, *size))
    return image


@cache
def _places() -> dict[tuple[int, int], dict[int, NDArray[np.intp]]]:
    """The top left corners of cards, by the size of the picture and the width of the card."""
    counts = range(MOST_ON_TABLE + 1)
    position = {positions.FLIP, positions.STOCK}
    for count, flip in product(counts, (False, True)):
        position.update(positions.table_places(count, flip=flip))
    for count, lift in product(range(positions.MOST_IN_HAND + 1), (0, positions.LIFT)):
        position.update(box.moved(0, -lift) for box in positions.hand_places(count))
    table = {box for count in counts for box in tables.spread(count)}
    table.update(box for flip in (False, True) for box in tables.stock_row(flip=flip))
    table.update(box for count in range(1, 5) for box in tables.captured(count))
    return {
        (WIDTH, height): {
            width: np.array([box[:2] for box in boxes if box.width == width], np.intp)
            for width in {round(box.width) for box in boxes}
        }
        for height, boxes in ((positions.HEIGHT, position), (tables.HEIGHT, table))
    }


@cache
def _margin(width: int) -> NDArray[np.intp]:
    """Points just inside a card's edge that are blank on every face."""
    height = HEIGHTS[width]
    sides = product((RIM, width - 1 - RIM), (height // 2, height - 10))
    ends = product(range(8, width - 7, 5), (2, height - 3))
    return np.array([*sides, *ends], np.intp).T


@cache
def _faces(width: int) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """The inside of each face, and the sum of its squares."""
    insides = []
    for card in CARDS:
        insides.append(_inside(np.asarray(face_on_white(card, width).convert("L")), 0, 0, width))
    faces = np.stack(insides)
    return faces, (faces**2).sum(axis=1)


def _inside(grey: NDArray[np.uint8], left: int, top: int, width: int) -> NDArray[np.float32]:
    rows = slice(top + RIM, top + HEIGHTS[width] - RIM, STRIDE)
    columns = slice(left + RIM, left + width - RIM, STRIDE)
    return grey[rows, columns].astype(np.float32).ravel()
