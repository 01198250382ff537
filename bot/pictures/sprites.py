"""Artwork drawn once and kept in the palette, at a byte a pixel."""

from functools import cache, lru_cache

from PIL import Image

from bot.pictures import artwork
from bot.pictures.artwork import CHIP, CORNER_RADII, LARGE, SMALL
from bot.pictures.palette import FELT, GOLD, IVORY, Colour, indexed
from bot.pictures.shapes import Point, Size, disc, panel, place
from bot.pictures.text import fitted, write
from bot.ui.formatting import toss_name
from bot.ui.pieces import BACK, Cover, Piece
from engine.cards import DECK, TOSSES, Card, Toss

LABEL_HEIGHT = 32
_BIG_DECK = range(1, 125)
_FACES = {LARGE: artwork.large_face, SMALL: artwork.small_face, CHIP: artwork.chip_face}


def prepare() -> None:
    for size in _FACES:
        silhouette(size)
        for card in DECK:
            sprite(card, size)
    for piece in (*Cover, *TOSSES):
        sprite(piece, LARGE)
    for number in _BIG_DECK:
        _number_plate(number)
    sprite(BACK, SMALL)
    _number_frame()
    _halo(LARGE)
    _halo(SMALL)
    _coin_halo()


def sprite(piece: Card | Cover | Toss, size: Size) -> Image.Image:
    if isinstance(piece, Card):
        return _face(piece.index, size)
    if isinstance(piece, Cover):
        return _cover(piece, size)
    return _coin(piece, toss_name(piece))


@cache
def _face(index: int, size: Size) -> Image.Image:
    """By index, which hashes faster than a card."""
    return indexed(_FACES[size](DECK[index]))


@cache
def _cover(cover: Cover, size: Size) -> Image.Image:
    return indexed(artwork.back(size) if cover is BACK else artwork.covered_coin())


@cache
def _coin(side: Toss, name: str) -> Image.Image:
    return indexed(artwork.coin(side, name))


# The big deck shares one frame: 124 whole cards would outweigh all the other sprites together.
@cache
def _number_frame() -> Image.Image:
    return indexed(artwork.number_frame())


@cache
def _number_plate(number: int) -> Image.Image:
    return indexed(artwork.number_plate(number))


def _stencil(shape: Image.Image) -> Image.Image:
    """Palette entries cannot be blended, so a mask for them is all or nothing."""
    return shape.convert("L").point(lambda level: 255 if level > 64 else 0, "1")


@cache
def silhouette(size: Size) -> Image.Image:
    shape = Image.new("RGB", size)
    panel(shape, (0, 0, *size), CORNER_RADII[size], IVORY)
    return _stencil(shape)


@cache
def _halo(size: Size) -> Image.Image:
    width = 7 if size == LARGE else 5
    halo = Image.new("RGB", (size[0] + 2 * width, size[1] + 2 * width), FELT)
    panel(halo, (0, 0, *halo.size), CORNER_RADII[size] + width, GOLD)
    return indexed(halo)


@cache
def _coin_halo() -> tuple[Image.Image, Image.Image]:
    radius = LARGE[0] // 2
    halo = Image.new("RGB", (2 * radius + 14,) * 2, FELT)
    disc(halo, (radius + 7, radius + 7), radius + 7, GOLD)
    coin = Image.new("RGB", LARGE)
    disc(coin, (radius, LARGE[1] / 2), radius, IVORY)
    return indexed(halo), _stencil(coin)


@lru_cache(maxsize=128)
def label(text: str, width: int, size: int, colour: Colour) -> Image.Image:
    strip = Image.new("RGB", (width, LABEL_HEIGHT), FELT)
    write(strip, text, (width / 2, 13), fitted(text, size, width - 2), colour)
    return indexed(strip)


def lay(picture: Image.Image, piece: Piece, centre: Point, size: Size = LARGE, *, cut: bool = False) -> None:
    """A sprite's corners are felt. On any other ground, `cut` them off."""
    mask = silhouette(size) if cut else None
    if isinstance(piece, int):
        place(picture, _number_frame(), centre, mask)
        place(picture, _number_plate(piece), centre)
    else:
        place(picture, sprite(piece, size), centre, mask)


def lay_revealed(picture: Image.Image, piece: Piece, centre: Point, size: Size = LARGE) -> None:
    """Lay a piece on bare felt, ringed in gold."""
    if isinstance(piece, str):
        halo, outline = _coin_halo()
        place(picture, halo, centre)
        place(picture, sprite(piece, LARGE), centre, outline)
    else:
        place(picture, _halo(size), centre)
        lay(picture, piece, centre, size, cut=True)
