"""One side of a card, from a deck that is made up on the spot."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw

from bot.pictures import artwork
from engine.cards import DECK, RANKS, Card
from training.art import Art

HEIGHT = 240
Colour = tuple[int, ...]
_LETTERS = {1: "AAAA1Т", 11: "JJJBBV", 12: "QQQQDДD", 13: "KKKR"}
# Jacks and queens have more shapes to learn than the rest, and 8 is easily taken for B.
_CARDS = [*DECK, *(card for card in DECK if card.rank in (8, 11, 12)), *DECK[40:]]
_CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
_PIPS = {
    1: [(0, 0)],
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -0.5)],
    8: [*_SIX, (0, -0.5), (0, 0.5)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -0.66), (0, 0.66)],
}


class Index(NamedTuple):
    """A rank with its suit. Points and steps are complex numbers, x + yj."""

    card: Card
    centre: complex
    down: complex  # as long as the index, and pointing down it
    across: complex  # from its left edge to its right
    card_centre: complex


@dataclass
class Face:
    pixels: np.ndarray  # RGBA
    indices: list[Index]


def any_colour(rng: Random, low: int = 0, high: int = 255) -> Colour:
    return tuple(rng.randint(low, high) for _ in range(3))


def _ink(suit: str, rng: Random) -> Colour:
    if suit != "H" and rng.random() < 0.04:  # decks of four colours
        return rng.choice(
            {"C": [(20, 125, 55)], "S": [(30, 130, 70)], "D": [(30, 70, 190), (225, 160, 30)]}[suit]
        )
    if suit in "DH":
        return rng.randint(160, 245), rng.randint(5, 70), rng.randint(10, 65)
    grey = rng.randint(0, 50)
    return grey, grey, grey + rng.randint(0, 14)


def _sized(mask: Image.Image, width: float, height: float) -> Image.Image:
    return mask.resize((max(2, round(width)), max(2, round(height))), Image.Resampling.BILINEAR)


def _restyled(mask: Image.Image, rng: Random) -> Image.Image:
    """As another maker might cut the letter: with its waist moved, or its upright strokes heavier."""
    ink = np.asarray(_sized(mask, mask.width * 64 / mask.height, 64))
    if rng.random() < 0.5:
        ink = ink[np.interp(range(64), (0, rng.randint(27, 36), 63), (0, 32, 63)).round().astype(int)]
    if rng.random() < 0.35:
        ink = cv2.dilate(np.pad(ink, 2), np.ones((rng.randint(1, 3), rng.randint(2, 5)), np.uint8))
    return Image.fromarray(ink)


def _stamp(picture: Image.Image, mask: Image.Image, x: float, y: float, colour: Colour) -> None:
    picture.paste(colour, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)


def _finished(picture: Image.Image, indices: list[Index], radius: int, edge: Colour) -> Face:
    box, shape = (0, 0, picture.width - 1, picture.height - 1), Image.new("L", picture.size)
    ImageDraw.Draw(picture).rounded_rectangle(box, radius, outline=edge)
    ImageDraw.Draw(shape).rounded_rectangle(box, radius, 255)
    picture.putalpha(shape)
    return Face(np.asarray(picture), indices)


def _draw_middle(
    picture: Image.Image, card: Card, pip: Image.Image, ink: Colour, margin: float, art: Art, rng: Random
) -> None:
    """Pips or a figure, which keep `margin` clear for the indices on each side."""
    width, height = picture.size
    room, top = width - 2 * margin, rng.uniform(0.04, 0.15) * height
    frame = (round(margin), round(top), round(width - margin), round(height - top))
    if card.rank > 10 or rng.random() < 0.06:
        # A figure's own pips may be of another suit, which teaches that the index has the last word.
        courts = [figure for suit, figure in art.courts if suit == card.suit or rng.random() < 0.08]
        picture.paste(_sized(rng.choice(courts), frame[2] - frame[0], frame[3] - frame[1]), frame[:2])
        if rng.random() < 0.65:  # a large pip, hard by the index
            breadth, y = room * rng.uniform(0.2, 0.36), rng.uniform(0.09, 0.2) * height
            large, x = _sized(pip, breadth, breadth * 1.2), margin + breadth / 2 + rng.uniform(0, 4)
            _stamp(picture, large, x, y, ink)
            _stamp(picture, large.rotate(180), width - x, height - y, ink)
    else:
        pip_width = room * (rng.uniform(0.3, 0.9) if card.rank == 1 else rng.uniform(0.24, 0.36))
        upright = _sized(pip, pip_width, pip_width * rng.uniform(1, 1.35))
        turned = upright.rotate(180)
        reach = (room - pip_width) / 2 + rng.uniform(-6, 3), (height - upright.height) / 2 - top
        for x, y in _PIPS[card.rank]:
            _stamp(
                picture,
                turned if y > 0 else upright,
                width / 2 + x * reach[0],
                height / 2 + y * reach[1],
                ink,
            )
    if rng.random() < (0.7 if card.rank > 10 else 0.1):
        colour = rng.choice((ink, (20, 20, 30), (40, 70, 150)))
        ImageDraw.Draw(picture).rectangle(frame, outline=colour, width=rng.randint(1, 2))


def draw_face(art: Art, rng: Random) -> Face:
    card = rng.choice(_CARDS)
    letter = rng.choice(_LETTERS[card.rank]) if card.rank in _LETTERS else RANKS[card.rank - 1]
    glyph = _restyled(rng.choice(rng.choice(art.letters[letter])), rng)
    pip = rng.choice(rng.choice(art.suits[card.suit]))
    is_jumbo = rng.random() < 0.17
    rank_height = HEIGHT * (rng.uniform(0.14, 0.21) if is_jumbo else rng.uniform(0.075, 0.14))
    squeezed = max(glyph.width / glyph.height * rng.uniform(0.52, 1.15), 0.3 if letter in "1J" else 0.42)
    rank_width = rank_height * (rng.uniform(0.6, 1.1) if letter == "10" else min(squeezed, 1.05))
    rank = _sized(glyph, rank_width, rank_height * (rng.uniform(1, 1.2) if letter in "QД" else 1))
    suit_height = rank_height * rng.uniform(0.5, 1.1)
    suit = _sized(pip, suit_height * rng.uniform(0.66, 0.92 if card.suit == "D" else 1.06), suit_height)

    width, ink = round(HEIGHT * rng.uniform(0.62, 0.74)), _ink(card.suit, rng)
    paper = (rng.randint(240, 255), rng.randint(236, 252), rng.randint(218, 255))
    picture = Image.new("RGB", (width, HEIGHT), paper)
    breadth = max(rank.width, suit.width)
    length = rank.height + rank_height * rng.uniform(0.04, 0.42) + suit.height
    x, top = rng.uniform(2, 13) + breadth / 2, rng.uniform(3, 18)
    _draw_middle(
        picture, card, pip, ink, min(x + breadth / 2 + rng.triangular(0, 8, 0), width * 0.3), art, rng
    )
    if card.rank > 10 and rng.random() < 0.25:  # a figure with no frame, whose robes reach the index
        gap = top + length + rng.uniform(2, 16)
        robes = _sized(rng.choice(art.courts)[1], width - 8, HEIGHT - 2 * gap)
        picture.paste(robes, (4, round(gap)))
    if rng.random() < 0.03:  # black plastic decks
        picture = Image.new("RGB", picture.size, any_colour(rng, 10, 40))
        ink = (230, 50, 50) if card.suit in "DH" else any_colour(rng, 200)
        _draw_middle(picture, card, pip, ink, min(x + breadth / 2 + 4, width * 0.3), art, rng)

    middle, indices = complex(width, HEIGHT) / 2, []
    columns = (x, width - x) if rng.random() < 0.3 else (x,)
    for _ in range(2):
        for column in columns:
            _stamp(picture, rank, column, top + rank.height / 2, ink)
            _stamp(picture, suit, column, top + length - suit.height / 2, ink)
            indices.append(Index(card, complex(column, top + length / 2), length * 1j, breadth, middle))
        picture = picture.rotate(180)
        indices = [Index(card, 2 * middle - i.centre, -i.down, -i.across, middle) for i in indices]
    return _finished(picture, indices, rng.randint(5, 13), (rng.randint(110, 235),) * 3)


def draw_back(art: Art, rng: Random) -> Face:
    colour, pitch = any_colour(rng, 0, 170), rng.randint(6, 30)
    paper, ink = rng.sample([colour, (245, 245, 240)], 2)
    tile = Image.new("RGB", (pitch, pitch), paper)
    shapes = art.suits if rng.random() < 0.6 else art.letters
    motif = rng.choice(rng.choice(rng.choice(list(shapes.values()))))
    _stamp(tile, _sized(motif, pitch * 0.9, pitch * 0.9), pitch / 2, pitch / 2, ink)
    border = rng.choice((0, 8, 10, 14))
    pattern = np.tile(np.asarray(tile), (HEIGHT // pitch + 1, HEIGHT // pitch + 1, 1))
    picture = Image.new("RGB", (168, HEIGHT), (248, 248, 244))
    picture.paste(Image.fromarray(pattern[: HEIGHT - 2 * border, : 168 - 2 * border]), (border, border))
    for _ in range(rng.randint(0, 8)):
        centre = rng.choice(((84, 60), (84, 120), (84, 180), (30, 30), (138, 210)))
        ImageDraw.Draw(picture).circle(centre, rng.randint(5, 40), None, rng.choice((paper, ink)), 3)
    return _finished(picture, [], 10, (180, 180, 180))


def draw_bot_face(rng: Random) -> Face:
    """As in the bot's own pictures, where a large card has its suit beside its rank."""
    card = rng.choice(DECK)
    if rng.random() < 0.65:
        picture, index = artwork.large_face(card), Index(card, 56 + 42j, 96j, 80, 56 + 78j)
    else:
        picture, index = artwork.small_face(card), Index(card, 30 + 42j, 68j, 36, 30 + 41j)
    return _finished(picture, [index], artwork.CORNER_RADII[picture.size], (20, 50, 40))


def draw_thumb(rng: Random) -> Face:
    """With its tip to the left."""
    red, breadth = rng.randint(90, 250), rng.randint(50, 75)
    skin = (red, round(red * rng.uniform(0.62, 0.82)), round(red * rng.uniform(0.45, 0.7)))
    return _finished(Image.new("RGB", (HEIGHT, breadth), skin), [], breadth // 2, skin)
