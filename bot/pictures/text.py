"""Text in Pillow's bundled typeface, thickened, so that no system font is needed."""

from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.palette import Colour
from bot.pictures.shapes import Point

_CAPITAL_HEIGHT = 0.7
_THICKENING = 0.026
_SMALLEST = 8


class _Glyph(NamedTuple):
    mask: Image.Image
    left: int
    top: int
    advance: float


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


@lru_cache(maxsize=1024)
def _glyph(character: str, size: int) -> _Glyph:
    """Thickening an outline is slow, so it is done once a letter rather than once a line."""
    # At full weight the dot of an i runs into its stem.
    stroke = size * _THICKENING * (0.5 if character in "ij" else 1)
    spacing = size * (0.08 if character == " " else _THICKENING)
    mask = Image.new("L", (2 * size, 2 * size))
    origin = size // 2
    baseline = (origin, size + round(size * _CAPITAL_HEIGHT / 2))
    ImageDraw.Draw(mask).text(baseline, character, 255, _font(size), "ls", stroke_width=stroke)
    ink = mask.getbbox() or (0, 0, 1, 1)
    return _Glyph(mask.crop(ink), ink[0] - origin, ink[1] - size, _font(size).getlength(character) + spacing)


def measure(text: str, size: int) -> int:
    return round(sum(_glyph(character, size).advance for character in text))


def fitted(text: str, size: int, width: int) -> int:
    """The largest size, up to `size`, at which the text is no wider than `width`."""
    if (full := measure(text, size)) > width:
        # Each size tried has its letters drawn, so start from a good guess.
        size = max(_SMALLEST, size * width // full // 2 * 2)
    while size > _SMALLEST and measure(text, size) > width:
        size -= 2
    return size


def write_from(picture: Image.Image, text: str, start: Point, size: int, colour: Colour) -> None:
    """`start` is the left end of the text, halfway up its capitals."""
    x, y = start
    for character in text:
        glyph = _glyph(character, size)
        picture.paste(colour, (round(x) + glyph.left, round(y) + glyph.top), glyph.mask)
        x += glyph.advance


def write(picture: Image.Image, text: str, centre: Point, size: int, colour: Colour) -> None:
    write_from(picture, text, (centre[0] - measure(text, size) / 2, centre[1]), size, colour)
