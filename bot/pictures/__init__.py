"""A scene in, a PNG or a GIF out. Drawing is safe from any thread."""

from collections.abc import Iterator
from functools import cache, lru_cache
from io import BytesIO
from typing import assert_never

from PIL.Image import Image, preinit

from bot.pictures import animation, boards, pdf, reveal, sprites, whole_deck
from bot.pictures.chart import draw_chart
from bot.pictures.cheat_sheet import draw_cheat_sheet
from bot.pictures.clock import draw_clock, draw_dial
from bot.pictures.countdown import animate_countdown
from bot.pictures.curtain import draw_curtain_call
from bot.pictures.gallery import animate_gallery
from bot.pictures.gathering import animate_gathering, animate_replay
from bot.pictures.matrices import draw_matrices
from bot.pictures.palette import indexed
from bot.pictures.solved_rows import draw_solved_rows
from bot.ui.handouts import Handout
from bot.ui.scenes import (
    Animation,
    Chart,
    CheatSheet,
    Clock,
    Countdown,
    CurtainCall,
    Dial,
    Gallery,
    Gathering,
    Lineup,
    Matrices,
    Piles,
    Replay,
    Reveal,
    Row,
    Scene,
    Snapshot,
    SolvedRows,
    Spotlight,
    Still,
)
from bot.ui.translation import language

__all__ = ["draw", "file_name", "is_slow", "prepare"]


@cache
def prepare() -> None:
    """Draw the sprites now, so that nobody's first game waits for them."""
    sprites.prepare()
    boards.prepare()
    reveal.prepare()
    whole_deck.prepare()
    # Otherwise the first save loads Pillow's writers, which takes longer than any picture.
    preinit()


def draw(scene: Scene | Snapshot | Handout) -> bytes:
    """An opaque picture or a document, in the format that `file_name` gives."""
    if isinstance(scene, Handout):
        return pdf.render(scene)
    if isinstance(scene, Snapshot):
        return scene.jpeg  # and never cached
    return _drawn(scene, language())


def file_name(scene: Scene | Snapshot | Handout) -> str:
    """File names reach every client, so this tells only the kind of scene."""
    if isinstance(scene, Handout):
        return "handout.pdf"
    if isinstance(scene, Snapshot):
        return "cards.jpg"
    return "cards.gif" if isinstance(scene, Animation) else "cards.png"


def is_slow(scene: Scene | Snapshot | Handout) -> bool:
    """Whether drawing it may come near 20 ms on a slow host, and so belongs in a thread."""
    if isinstance(scene, SolvedRows):
        return len(scene.rows) > 12
    return isinstance(scene, Animation | Matrices | Clock | Dial | CheatSheet | CurtainCall | Handout)


@lru_cache(maxsize=32)
def _drawn(scene: Scene, _language: str) -> bytes:
    if isinstance(scene, Animation):
        return animation.encoded(_animate(scene))
    return _encoded(indexed(_paint(scene)))


def _encoded(picture: Image) -> bytes:
    png = BytesIO()
    # Encoding is most of a picture's cost. On flat colour, level 2 is as fast as level 1 and a tenth
    # smaller, and zlib's other strategies are no faster.
    picture.save(png, "PNG", compress_level=2)
    return png.getvalue()


def _animate(scene: Animation) -> Iterator[animation.Frame]:
    match scene:
        case Reveal():
            return reveal.animate_reveal(scene)
        case Countdown():
            return animate_countdown(scene)
        case Gallery():
            return animate_gallery(scene)
        case Gathering():
            return animate_gathering(scene)
        case Replay():
            return animate_replay(scene)
        case _:
            assert_never(scene)


def _paint(scene: Still) -> Image:
    match scene:
        case Row():
            return boards.draw_row(scene)
        case Piles():
            return whole_deck.draw_whole_deck(scene) if scene.by_suit else boards.draw_piles(scene)
        case Lineup():
            return boards.draw_lineup(scene)
        case Spotlight():
            return reveal.draw_spotlight(scene)
        case SolvedRows():
            return draw_solved_rows(scene)
        case Clock():
            return draw_clock(scene)
        case Dial():
            return draw_dial(scene)
        case Matrices():
            return draw_matrices(scene)
        case Chart():
            return draw_chart(scene)
        case CurtainCall():
            return draw_curtain_call(scene)
        case CheatSheet():
            return draw_cheat_sheet(scene)
        case _:
            assert_never(scene)
