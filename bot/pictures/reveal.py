"""One card, large and central: named, or turning over."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from PIL import Image

from bot.pictures.animation import BEAT, HOLD, Frame, covered, lay_turning, turning_box
from bot.pictures.artwork import CORNER_RADII, HUGE, LARGE, SMALL
from bot.pictures.ornaments import lay_verdict, sparkle
from bot.pictures.palette import CREAM, FELT, GOLD, IVORY, MIST, MOSS, RAIL, indexed, mixed
from bot.pictures.shapes import Box, Point, Size, around, panel, place, polar, polygon, spread
from bot.pictures.sprites import bare_felt, label, lay, pill, stencil
from bot.pictures.text import measure
from bot.ui.pieces import BACK, Piece, Pieces
from bot.ui.scenes import Reveal, Spotlight, Verdict
from bot.ui.translation import _

_WIDTH = 600
CENTRE = (300, 170)
_LIT = (24, 12, 576, 328)  # the part of the felt that light falls on
_TOSS_CENTRE = (490, 170)
_ASIDE_CENTRE = (90, 160)
_CAPTION_HEIGHT = 44
_ROW_HEIGHT = SMALL[1] + 12
_RING = 8
_RING_SIZE = (HUGE[0] + 2 * _RING, HUGE[1] + 2 * _RING)

_TURN = (-0.82, -0.5, -0.14, 0.3, 0.74)  # how much of the face shows in each frame
_TURN_MILLISECONDS = 60
_RAYS = 14
_SPARKLES = ((156, 62, 26), (474, 276, 22), (482, 58, 18), (122, 276, 17), (66, 150, 22), (548, 92, 11))


def prepare() -> None:
    for verdict in (None, "hit", "miss"):
        _light(verdict)
    _sparkling()
    _ring_outline()


def draw_spotlight(scene: Spotlight) -> Image.Image:
    picture = _table(scene.row, "")
    show(picture, scene.pieces, None)
    _aside(picture, tuple(map(covered, scene.pieces)), _("hidden"))
    return picture


def animate_reveal(scene: Reveal) -> Iterator[Frame]:
    # The first frame may be all that a client shows, and tells nothing of the outcome.
    picture = _table(tuple(BACK if piece in scene.secret else piece for piece in scene.row), scene.caption)
    yield from turn_over(picture, scene.secret)
    yield from _outcome(picture, scene)


def turn_over(picture: Image.Image, secret: Pieces) -> Iterator[Frame]:
    """From face down until just before the last piece lands, which it does in the outcome's own frame."""
    unlaid = picture.copy()
    for piece, centre, size in _places(secret):
        lay(picture, covered(piece), centre, size, cut=True)
    yield Frame(picture, BEAT)
    for piece, centre, size in _places(secret):
        for before, showing in pairwise((-1, *_TURN, 1)):
            box = turning_box(centre, size, max(abs(before), abs(showing)))
            picture.paste(unlaid.crop(box), box)
            lay_turning(picture, piece, centre, size, showing)
            if showing < 1 or piece != secret[-1]:
                yield Frame(picture, _TURN_MILLISECONDS, box)


def _outcome(picture: Image.Image, scene: Reveal) -> Iterator[Frame]:
    is_in_the_row = set(scene.row) & set(scene.secret)
    changed = None if is_in_the_row or scene.caption or scene.is_mislaid else _LIT
    if is_in_the_row:
        _lay_row(picture, scene.row)
    lay_caption(picture, scene.caption)
    show(picture, scene.secret, scene.verdict)
    if scene.misnamed:
        _aside(picture, scene.named, _("named"), crossed=scene.misnamed)
    if scene.is_mislaid:
        *_earlier, (x, y) = _row_centres(picture, scene.row)
        lay_verdict(picture, "miss", (min(x + SMALL[0] + 12, _WIDTH - 48), y), 30)
    if scene.verdict != "hit" or scene.misnamed:
        yield Frame(picture, HOLD, changed)
        return
    yield Frame(picture, 90, changed)
    for number, (x, y, radius) in enumerate(_SPARKLES, 1):
        box = around((x, y), (2 * radius, 2 * radius))
        picture.paste(_sparkling().crop(_within_light(box)), box)
        yield Frame(picture, HOLD if number == len(_SPARKLES) else 70, box)


def _places(pieces: Pieces) -> Iterator[tuple[Piece, Point, Size]]:
    return zip(pieces, (CENTRE, _TOSS_CENTRE), (HUGE, LARGE), strict=False)


def stage(has_row: bool, has_caption: bool) -> Image.Image:
    """A pool of light, with room under it for these."""
    height = _LIT[3] + 14 + (_CAPTION_HEIGHT + 8 if has_caption else 0) + (_ROW_HEIGHT if has_row else 0)
    picture = bare_felt(_WIDTH, height)
    picture.paste(_light(None), _LIT)
    return picture


def _table(row: Pieces, caption: str) -> Image.Image:
    """With room for the caption, which is not yet on it."""
    picture = stage(bool(row), bool(caption))
    if row:
        _lay_row(picture, row)
    return picture


def lay_caption(picture: Image.Image, caption: str) -> None:
    if caption:
        size = (min(measure(caption, 35) + 48, _WIDTH - 48), _CAPTION_HEIGHT)
        place(picture, pill(caption, size, RAIL, GOLD), (CENTRE[0], _LIT[3] + _CAPTION_HEIGHT / 2))


def _row_centres(picture: Image.Image, row: Pieces) -> list[Point]:
    y, room = picture.height - 22 - SMALL[1] / 2, _WIDTH - 44
    pitch = min(SMALL[0] + 8, (room - SMALL[0]) / max(len(row) - 1, 1))
    return [(x, y) for x in spread(CENTRE[0], len(row), pitch)]


def _lay_row(picture: Image.Image, row: Pieces) -> None:
    """A long row overlaps, with the faces on top."""
    laid = zip(_row_centres(picture, row), row, strict=True)
    for centre, piece in sorted(laid, key=lambda pair: pair[1] is not BACK):
        lay(picture, piece, centre, SMALL, cut=True)


def show(picture: Image.Image, pieces: Pieces, verdict: Verdict | None) -> None:
    picture.paste(_light(verdict), _LIT)
    place(picture, _ring(verdict == "miss"), CENTRE, _ring_outline())
    for piece, centre, size in _places(pieces):
        lay(picture, piece, centre, size, cut=True)
    if verdict == "hit":  # a cross belongs on what was wrong, which this is not
        lay_verdict(picture, verdict, (CENTRE[0] + HUGE[0] / 2 + 4, CENTRE[1] + HUGE[1] / 2 - 16), 34)


def _aside(picture: Image.Image, pieces: Pieces, title: str, crossed: Pieces = ()) -> None:
    size, (middle, y) = LARGE if len(pieces) == 1 else SMALL, _ASIDE_CENTRE
    for x, piece in zip(spread(middle, len(pieces), size[0] + 4), pieces, strict=True):
        lay(picture, piece, (x, y), size, cut=True)
        if piece in crossed:
            # On its top edge, where it hides neither the piece's face nor its neighbour's.
            radius = 30 if size == LARGE else 22
            lay_verdict(picture, "miss", (x + size[0] / 2 - radius, y - size[1] / 2 - radius * 0.6), radius)
    place(picture, label(title, 132, 30, IVORY), (middle, y + size[1] / 2 + 26))


def _within_light(box: Box) -> Box:
    left, top, right, bottom = box
    return left - _LIT[0], top - _LIT[1], right - _LIT[0], bottom - _LIT[1]


@cache
def _light(verdict: Verdict | None) -> Image.Image:
    """A pool of light, which bursts into rays for a hit and goes out for a miss."""
    light = Image.new("RGB", (_LIT[2] - _LIT[0], _LIT[3] - _LIT[1]), FELT)
    centre = (light.width / 2, light.height / 2)
    if verdict == "hit":
        for ray in range(2 * _RAYS):
            turns = ray / (2 * _RAYS)
            tip = polar((0, 0), 0.84 if ray % 2 else 1, turns)
            reach = (centre[0] + tip[0] * centre[0], centre[1] + tip[1] * centre[1])
            sides = (polar(centre, 60, turns + side) for side in (-0.06, 0.06))
            polygon(light, [*sides, reach], GOLD if ray % 2 else MOSS)
    elif verdict is None:
        for shade, radius in ((2, 156), (4, 146), (6, 136)):
            panel(light, around(centre, (2 * radius, 2 * radius)), radius, mixed(FELT, MOSS, shade / 8))
    return indexed(light)


@cache
def _sparkling() -> Image.Image:
    light = _light("hit").convert("RGB")
    for number, (x, y, radius) in enumerate(_SPARKLES):
        sparkle(light, (x - _LIT[0], y - _LIT[1]), radius, CREAM if number % 2 else IVORY)
    return indexed(light)


def _ring_shape(ground: Image.Image, dull: bool) -> Image.Image:
    panel(ground, (0, 0, *ground.size), CORNER_RADII[HUGE] + _RING, MIST if dull else GOLD)
    return ground


@cache
def _ring(dull: bool) -> Image.Image:
    return indexed(_ring_shape(Image.new("RGB", _RING_SIZE, FELT), dull))


@cache
def _ring_outline() -> Image.Image:
    return stencil(_ring_shape(Image.new("RGB", _RING_SIZE), dull=False))
