"""The background of the pictures: green felt, and a dark tray behind a wooden rail."""

from PIL import Image, ImageOps

VACANCY = "#125a39"
TRAY, RAIL = "#2a211d", "#8a5f3a"
RAIL_WIDTH = 8

_LIT, _SHADED = "#218253", "#105335"


def felt(width: int, height: int) -> Image.Image:
    """Green felt, lightest a little above its middle."""
    cloth = ImageOps.colorize(Image.radial_gradient("L"), _LIT, _SHADED)
    return cloth.resize((width, height), Image.Resampling.BILINEAR)
