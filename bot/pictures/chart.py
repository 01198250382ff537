"""A table of text and small cards, as wide as its contents need."""

from itertools import accumulate, pairwise, zip_longest

from PIL import Image

from bot.pictures.artwork import CHIP
from bot.pictures.palette import GOLD, INK, IVORY, MOSS, RAIL, Colour
from bot.pictures.shapes import Point, felt, inset, landscape, panel
from bot.pictures.sprites import lay
from bot.pictures.text import measure, write, write_from
from bot.ui.scenes import Cell, Chart
from engine.cards import Card

_MARGIN = 22
_TITLE_SIZE = 36
_TITLE_HEIGHT = 72
_TEXT_SIZE = 30
_ROW_HEIGHT = 52
_PADDING = 14
_CHIP_WIDTH = CHIP[0] + 2


def draw_chart(chart: Chart) -> Image.Image:
    header = (chart.header,) if any(chart.header) else ()
    lines = (*header, *chart.rows)
    widths = [max(map(_cell_width, column)) + 2 * _PADDING for column in zip_longest(*lines, fillvalue="")]
    width = max(sum(widths), measure(chart.title, _TITLE_SIZE)) + 2 * _MARGIN
    picture = felt(*landscape(width, _TITLE_HEIGHT + len(lines) * _ROW_HEIGHT + _MARGIN))
    write(picture, chart.title, (picture.width / 2, 42), _TITLE_SIZE, IVORY)
    spare = (picture.width - 2 * _MARGIN - sum(widths)) / len(widths)
    edges = [round(edge) for edge in accumulate((width + spare for width in widths), initial=_MARGIN)]
    for index, cells in enumerate(lines):
        _line(picture, chart, cells, index - len(header), edges, _TITLE_HEIGHT + index * _ROW_HEIGHT)
    return picture


def _line(
    picture: Image.Image, chart: Chart, cells: tuple[Cell, ...], row: int, edges: list[int], top: int
) -> None:
    """The header is row -1."""
    bottom = top + _ROW_HEIGHT
    if row < 0:
        panel(picture, (edges[0], top, edges[-1], bottom), 8, RAIL)
    elif row < len(chart.rows) - 1:
        picture.paste(RAIL, (edges[0], bottom - 1, edges[-1], bottom))
    for column, (cell, (left, right)) in enumerate(zip(cells, pairwise(edges), strict=False)):
        box = (left, top, right, bottom - 1)
        in_row, in_column = row == chart.marked_row, column == chart.marked_column
        if row >= 0 and (in_row or in_column):
            picture.paste(MOSS, box)
        strong = in_column and (in_row or row < 0)
        if strong:
            panel(picture, inset(box, 1), 8, GOLD)
        colour = INK if strong else GOLD if row < 0 else IVORY
        _cell(picture, cell, ((left + right) / 2, (top + bottom) / 2), colour)


def _runs(cell: Cell) -> tuple[str | Card, ...]:
    return (cell,) if isinstance(cell, str) else cell


def _run_width(run: str | Card) -> int:
    return _CHIP_WIDTH if isinstance(run, Card) else measure(run, _TEXT_SIZE)


def _cell_width(cell: Cell) -> int:
    return sum(map(_run_width, _runs(cell)))


def _cell(picture: Image.Image, cell: Cell, centre: Point, colour: Colour) -> None:
    x, y = centre[0] - _cell_width(cell) / 2, centre[1]
    for run in _runs(cell):
        if isinstance(run, Card):
            lay(picture, run, (x + _CHIP_WIDTH / 2, y), CHIP, cut=True)
        else:
            write_from(picture, run, (x, y), _TEXT_SIZE, colour)
        x += _run_width(run)
