"""The small copy of a photo that shows what was read, and where."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from bot.photos.cards import SeenCard
from engine.cards import RANKS, Card

_SIDE = 640
_LEAST_SIDE = 160
_MOST_BYTES = 100_000
_LABEL = 76 + 42j
_GOLD = (255, 200, 40)
_INKS = {"C": (20, 20, 25), "D": (205, 25, 35), "H": (205, 25, 35), "S": (20, 20, 25)}
# Each suit in a box of 100: polygons, and discs as (x, y, radius). The typeface has no suits.
_STEM = [(50, 45), (55, 82), (68, 100), (32, 100), (45, 82)]
_POLYGONS = {
    "C": [_STEM],
    "D": [[(50, 0), (90, 50), (50, 100), (10, 50)]],
    "H": [[(8, 46), (50, 28), (92, 46), (50, 98)]],
    "S": [[(50, 0), (88, 48), (50, 66), (12, 48)], _STEM],
}
_DISCS = {
    "C": [(50, 22, 22), (22, 60, 22), (78, 60, 22), (50, 52, 12)],
    "D": [],
    "H": [(27, 30, 25), (73, 30, 25)],
    "S": [(28, 62, 21), (72, 62, 21)],
}
_ENLARGEMENT = 4  # labels are drawn large and reduced, to smooth them


def mark(photo: Image.Image, cards: Sequence[SeenCard]) -> bytes:
    left, top, right, bottom = box = _bounds(photo, cards)
    scale = _SIDE / max(right - left, bottom - top)
    cropped = photo.resize((round((right - left) * scale) or 1, round((bottom - top) * scale) or 1), box=box)
    copy = Image.new("RGB", (max(cropped.width, _LEAST_SIDE), max(cropped.height, _LEAST_SIDE)))
    copy.paste(cropped)

    def in_copy(point: complex) -> complex:
        return (point - complex(left, top)) * scale

    tops = [min(card.indices, key=lambda index: index.centre.imag) for card in cards]
    rings = [(in_copy(index.centre), index.size * scale * 0.62) for index in tops]
    pen = ImageDraw.Draw(copy)
    places: list[complex] = []
    for card, (centre, radius) in zip(cards, rings, strict=True):
        place = _free_place(in_copy(card.centre), places, rings, copy.size)
        places.append(place)
        pen.circle((centre.real, centre.imag), radius, outline=_GOLD, width=3)
        if abs(place - centre) > radius:
            rim = centre + (place - centre) * radius / abs(place - centre)
            pen.line((rim.real, rim.imag, place.real, place.imag), _GOLD, 3)
    for card, place in zip(cards, places, strict=True):
        label, corner = _label(card.card), place - _LABEL / 2
        copy.paste(label, (round(corner.real), round(corner.imag)), label)
    return next(jpeg for quality in (80, 55, 30, 5) if len(jpeg := _encoded(copy, quality)) < _MOST_BYTES)


def _bounds(photo: Image.Image, cards: Sequence[SeenCard]) -> tuple[float, float, float, float]:
    corners = [
        card.centre + card.down / abs(card.down) * card.height * complex(lengthways, sideways)
        for card in cards
        for lengthways in (-0.62, 0.62)
        for sideways in (-0.48, 0.48)
    ]
    xs, ys = [corner.real for corner in corners], [corner.imag for corner in corners]
    left, top = min(max(min(xs), 0), photo.width - 1), min(max(min(ys), 0), photo.height - 1)
    return left, top, min(max(*xs, 1), photo.width), min(max(*ys, 1), photo.height)


def _free_place(
    wanted: complex, taken: Sequence[complex], rings: Sequence[tuple[complex, float]], size: tuple[int, int]
) -> complex:
    """The nearest place for a label that hides neither another label nor an index."""

    def cost(place: complex) -> tuple[int, int, float]:
        labels = sum(_is_within(place - other, _LABEL + 2 + 2j) for other in taken)
        indices = sum(
            _is_within(place - centre, _LABEL / 2 + radius * (0.6 + 0.6j)) for centre, radius in rings
        )
        return labels, indices, abs(place - wanted)

    margin = _LABEL / 2
    xs = {min(max(wanted.real + n * 26, margin.real), size[0] - margin.real) for n in range(-5, 6)}
    ys = {min(max(wanted.imag + n * 23, margin.imag), size[1] - margin.imag) for n in range(-5, 6)}
    return min((complex(x, y) for x in xs for y in ys), key=cost)


def _is_within(step: complex, reach: complex) -> bool:
    return abs(step.real) < reach.real and abs(step.imag) < reach.imag


@cache
def _label(card: Card) -> Image.Image:
    width, height = round(_LABEL.real) * _ENLARGEMENT, round(_LABEL.imag) * _ENLARGEMENT
    label, ink = Image.new("RGBA", (width, height)), _INKS[card.suit]
    pen = ImageDraw.Draw(label)
    pen.rounded_rectangle((0, 0, width - 1, height - 1), 36, "white", _GOLD, 12)
    font = ImageFont.truetype(str(files("font_roboto") / "files" / "Roboto-Bold.ttf"), 124)
    pen.text((94, height / 2), RANKS[card.rank - 1], ink, font, "mm")
    left, top = width - 130, height // 2 - 50
    for polygon in _POLYGONS[card.suit]:
        pen.polygon([(left + x, top + y) for x, y in polygon], ink)
    for x, y, radius in _DISCS[card.suit]:
        pen.circle((left + x, top + y), radius, ink)
    return label.reduce(_ENLARGEMENT)


def _encoded(picture: Image.Image, quality: int) -> bytes:
    jpeg = BytesIO()
    picture.save(jpeg, "JPEG", quality=quality)
    return jpeg.getvalue()
