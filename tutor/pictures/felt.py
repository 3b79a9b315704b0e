"""The background of the pictures: green felt, and a dark tray behind a wooden rail."""

from functools import cache

from PIL import Image, ImageOps

from tutor.pictures.sketch import Box

TRAY, RAIL = "#2a211d", "#8a5f3a"
RAIL_WIDTH = 6

WIDTH = 768
"""A phone shows a photo about 300 points wide, so this is crisp at two or three pixels a point."""

MOST_ON_TABLE = 24
"""A card stays on the table only if nothing there pairs with it. That allows four cards each of
A/9, 2/8, 3/7 and 4/6, and one each of 5, 10, J, Q, K and the jokers. The opening layout can add two
more, as three alike or two pairs (four alike go to the dealer). On so full a table every card
captures, so no place is needed for a laid card."""

_LIT, _SHADED = "#207e51", "#166640"


@cache
def background(height: int, felt: Box) -> Image.Image:
    """The felt, lit from above, has the top left corner. Copy the image before drawing on it."""
    image = Image.new("RGB", (WIDTH, height), TRAY)
    image.paste(RAIL, felt.grown(RAIL_WIDTH).pixels)
    cloth = ImageOps.colorize(Image.linear_gradient("L"), _LIT, _SHADED)
    image.paste(cloth.resize(felt.pixels[2:], Image.Resampling.BILINEAR))
    return image
