"""A GIF that plays once, and the turning of a card."""

from collections.abc import Iterable
from typing import NamedTuple

from PIL import GifImagePlugin, Image

from bot.pictures.shapes import Box, Point, Size, around, place
from bot.pictures.sprites import outline, sprite
from bot.ui.pieces import BACK, Cover, Piece

# In milliseconds. A client may loop what should play once, so the end is held for minutes.
# The demo's viewer refuses an animation of over ten.
HOLD = 480_000
BEAT = 900
_LIFT = 0.08


class Frame(NamedTuple):
    """`picture` is read at once, so the next frame may be drawn over it."""

    picture: Image.Image
    milliseconds: int
    changed: Box | None = None  # all of it, if left out


def encoded(frames: Iterable[Frame]) -> bytes:
    """Frame by frame, as `Image.save` would keep and compare whole pictures, at many times the cost."""
    parts: list[bytes] = []
    for picture, milliseconds, changed in frames:
        if not parts:
            canvas = picture.copy()  # getheader alters what it is given
            parts += GifImagePlugin.getheader(canvas, info={"duration": milliseconds})[0]
        box = changed or (0, 0, *picture.size)
        parts += GifImagePlugin.getdata(picture.crop(box), box[:2], duration=milliseconds, disposal=1)
    return b"".join([*parts, b";"])


def covered(piece: Piece) -> Cover:
    return Cover.COIN if isinstance(piece, str) else BACK


def turning_box(centre: Point, size: Size, showing: float = 1) -> Box:
    """All that a piece touches as it turns, while no more than `showing` of its width shows."""
    return around(centre, (round(size[0] * showing), round(size[1] * (1 + _LIFT))), 1)


def lay_turning(picture: Image.Image, piece: Piece, centre: Point, size: Size, showing: float) -> None:
    """`showing` runs from -1, face down, through 0, on edge and lifted, to 1, face up."""
    side = piece if showing > 0 else covered(piece)
    seen = (max(2, round(size[0] * abs(showing))), round(size[1] * (1 + _LIFT * (1 - showing**2))))
    place(picture, sprite(side, size).resize(seen), centre, outline(side, size).resize(seen))
