"""Text in Roboto, which is a dependency, so that no system font is needed. It has accents and Cyrillic."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.palette import Colour
from bot.pictures.shapes import Point

_TYPEFACE = files("font_roboto") / "files" / "Roboto-Bold.ttf"
_CAPITAL_HEIGHT = 0.71
_SMALLEST = 8


class _Glyph(NamedTuple):
    mask: Image.Image
    left: int
    top: int
    advance: float


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so all hosts draw alike.
    return ImageFont.truetype(str(_TYPEFACE), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=2048)
def _glyph(character: str, size: int) -> _Glyph:
    """Rendering is slow, so it is done once a letter rather than once a line."""
    # French sets this narrow space in numbers and before punctuation, and Roboto lacks it.
    character = character.replace("\u202f", "\u2009")
    mask = Image.new("L", (2 * size, 2 * size))
    origin = size // 2
    baseline = (origin, size + round(size * _CAPITAL_HEIGHT / 2))
    ImageDraw.Draw(mask).text(baseline, character, 255, _font(size), "ls")
    ink = mask.getbbox() or (0, 0, 1, 1)
    return _Glyph(mask.crop(ink), ink[0] - origin, ink[1] - size, _font(size).getlength(character))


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


def write_within(
    picture: Image.Image, text: str, centre: Point, size: int, colour: Colour, width: int
) -> None:
    """For words, which may be far longer in another language."""
    write(picture, text, centre, fitted(text, size, width), colour)
