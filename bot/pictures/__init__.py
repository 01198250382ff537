"""A scene in, a PNG out."""

from functools import cache, lru_cache
from io import BytesIO
from typing import assert_never

from PIL.Image import Image, preinit

from bot.pictures import boards, sprites
from bot.pictures.chart import draw_chart
from bot.pictures.cheat_sheet import draw_cheat_sheet
from bot.pictures.clock import draw_clock
from bot.pictures.grids import draw_gallery, draw_matrices
from bot.pictures.palette import indexed
from bot.pictures.words import wording
from bot.ui.scenes import Chart, CheatSheet, Clock, Gallery, Lineup, Matrices, Piles, Row, Scene

__all__ = ["draw", "prepare"]


@cache
def prepare() -> None:
    """Draw the sprites now, so that nobody's first game waits for them."""
    sprites.prepare()
    boards.prepare()
    # Otherwise the first save loads Pillow's writers, which takes longer than any picture.
    preinit()


def draw(scene: Scene) -> bytes:
    """An opaque PNG, wider than it is tall."""
    return _drawn(scene, wording())


@lru_cache(maxsize=32)
def _drawn(scene: Scene, _wording: tuple[str, ...]) -> bytes:
    return _encoded(indexed(_paint(scene)))


def _encoded(picture: Image) -> bytes:
    png = BytesIO()
    # Encoding is most of a picture's cost. On flat colour, level 2 is as fast as level 1 and a tenth
    # smaller, and zlib's other strategies are no faster.
    picture.save(png, "PNG", compress_level=2)
    return png.getvalue()


def _paint(scene: Scene) -> Image:
    match scene:
        case Row():
            return boards.draw_row(scene)
        case Piles():
            return boards.draw_piles(scene)
        case Lineup():
            return boards.draw_lineup(scene)
        case Gallery():
            return draw_gallery(scene)
        case Clock():
            return draw_clock(scene)
        case Matrices():
            return draw_matrices(scene)
        case Chart():
            return draw_chart(scene)
        case CheatSheet():
            return draw_cheat_sheet(scene)
        case _:
            assert_never(scene)
