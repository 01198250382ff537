"""The deals of a pile trick as matrices."""

from PIL import Image

from bot.pictures.artwork import CHIP, CORNER_RADII, SMALL
from bot.pictures.palette import GOLD, IVORY, MIST, RAIL
from bot.pictures.shapes import Size, around, arrow, felt, landscape, panel, spread
from bot.pictures.sprites import lay, lay_gilded
from bot.pictures.text import write_within
from bot.ui.pieces import Cards
from bot.ui.scenes import Matrices
from bot.ui.translation import _
from engine.cards import Card

_MARGIN = 20
_DEAL_GAP = 44
_DEAL_HEADING = 84


def draw_matrices(scene: Matrices) -> Image.Image:
    depth = len(scene.deals[0][0])
    size = SMALL if depth <= 3 else CHIP
    across, down = _cell(size)
    pitch = 3 * across + _DEAL_GAP
    width = len(scene.deals) * pitch - _DEAL_GAP + 2 * _MARGIN
    picture = felt(*landscape(width, _DEAL_HEADING + depth * down + _MARGIN + 6))
    middles = spread(picture.width / 2, len(scene.deals), pitch)
    for number, (x, deal, answer) in enumerate(zip(middles, scene.deals, scene.answers, strict=True), 1):
        write_within(picture, _("Deal {number}", number=number), (x, 36), 36, IVORY, 3 * across)
        for column, (pile_x, pile) in enumerate(zip(spread(x, len(deal), across), deal, strict=True)):
            _column(picture, pile, pile_x, size, scene.card, named=column == answer)
    y = _DEAL_HEADING + depth * down / 2
    for x in middles[:-1]:
        arrow(picture, [(x + pitch / 2 - 14, y), (x + pitch / 2 + 14, y)], 5, MIST)
    return picture


def _cell(size: Size) -> Size:
    return size[0] + 12, size[1] + (10 if size == SMALL else 6)


def _column(picture: Image.Image, pile: Cards, x: float, size: Size, card: Card, *, named: bool) -> None:
    across, down = _cell(size)
    middle = _DEAL_HEADING + len(pile) * down / 2
    if named:
        band = (across, len(pile) * down + 8)
        panel(picture, around((x, middle), band, 2), 12, IVORY)
        panel(picture, around((x, middle), band, -1), 9, RAIL)
        arrow(picture, [(x, _DEAL_HEADING - 26), (x, _DEAL_HEADING - 9)], 5, IVORY)
    for y, piece in zip(spread(middle, len(pile), down), pile, strict=True):
        if piece == card:
            panel(picture, around((x, y), size, 4), CORNER_RADII[size] + 4, GOLD)
            lay_gilded(picture, piece, (x, y), size)
        else:
            lay(picture, piece, (x, y), size, cut=True)
