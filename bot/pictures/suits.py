"""The four suits and the court's crowns, which the typeface lacks."""

from functools import cache

from PIL import Image, ImageDraw

from bot.pictures.palette import BRONZE, GOLD, INK, RED, Colour
from bot.pictures.shapes import Point, disc, polygon, stamp

SUIT_COLOURS = {"C": INK, "D": RED, "H": RED, "S": INK}

# The right half of each shape in a square of 100, from top to bottom, as a chain of cubic Béziers.
_STEM = [(52, 55), (52, 85), (57, 94), (68, 100), (60, 100), (55, 100), (50, 100)]
_HALVES: dict[str, list[list[tuple[int, int]]]] = {
    "C": [_STEM],
    "D": [[(50, 0), (61, 18), (75, 36), (91, 50), (75, 64), (61, 82), (50, 100)]],
    "H": [[(50, 25), (56, -6), (98, -2), (98, 32), (98, 57), (66, 72), (50, 99)]],
    "S": [[(50, 0), (63, 23), (95, 37), (95, 60), (95, 85), (60, 89), (50, 64)], _STEM],
}
_CLUB_LEAVES = [(50, 23, 23), (24, 59, 23), (76, 59, 23), (50, 52, 13)]
_ENLARGEMENT = 4

# The points of each crown, as (across, up) in halves of its width.
_CROWNS = {
    "J": [(-0.7, 0.5), (0, 0.8), (0.7, 0.5)],
    "Q": [(-0.9, 0.5), (-0.5, 0.72), (0, 0.85), (0.5, 0.72), (0.9, 0.5)],
    "K": [(-0.95, 0.85), (0, 0.95), (0.95, 0.85)],
}
COURT = frozenset(_CROWNS)


def bezier(*controls: Point) -> list[Point]:
    def at(share: float) -> Point:
        points = [complex(*control) for control in controls]
        while len(points) > 1:
            points = [points[i] + (points[i + 1] - points[i]) * share for i in range(len(points) - 1)]
        return points[0].real, points[0].imag

    return [at(step / 24) for step in range(25)]


@cache
def _suit_mask(suit: str, size: int) -> Image.Image:
    mask = Image.new("L", (100 * _ENLARGEMENT,) * 2)
    pen = ImageDraw.Draw(mask)
    for half in _HALVES[suit]:
        right = [*bezier(*half[:4]), *bezier(*half[3:])]
        outline = [*right, *((100 - x, y) for x, y in reversed(right))]
        pen.polygon([(x * _ENLARGEMENT, y * _ENLARGEMENT) for x, y in outline], fill=255)
    if suit == "C":
        for x, y, radius in _CLUB_LEAVES:
            pen.circle((x * _ENLARGEMENT, y * _ENLARGEMENT), radius * _ENLARGEMENT, fill=255)
    return mask.resize((size, size), Image.Resampling.BOX)


def pip(picture: Image.Image, suit: str, centre: Point, size: int, colour: Colour | None = None) -> None:
    stamp(picture, _suit_mask(suit, size), centre, colour or SUIT_COLOURS[suit])


def crown(picture: Image.Image, rank: str, foot: Point, width: int) -> None:
    def at(across: float, up: float) -> Point:
        return foot[0] + across * width / 2, foot[1] - up * width / 2

    points = _CROWNS[rank]
    outline = [at(-0.65, 0), at(*points[0])]
    for index, (across, up) in enumerate(points[1:]):
        outline += [at((points[index][0] + across) / 2, 0.32), at(across, up)]
    polygon(picture, [*outline, at(0.65, 0)], BRONZE)
    polygon(picture, [at(-0.66, 0.1), at(0.66, 0.1), at(0.68, 0.2), at(-0.68, 0.2)], GOLD)
    for point in points:
        disc(picture, at(*point), max(2, width // 16), BRONZE)
