"""What each piece looks like, drawn in RGB on felt."""

from collections.abc import Callable

from PIL import Image

from bot.pictures.palette import BRONZE, CREAM, FELT, GOLD, INK, IVORY, NAVY, RAIL, SILVER, SKY, Colour
from bot.pictures.shapes import Point, Size, around, disc, inset, panel, polar, polygon
from bot.pictures.suits import COURT, SUIT_COLOURS, crown, pip
from bot.pictures.text import measure, write, write_from, write_within
from engine.cards import RANKS, Card, Toss

HUGE = (196, 273)
LARGE = (112, 156)
SMALL = (60, 82)
CHIP = (72, 42)
CORNER_RADII = {HUGE: 19, LARGE: 11, SMALL: 7, CHIP: 7}
_BACK_PATTERNS = {HUGE: (10, 24), LARGE: (6, 14), SMALL: (4, 10), CHIP: (4, 10)}  # border, pitch


def _blank(size: Size, colour: Colour = IVORY) -> Image.Image:
    card = Image.new("RGB", size, FELT)
    panel(card, (0, 0, *size), CORNER_RADII[size], RAIL)
    panel(card, inset((0, 0, *size), 1), CORNER_RADII[size] - 1, colour)
    return card


def _scaler(size: Size) -> Callable[[int], int]:
    """Artwork is measured on a LARGE card."""
    return lambda length: round(length * size[0] / LARGE[0])


def large_face(face: Card, size: Size = LARGE) -> Image.Image:
    """Rank and suit are both in the top strip, which is all that shows of a covered card in a pile."""
    rank, suit, scaled = RANKS[face.rank - 1], face.suit, _scaler(size)
    card, middle = _blank(size), size[0] // 2
    left, height = (6, 52) if rank == "10" else (10, 58)
    write_from(card, rank, (scaled(left), scaled(32)), scaled(height), SUIT_COLOURS[suit])
    pip(card, suit, (scaled(88), scaled(32)), scaled(32))
    if rank in COURT:
        frame = (scaled(9), scaled(64), scaled(103), scaled(147))
        panel(card, frame, scaled(6), BRONZE)
        panel(card, inset(frame, scaled(1)), scaled(5), CREAM)
        crown(card, rank, (middle, scaled(94)), scaled(46))
        pip(card, suit, (middle, scaled(119)), scaled(46))
    else:
        pip(card, suit, (middle, scaled(106)), scaled(76))
    return card


def small_face(face: Card) -> Image.Image:
    rank, suit = RANKS[face.rank - 1], face.suit
    card = _blank(SMALL)
    write(card, rank, (30, 22), 40, SUIT_COLOURS[suit])
    pip(card, suit, (30, 59), 34)
    return card


def chip_face(face: Card) -> Image.Image:
    rank, suit = RANKS[face.rank - 1], face.suit
    card = _blank(CHIP)
    size, pip_size = (30, 25) if rank == "10" else (34, 28)
    width = measure(rank, size) + 2 + pip_size
    left = (CHIP[0] - width) / 2 - 1
    write_from(card, rank, (left, 21), size, SUIT_COLOURS[suit])
    pip(card, suit, (left + width - pip_size / 2, 21), pip_size)
    return card


def number_face(number: int, size: Size) -> Image.Image:
    """A card of the big deck."""
    card, scaled = _blank(size), _scaler(size)
    for y in (scaled(25), size[1] - scaled(25)):
        panel(card, around((size[0] / 2, y), (scaled(92), scaled(30))), scaled(6), NAVY)
        for x, pip_size in ((32, 10), (56, 20), (80, 10)):
            pip(card, "D", (scaled(x), y), scaled(pip_size), GOLD)
    write(card, str(number), (size[0] / 2, size[1] / 2), scaled(54 if number > 99 else 72), NAVY)
    return card


def back(size: Size) -> Image.Image:
    card = _blank(size)
    border, pitch = _BACK_PATTERNS[size]
    panel(card, inset((0, 0, *size), border), CORNER_RADII[size] - border + 1, NAVY)
    x, y = size[0] // 2, size[1] // 2
    columns, rows = (x - border - pitch // 2) // pitch, (y - border - pitch // 2) // pitch
    for column in range(-columns, columns + 1):
        for row in range(-rows, rows + 1):
            pip(card, "D", (x + column * pitch, y + row * pitch), pitch - 2, SKY)
    radius = min(size) // 4
    for margin, colour in ((2, NAVY), (0, GOLD), (-2, NAVY)):
        disc(card, (x, y), radius + margin, colour)
    _star(card, (x, y), radius * 0.72, GOLD)
    return card


def _star(picture: Image.Image, centre: Point, radius: float, colour: Colour) -> None:
    """A point for each of the five cards."""
    polygon(picture, [polar(centre, radius * (0.42 if i % 2 else 1), i / 10) for i in range(10)], colour)


def _blank_coin(metal: Colour, rim: Colour, size: Size) -> Image.Image:
    coin, scaled = Image.new("RGB", size, FELT), _scaler(size)
    for radius, colour in ((56, RAIL), (55, metal), (50, rim), (48, metal)):
        disc(coin, (size[0] / 2, size[1] / 2), scaled(radius), colour)
    return coin


def coin(side: Toss, name: str, size: Size) -> Image.Image:
    metal, rim = (GOLD, BRONZE) if side == "heads" else (SILVER, NAVY)
    picture, scaled = _blank_coin(metal, rim, size), _scaler(size)
    x, y = size[0] / 2, size[1] / 2
    # An emblem rather than an initial, which both sides share in Spanish and Portuguese.
    if side == "heads":
        disc(picture, (x, y - scaled(28)), scaled(11), INK)
        panel(picture, around((x, y - scaled(8)), (scaled(38), scaled(14))), scaled(6), INK)
    else:
        _star(picture, (x, y - scaled(18)), scaled(22), INK)
    write_within(picture, name, (x, y + scaled(16)), scaled(28), INK, scaled(78))
    return picture


def covered_coin(size: Size) -> Image.Image:
    picture = _blank_coin(NAVY, GOLD, size)
    write(picture, "?", (size[0] / 2, size[1] / 2), _scaler(size)(72), GOLD)
    return picture
