"""What each piece looks like, drawn in RGB on felt."""

from PIL import Image

from bot.pictures.palette import BRONZE, CREAM, FELT, GOLD, INK, IVORY, NAVY, RAIL, SILVER, SKY, Colour
from bot.pictures.shapes import Size, around, disc, inset, panel, polar, polygon
from bot.pictures.suits import COURT, SUIT_COLOURS, crown, pip
from bot.pictures.text import fitted, measure, write, write_from
from engine.cards import RANKS, Card, Toss

LARGE = (112, 156)
SMALL = (60, 82)
CHIP = (72, 42)
CORNER_RADII = {LARGE: 11, SMALL: 7, CHIP: 7}


def _blank(size: Size, colour: Colour = IVORY) -> Image.Image:
    card = Image.new("RGB", size, FELT)
    panel(card, (0, 0, *size), CORNER_RADII[size], RAIL)
    panel(card, inset((0, 0, *size), 1), CORNER_RADII[size] - 1, colour)
    return card


def large_face(face: Card) -> Image.Image:
    """Rank and suit are both in the top strip, which is all that shows of a covered card in a pile."""
    rank, suit = RANKS[face.rank - 1], face.suit
    card = _blank(LARGE)
    write_from(card, rank, (5 if rank == "10" else 10, 32), 54 if rank == "10" else 58, SUIT_COLOURS[suit])
    pip(card, suit, (88, 32), 32)
    if rank in COURT:
        panel(card, (9, 64, 103, 147), 6, BRONZE)
        panel(card, (10, 65, 102, 146), 5, CREAM)
        crown(card, rank, (56, 94), 46)
        pip(card, suit, (56, 119), 46)
    else:
        pip(card, suit, (56, 106), 76)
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


def number_frame() -> Image.Image:
    """A card of the big deck, without its number."""
    card = _blank(LARGE)
    for y in (25, 131):
        panel(card, around((56, y), (92, 30)), 6, NAVY)
        for x, size in ((32, 10), (56, 20), (80, 10)):
            pip(card, "D", (x, y), size, GOLD)
    return card


def number_plate(number: int) -> Image.Image:
    plate = Image.new("RGB", (104, 60), IVORY)
    write(plate, str(number), (52, 30), 54 if number > 99 else 72, NAVY)
    return plate


def back(size: Size) -> Image.Image:
    card = _blank(size)
    border, pitch = (6, 14) if size == LARGE else (4, 10)
    panel(card, inset((0, 0, *size), border), CORNER_RADII[size] - border + 1, NAVY)
    x, y = size[0] // 2, size[1] // 2
    columns, rows = (x - border - pitch // 2) // pitch, (y - border - pitch // 2) // pitch
    for column in range(-columns, columns + 1):
        for row in range(-rows, rows + 1):
            pip(card, "D", (x + column * pitch, y + row * pitch), pitch - 2, SKY)
    radius = size[0] // 4
    for margin, colour in ((2, NAVY), (0, GOLD), (-2, NAVY)):
        disc(card, (x, y), radius + margin, colour)
    # A point for each of the five cards.
    polygon(card, [polar((x, y), radius * (0.3 if i % 2 else 0.72), i / 10) for i in range(10)], GOLD)
    return card


def _blank_coin(metal: Colour, rim: Colour) -> Image.Image:
    coin = Image.new("RGB", LARGE, FELT)
    for radius, colour in ((56, RAIL), (55, metal), (50, rim), (48, metal)):
        disc(coin, (56, 78), radius, colour)
    return coin


def coin(side: Toss, name: str) -> Image.Image:
    metal, rim = (GOLD, BRONZE) if side == "heads" else (SILVER, NAVY)
    picture = _blank_coin(metal, rim)
    write(picture, name[0].upper(), (56, 62), 54, INK)
    write(picture, name, (56, 97), fitted(name, 26, 70), INK)
    return picture


def covered_coin() -> Image.Image:
    picture = _blank_coin(NAVY, GOLD)
    write(picture, "?", (56, 78), 72, GOLD)
    return picture
