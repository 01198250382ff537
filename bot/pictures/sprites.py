"""Artwork drawn once and kept in the palette, at a byte a pixel."""

from functools import cache, lru_cache

from PIL import Image, ImageChops

from bot.pictures import artwork
from bot.pictures.artwork import CHIP, CORNER_RADII, HUGE, LARGE, SMALL
from bot.pictures.palette import FELT, GOLD, IVORY, RAIL, Colour, indexed
from bot.pictures.shapes import RAIL_WIDTH, Point, Size, disc, felt, panel, place
from bot.pictures.text import fitted, write
from bot.ui.formatting import toss_name
from bot.ui.pieces import BACK, Cover, Piece
from engine.cards import DECK, Card

LABEL_HEIGHT = 32
_FELT_CORNER = 24
_FACES = {LARGE: artwork.large_face, SMALL: artwork.small_face, CHIP: artwork.chip_face}


def prepare() -> None:
    for size in _FACES:
        sprite(BACK, size)
        for card in DECK:
            sprite(card, size)


def sprite(piece: Piece, size: Size) -> Image.Image:
    return _sprite(piece, size, toss_name(piece) if isinstance(piece, str) else "")


@cache
def _sprite(piece: Piece, size: Size, name: str) -> Image.Image:
    match piece:
        case Card():
            return indexed(artwork.large_face(piece, size) if size == HUGE else _FACES[size](piece))
        case Cover():
            return indexed(artwork.back(size) if piece is BACK else artwork.covered_coin(size))
        case int():
            return indexed(artwork.number_face(piece, size))
    return indexed(artwork.coin(piece, name, size))


def stencil(shape: Image.Image) -> Image.Image:
    """Palette entries cannot be blended, so a mask for them is all or nothing."""
    return shape.convert("L").point(lambda level: 255 if level > 64 else 0, "1")


@cache
def silhouette(size: Size) -> Image.Image:
    shape = Image.new("RGB", size)
    panel(shape, (0, 0, *size), CORNER_RADII[size], IVORY)
    return stencil(shape)


@cache
def _coin_silhouette(size: Size) -> Image.Image:
    shape = Image.new("RGB", size)
    disc(shape, (size[0] / 2, size[1] / 2), size[0] // 2, IVORY)
    return stencil(shape)


def outline(piece: Piece, size: Size) -> Image.Image:
    is_coin = isinstance(piece, str) or piece is Cover.COIN
    return _coin_silhouette(size) if is_coin else silhouette(size)


@cache
def _halo(size: Size) -> Image.Image:
    width = 7 if size == LARGE else 5
    halo = Image.new("RGB", (size[0] + 2 * width, size[1] + 2 * width), FELT)
    panel(halo, (0, 0, *halo.size), CORNER_RADII[size] + width, GOLD)
    return indexed(halo)


@cache
def _coin_halo() -> Image.Image:
    radius = LARGE[0] // 2
    halo = Image.new("RGB", (2 * radius + 14,) * 2, FELT)
    disc(halo, (radius + 7, radius + 7), radius + 7, GOLD)
    return indexed(halo)


@cache
def _felt_tile() -> Image.Image:
    return indexed(felt(2 * _FELT_CORNER, 2 * _FELT_CORNER))


def blank(size: Size, colour: Colour) -> Image.Image:
    """A plain picture in the palette."""
    return indexed(Image.new("RGB", (1, 1), colour)).resize(size)


def bare_felt(width: int, height: int) -> Image.Image:
    """`felt` in the palette, pieced together: matching every pixel's colour would cost far more."""
    picture, corner = blank((width, height), RAIL), _FELT_CORNER
    picture.paste(blank((width - 2 * RAIL_WIDTH, height - 2 * RAIL_WIDTH), FELT), (RAIL_WIDTH, RAIL_WIDTH))
    for left, x in ((0, 0), (corner, width - corner)):
        for top, y in ((0, 0), (corner, height - corner)):
            picture.paste(_felt_tile().crop((left, top, left + corner, top + corner)), (x, y))
    return picture


@lru_cache(maxsize=64)
def pill(text: str, size: Size, ground: Colour, ink: Colour) -> Image.Image:
    """Text on a rounded plate, for laying on bare felt."""
    width, height = size
    plate = Image.new("RGB", size, FELT)
    panel(plate, (0, 0, *size), height // 2, ground)
    write(plate, text, (width / 2, height / 2), fitted(text, height * 4 // 5, width - height // 2), ink)
    return indexed(plate)


@lru_cache(maxsize=128)
def label(text: str, width: int, size: int, colour: Colour) -> Image.Image:
    strip = Image.new("RGB", (width, LABEL_HEIGHT), FELT)
    write(strip, text, (width / 2, 13), fitted(text, size, width - 6), colour)
    return indexed(strip)


def lay(picture: Image.Image, piece: Piece, centre: Point, size: Size = LARGE, *, cut: bool = False) -> None:
    """A sprite's corners are felt. On any other ground, `cut` them off."""
    place(picture, sprite(piece, size), centre, outline(piece, size) if cut else None)


@lru_cache(maxsize=64)
def _gilded(card: Card, size: Size) -> Image.Image:
    return indexed(ImageChops.darker(sprite(card, size).convert("RGB"), Image.new("RGB", size, GOLD)))


def lay_gilded(picture: Image.Image, card: Card, centre: Point, size: Size) -> None:
    """Among many cards a ring alone is lost, so the face turns gold."""
    place(picture, _gilded(card, size), centre, silhouette(size))


def lay_revealed(picture: Image.Image, piece: Piece, centre: Point, size: Size = LARGE) -> None:
    """Lay a piece on bare felt, ringed in gold."""
    place(picture, _coin_halo() if isinstance(piece, str) else _halo(size), centre)
    lay(picture, piece, centre, size, cut=True)
