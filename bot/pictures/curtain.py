"""A stage at the end of a show."""

from PIL import Image

from bot.pictures.artwork import LARGE
from bot.pictures.ornaments import sparkle
from bot.pictures.palette import CREAM, FELT, GOLD, IVORY, MOSS, RAIL, RED, mixed
from bot.pictures.shapes import Point, disc, panel, place, polar, polygon, spread
from bot.pictures.sprites import outline, sprite
from bot.pictures.text import write, write_within
from bot.ui.pieces import Pieces
from bot.ui.scenes import CurtainCall

_WIDTH, _HEIGHT = 720, 540
_MIDDLE = _WIDTH // 2
_FLOOR = 384
_VALANCE = 76
_FOLDS, _FOLD_WIDTH = 5, 26
_FOLD_SHADE = mixed(RED, GOLD, 0.125)  # the palette has no darker red
_PIVOT, _REACH, _FAN = (_MIDDLE, 720), 485, 0.029  # the fan's, with the turns between two cards
_SPARKLES = (((170, 140), 18), ((556, 136), 22), ((250, 122), 9), ((474, 120), 10), ((360, 350), 12))


def draw_curtain_call(scene: CurtainCall) -> Image.Image:
    picture = Image.new("RGB", (_WIDTH, _HEIGHT), FELT)
    beam = [(_MIDDLE - 70, 0), (_MIDDLE + 70, 0), (_WIDTH - 70, _FLOOR), (70, _FLOOR)]
    polygon(picture, beam, mixed(FELT, MOSS, 0.5))
    for centre, radius in _SPARKLES:
        sparkle(picture, centre, radius, GOLD)
    _hang_curtains(picture)
    _fan_out(picture, scene.cards)
    write_within(picture, scene.title, (_MIDDLE, 42), 52, GOLD, _WIDTH - 80)
    picture.paste(RAIL, (0, _FLOOR, _WIDTH, _HEIGHT))
    panel(picture, (0, _FLOOR - 3, _WIDTH, _FLOOR + 5), 2, GOLD)
    width = _WIDTH // max(1, len(scene.tallies))
    for x, (name, count) in zip(spread(_MIDDLE, len(scene.tallies), width), scene.tallies, strict=True):
        write(picture, str(count), (x, _FLOOR + 58), 76, IVORY)
        write_within(picture, name, (x, _FLOOR + 120), 32, CREAM, width - 20)
    return picture


def _hang_curtains(picture: Image.Image) -> None:
    for fold in reversed(range(_FOLDS)):
        edge = _drape((fold + 1) * _FOLD_WIDTH)
        for side in (edge, [(_WIDTH - x, y) for x, y in edge]):
            polygon(picture, side, _FOLD_SHADE if fold % 2 else RED)
    for colour, radius in ((GOLD, 44), (RED, 40)):
        for x in spread(_MIDDLE, 11, 72):
            disc(picture, (x, _VALANCE - 18), radius, colour)
    picture.paste(RED, (0, 0, _WIDTH, _VALANCE))


def _drape(width: int) -> list[Point]:
    """A left curtain's outline, drawn aside towards the floor."""
    edge = [(width * (1 - 0.62 * (y / _FLOOR) ** 2), y) for y in range(0, _FLOOR + 1, 16)]
    return [(0, 0), *edge, (0, _FLOOR)]


def _fan_out(picture: Image.Image, cards: Pieces) -> None:
    for card, turns in zip(cards, spread(0, len(cards), _FAN), strict=True):
        face = sprite(card, LARGE).convert("RGBA")
        face.putalpha(outline(card, LARGE).convert("L"))
        tilted = face.rotate(-360 * turns, Image.Resampling.BICUBIC, expand=True)
        place(picture, tilted, polar(_PIVOT, _REACH, turns), tilted)
