"""A packet spread face down, and dealt from right to left to a running count."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache

from PIL import Image

from bot.pictures.animation import BEAT, HOLD, Frame
from bot.pictures.artwork import CORNER_RADII, SMALL
from bot.pictures.palette import FELT, GOLD, IVORY, NAVY, indexed
from bot.pictures.reveal import CENTRE, lay_caption, show, stage, turn_over
from bot.pictures.shapes import Box, Point, around, inset, panel, place
from bot.pictures.sprites import blank, lay_revealed, silhouette
from bot.pictures.text import write
from bot.ui.scenes import Countdown

_LEFT, _RIGHT, _Y = 58, 542, 420  # the centres of the spread's end cards
_CLEARANCE = SMALL[0] + 12  # from the centre of the card in hand to its neighbours'
_COUNTER = around(CENTRE, (176, 124))
_MOVE = 50  # milliseconds
_PAUSES = (700, 450, 300, 110)  # on a count, by how many are left to go: the last few are dealt slowly


class _Place(IntEnum):
    DEALT = 0
    IN_HAND = 1
    PACKET = 2


def animate_countdown(scene: Countdown) -> Iterator[Frame]:
    # The first frame may be all that a client shows: the whole packet, and the place that was asked for.
    picture = stage(has_row=True, has_caption=True)
    light = picture.crop(_COUNTER)
    lay_caption(picture, scene.caption)
    for number in range(scene.size, 0, -1):
        _lay(picture, scene, number, _Place.PACKET)
    picture.paste(_written(light, "?"), _COUNTER)
    yield Frame(picture, BEAT)
    for number in range(1, scene.position + 1):
        to_go = scene.position - number
        yield Frame(picture, _MOVE, _move(picture, scene, number, _Place.IN_HAND))
        picture.paste(_written(light, str(number)), _COUNTER)
        yield Frame(picture, _PAUSES[min(to_go, len(_PAUSES) - 1)], _COUNTER)
        if to_go:
            yield Frame(picture, _MOVE, _move(picture, scene, number, _Place.DEALT))
    picture.paste(light, _COUNTER)
    yield from turn_over(picture, (scene.card,))
    show(picture, (scene.card,), None)
    lay_revealed(picture, scene.card, _centre(scene, scene.position, _Place.IN_HAND), SMALL)
    yield Frame(picture, HOLD)


def _centre(scene: Countdown, number: int, at: _Place) -> Point:
    pitch = (_RIGHT - _LEFT - 2 * _CLEARANCE) / (scene.size - 3)
    return round(_LEFT + (number - 1) * pitch + at * (_CLEARANCE - pitch)), _Y


def _lay(picture: Image.Image, scene: Countdown, number: int, at: _Place) -> None:
    place(picture, _plain_back(), _centre(scene, number, at), silhouette(SMALL))


def _move(picture: Image.Image, scene: Countdown, number: int, to: _Place) -> Box:
    """One place to the left. Returns what changed."""
    start, end = (around(_centre(scene, number, at), SMALL) for at in (_Place(to + 1), to))
    picture.paste(blank(SMALL, FELT), start)
    _lay(picture, scene, number, to)
    if to is _Place.IN_HAND and number < scene.size:  # it uncovers the next
        _lay(picture, scene, number + 1, _Place.PACKET)
        start = around(_centre(scene, number + 1, _Place.PACKET), SMALL)
    return *end[:2], *start[2:]


def _written(ground: Image.Image, text: str) -> Image.Image:
    plate = ground.convert("RGB")
    write(plate, text, (plate.width / 2, plate.height / 2), 144, GOLD)
    return indexed(plate)


@cache
def _plain_back() -> Image.Image:
    """With its pattern, a card that is drawn in some fifty frames would make the GIF too heavy."""
    back, box = Image.new("RGB", SMALL, FELT), (0, 0, *SMALL)
    panel(back, box, CORNER_RADII[SMALL], IVORY)
    panel(back, inset(box, 4), CORNER_RADII[SMALL] - 3, NAVY)
    return indexed(back)
