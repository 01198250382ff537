"""Smooth shapes on an RGB picture. Pillow's own have hard edges, so these are drawn large and reduced."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.pictures.palette import FELT, RAIL, Colour

Point = tuple[float, float]
Size = tuple[int, int]
Box = tuple[int, int, int, int]

OVERSAMPLING = 4
RAIL_WIDTH = 8


def around(centre: Point, size: Size, margin: int = 0) -> Box:
    left, top = round(centre[0] - size[0] / 2), round(centre[1] - size[1] / 2)
    return left - margin, top - margin, left + size[0] + margin, top + size[1] + margin


def inset(box: Box, margin: int) -> Box:
    left, top, right, bottom = box
    return left + margin, top + margin, right - margin, bottom - margin


def polar(centre: Point, radius: float, turns: float) -> Point:
    """The point that is `turns` of a circle clockwise from the top."""
    return centre[0] + radius * math.sin(turns * math.tau), centre[1] - radius * math.cos(turns * math.tau)


def place(picture: Image.Image, sprite: Image.Image, centre: Point, mask: Image.Image | None = None) -> None:
    picture.paste(sprite, around(centre, sprite.size), mask)


def stamp(picture: Image.Image, mask: Image.Image, centre: Point, colour: Colour) -> None:
    picture.paste(colour, around(centre, mask.size), mask)


@lru_cache(maxsize=64)
def _circle(radius: int) -> Image.Image:
    mask = Image.new("L", (2 * radius * OVERSAMPLING,) * 2)
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), fill=255)
    return mask.reduce(OVERSAMPLING)


def disc(picture: Image.Image, centre: Point, radius: int, colour: Colour) -> None:
    stamp(picture, _circle(radius), centre, colour)


def panel(picture: Image.Image, box: Box, radius: int, colour: Colour) -> None:
    """A rounded rectangle, as four discs and a cross, so that a large one is as cheap as a small one."""
    left, top, right, bottom = box
    for x in {left + radius, right - radius}:
        for y in {top + radius, bottom - radius}:
            disc(picture, (x, y), radius, colour)
    picture.paste(colour, (left + radius, top, right - radius, bottom))
    picture.paste(colour, (left, top + radius, right, bottom - radius))


def polygon(picture: Image.Image, corners: Sequence[Point], colour: Colour) -> None:
    across, down = zip(*corners, strict=True)
    left, top = math.floor(min(across)), math.floor(min(down))
    width, height = math.ceil(max(across)) - left + 1, math.ceil(max(down)) - top + 1
    mask = Image.new("L", (width * OVERSAMPLING, height * OVERSAMPLING))
    enlarged = [((x - left) * OVERSAMPLING, (y - top) * OVERSAMPLING) for x, y in corners]
    ImageDraw.Draw(mask).polygon(enlarged, fill=255)
    picture.paste(colour, (left, top), mask.reduce(OVERSAMPLING))


def _bearing(start: Point, end: Point) -> float:
    return math.atan2(end[0] - start[0], start[1] - end[1]) / math.tau


def line(picture: Image.Image, path: Sequence[Point], width: float, colour: Colour) -> None:
    bearings = [_bearing(*pair) for pair in zip([path[0], *path[:-1]], [*path[1:], path[-1]], strict=True)]
    left, right = (
        [polar(point, width / 2, bearing + side) for point, bearing in zip(path, bearings, strict=True)]
        for side in (-0.25, 0.25)
    )
    polygon(picture, [*left, *reversed(right)], colour)


def arrow(picture: Image.Image, path: Sequence[Point], width: float, colour: Colour) -> None:
    """A line with a head, whose tip is the last point of the path."""
    tip, length = path[-1], width * 4
    shaft = [point for point in path if math.dist(point, tip) > length * 0.7]
    backwards = _bearing(tip, shaft[-1])
    line(picture, [*shaft, polar(tip, length * 0.6, backwards)], width, colour)
    polygon(picture, [tip, *(polar(tip, length, backwards + barb) for barb in (-0.08, 0.08))], colour)


def felt(width: int, height: int) -> Image.Image:
    """Green felt in a dark rail, which gives the picture an edge on either theme."""
    picture = Image.new("RGB", (width, height), RAIL)
    panel(picture, inset((0, 0, width, height), RAIL_WIDTH), 16, FELT)
    return picture


def landscape(width: int, height: int) -> Size:
    """The size, widened to 3:2 if it is narrower."""
    return max(width, height * 3 // 2), height


def spread(middle: float, count: int, pitch: float) -> list[float]:
    """Evenly spaced positions, centred on `middle`."""
    return [middle + (index - (count - 1) / 2) * pitch for index in range(count)]
