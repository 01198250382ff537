"""The pictures of a game in play. Every press needs one, so they only paste sprites on a ready backdrop."""

from functools import cache

from PIL import Image

from bot.pictures.artwork import LARGE, SMALL
from bot.pictures.palette import FELT, GOLD, INK, IVORY, MIST, RAIL, indexed
from bot.pictures.shapes import RAIL_WIDTH, Point, around, felt, landscape, panel, place, spread
from bot.pictures.sprites import bare_felt, label, lay, lay_revealed
from bot.pictures.text import write, write_within
from bot.ui.pieces import BACK, Cover
from bot.ui.scenes import Lineup, Piles, Row
from bot.ui.translation import _

_MARGIN = 18
_ROW_PITCH = LARGE[0] + 10
_ASIDE_PITCH = LARGE[0] + 20
_ASIDE_GAP = 28

_FAN_SIZE = (522, 348)
_FAN_COLUMNS = spread(_FAN_SIZE[0] / 2, 3, 171)
_FAN_ROWS = (137, 197, 257)
_TRAY_HEIGHT = SMALL[1] + 14
_TRAY_ROWS = [RAIL_WIDTH + _TRAY_HEIGHT // 2 + pile * (_TRAY_HEIGHT + 12) for pile in range(3)]
_TRAY_PITCH = SMALL[0] + 3
_TAB_WIDTH = 70

_LINE_LIMIT = 9
_GRID_WIDTH = 612
_GRID_ROW = SMALL[1] + 44


def prepare() -> None:
    _fans(_pile_titles())
    for size in (21, 27):
        _trays(size // 3, _("Pile"))
        _face_down_grid(size)


def draw_row(row: Row) -> Image.Image:
    aside_left = _MARGIN + len(row.pieces) * _ROW_PITCH + _ASIDE_GAP
    right = aside_left + len(row.aside) * _ASIDE_PITCH if row.aside else aside_left - _ASIDE_GAP
    height = LARGE[1] + (76 if row.captions else 48)
    picture = bare_felt(*landscape(right + _MARGIN, height))
    y = 24 + LARGE[1] / 2
    columns = [_MARGIN + (index + 0.5) * _ROW_PITCH for index in range(len(row.pieces))]
    for x, piece in zip(columns, row.pieces, strict=True):
        lay(picture, piece, (x, y))
    for x, caption in zip(columns, row.captions, strict=False):
        place(picture, label(caption, _ROW_PITCH, 30, IVORY), (x, height - 28))
    for index, piece in enumerate(row.aside):
        put = lay if isinstance(piece, Cover) else lay_revealed
        put(picture, piece, (aside_left + (index + 0.5) * _ASIDE_PITCH, y))
    return picture


def draw_piles(scene: Piles) -> Image.Image:
    """Short piles are fanned downwards, as on a real table. Long ones lie across, to keep the picture low."""
    depth = max(map(len, scene.piles))
    if scene.in_columns:
        picture = _fans(_pile_titles()).copy()
        for x, pile in zip(_FAN_COLUMNS, scene.piles, strict=True):
            for y, card in zip(_FAN_ROWS, pile, strict=False):
                lay(picture, card, (x, y), cut=True)
        return picture
    picture = _trays(depth, _("Pile")).copy()
    for y, pile in zip(_TRAY_ROWS, scene.piles, strict=True):
        for index, card in enumerate(pile):
            lay(picture, card, (RAIL_WIDTH + _TAB_WIDTH + 6 + (index + 0.5) * _TRAY_PITCH, y), SMALL)
    return picture


def _pile_titles() -> tuple[str, ...]:
    return tuple(_("Pile {number}", number=number) for number in (1, 2, 3))


@cache
def _fans(titles: tuple[str, ...]) -> Image.Image:
    picture = Image.new("RGB", _FAN_SIZE, RAIL)
    for title, x in zip(titles, _FAN_COLUMNS, strict=True):
        left, top, right, bottom = around((x, picture.height / 2), (164, picture.height))
        panel(picture, (left, top + RAIL_WIDTH, right, bottom - RAIL_WIDTH), 14, FELT)
        panel(picture, (left, top + RAIL_WIDTH, right, 54), 14, GOLD)
        picture.paste(GOLD, (left, 36, right, 54))
        write_within(picture, title, (x, 32), 38, INK, 150)
    return indexed(picture)


@cache
def _trays(depth: int, title: str) -> Image.Image:
    width = _TAB_WIDTH + depth * _TRAY_PITCH + 12
    size = (width + 2 * RAIL_WIDTH, _TRAY_ROWS[-1] + _TRAY_HEIGHT // 2 + RAIL_WIDTH)
    picture = Image.new("RGB", size, RAIL)
    for number, y in enumerate(_TRAY_ROWS, 1):
        left, top, right, bottom = around((picture.width / 2, y), (width, _TRAY_HEIGHT))
        panel(picture, (left, top, right, bottom), 14, FELT)
        panel(picture, (left, top, left + _TAB_WIDTH, bottom), 14, GOLD)
        picture.paste(GOLD, (left + 14, top, left + _TAB_WIDTH, bottom))
        write_within(picture, title, (left + _TAB_WIDTH / 2, y - 25), 30, INK, _TAB_WIDTH - 6)
        write(picture, str(number), (left + _TAB_WIDTH / 2, y + 15), 56, INK)
    return indexed(picture)


def draw_lineup(lineup: Lineup) -> Image.Image:
    if lineup.size <= _LINE_LIMIT:
        return _single_line(lineup)
    picture = _face_down_grid(lineup.size).copy()
    x, y = _grid_place(lineup.size, lineup.position)
    place(picture, label(str(lineup.position), SMALL[0], 30, GOLD), (x, y + 63))
    lay_revealed(picture, lineup.card, (x, y), SMALL)
    return picture


def _single_line(lineup: Lineup) -> Image.Image:
    """One line has the height to show the turned card at full size."""
    pitch, turned_pitch = SMALL[0] + 2, LARGE[0] + 24
    picture = bare_felt(2 * _MARGIN + (lineup.size - 1) * pitch + turned_pitch, 232)
    left, y = _MARGIN, 102
    for position in range(1, lineup.size + 1):
        if position == lineup.position:
            x = left + turned_pitch / 2
            lay_revealed(picture, lineup.card, (x, y))
            place(picture, label(str(position), SMALL[0], 34, GOLD), (x, y + 104))
            left += turned_pitch
        else:
            x = left + pitch / 2
            lay(picture, BACK, (x, y), SMALL)
            place(picture, label(str(position), SMALL[0], 28, MIST), (x, y + 64))
            left += pitch
    return picture


def _grid_columns(size: int) -> int:
    return -(-size // 3)


def _grid_place(size: int, position: int) -> Point:
    row, column = divmod(position - 1, _grid_columns(size))
    x = _MARGIN + (column + 0.5) * _GRID_WIDTH / _grid_columns(size)
    return round(x), _MARGIN + SMALL[1] / 2 + row * _GRID_ROW


@cache
def _face_down_grid(size: int) -> Image.Image:
    picture = felt(2 * _MARGIN + _GRID_WIDTH, 3 * _GRID_ROW + _MARGIN + 6)
    for position in range(1, size + 1):
        x, y = _grid_place(size, position)
        lay(picture, BACK, (x, y), SMALL)
        write(picture, str(position), (x, y + 56), 26, MIST)
    return indexed(picture)
