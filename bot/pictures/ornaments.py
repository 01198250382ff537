"""What tells a hit from a miss, by shape as well as colour."""

from functools import cache

from PIL import Image

from bot.pictures.palette import GOLD, INK, IVORY, RAIL, RED, Colour, indexed
from bot.pictures.shapes import Point, disc, line, place, polar, polygon
from bot.pictures.sprites import stencil
from bot.ui.scenes import Verdict

# Each stroke's ends, in radii from the centre.
_STROKES = {
    "hit": (((-0.46, 0.04), (-0.14, 0.36)), ((-0.14, 0.36), (0.46, -0.3))),
    "miss": (((-0.34, -0.34), (0.34, 0.34)), ((-0.34, 0.34), (0.34, -0.34))),
}


def lay_verdict(picture: Image.Image, verdict: Verdict, centre: Point, radius: int) -> None:
    """A tick or a cross on a disc."""
    badge, mask = _badge(verdict, radius)
    place(picture, badge, centre, mask)


@cache
def _badge(verdict: Verdict, radius: int) -> tuple[Image.Image, Image.Image]:
    ground, ink = (GOLD, INK) if verdict == "hit" else (RED, IVORY)
    badge, shape = Image.new("RGB", (2 * radius,) * 2, RAIL), Image.new("RGB", (2 * radius,) * 2)
    centre, pen = (radius, radius), max(2, radius // 8)
    disc(shape, centre, radius, IVORY)
    disc(badge, centre, radius - 2, IVORY)
    disc(badge, centre, radius - 2 - pen, ground)
    for stroke in _STROKES[verdict]:
        ends = [(round(radius * (1 + x)), round(radius * (1 + y))) for x, y in stroke]
        line(badge, ends, 2 * pen, ink)
        for end in ends:
            disc(badge, end, pen, ink)
    return indexed(badge), stencil(shape)


def sparkle(picture: Image.Image, centre: Point, radius: int, colour: Colour) -> None:
    polygon(picture, [polar(centre, radius * (0.28 if i % 2 else 1), i / 8) for i in range(8)], colour)
