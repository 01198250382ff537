"""The solved rows of a code, with a clue marked on them."""

import math
from functools import cache

from PIL import Image

from bot.pictures.artwork import CHIP, SMALL
from bot.pictures.ornaments import lay_verdict
from bot.pictures.palette import FELT, GOLD, IVORY, MIST, RAIL, indexed
from bot.pictures.shapes import Point, arrow, panel, place, spread
from bot.pictures.sprites import bare_felt, blank, label, lay, lay_gilded, lay_revealed
from bot.pictures.text import write
from bot.ui.pieces import BACK, Cards
from bot.ui.scenes import RowMarks, SolvedRows
from engine.cards import Card

_MARGIN = 20
_MOST_IN_ONE_COLUMN = 9
# Across a row, from its left edge.
_NUMBER_X = 18
_CARD_XS = [76 + place * (CHIP[0] + 4) for place in range(4)]
_STEP_X = 366
_FIFTH_X = 428
_ROW_WIDTH = 480
_GUESS_X = _ROW_WIDTH + CHIP[0] // 2 + 8
_GUESS_WIDTH = CHIP[0] + 28

_LINE = CHIP[1] + 10
_HEIGHTS_LINE = 32
_ASKED_HEIGHT = SMALL[1] + 32
_BARS = {"L": 7, "M": 15, "H": 24}


def draw_solved_rows(scene: SolvedRows) -> Image.Image:
    shown = scene.shown
    columns = 1 if len(shown) <= _MOST_IN_ONE_COLUMN else 2
    lines = math.ceil(len(shown) / columns)
    down = _LINE + (_HEIGHTS_LINE if any(marks.heights for *_, marks in shown) else 0)
    bottom = _MARGIN + lines * down
    guess_width = _GUESS_WIDTH if scene.verdict == "miss" else 0
    width = columns * _ROW_WIDTH + guess_width + 2 * _MARGIN + 12
    picture = bare_felt(width, bottom + _MARGIN + (_ASKED_HEIGHT if scene.asked else 0))
    if columns > 1:
        picture.paste(blank((3, lines * down), RAIL), (_MARGIN + _ROW_WIDTH - 4, _MARGIN))
    for index, (number, cards, fifth, marks) in enumerate(shown):
        column, line = divmod(index, lines)
        left, y = _MARGIN + column * _ROW_WIDTH, _MARGIN + line * down + _LINE // 2
        place(picture, label(str(number), 34, 26, MIST), (left + _NUMBER_X, y + 3))
        _row(picture, cards, fifth, marks, (left, y))
        if scene.verdict and number == len(scene.rows):
            for card in scene.misnamed:
                lay(picture, card, (left + _GUESS_X, y), CHIP)
            lay_verdict(picture, scene.verdict, (left + _ROW_WIDTH + guess_width, y), 21)
    if scene.asked:
        _asked(picture, scene.asked, bottom + 8)
    return picture


def _row(picture: Image.Image, cards: Cards, fifth: Card, marks: RowMarks, start: Point) -> None:
    left, y = start
    between = _arrow() if marks.step is None else label(f"{marks.step:+}", 44, 32, GOLD)
    place(picture, between, (left + _STEP_X, y + (0 if marks.step is None else 3)))
    for index, (x, card) in enumerate(zip(_CARD_XS, cards, strict=True)):
        (lay_gilded if index == marks.base else lay)(picture, card, (left + x, y), CHIP)
    (lay if marks.base is None else lay_gilded)(picture, fifth, (left + _FIFTH_X, y), CHIP)
    others = (x for index, x in enumerate(_CARD_XS) if index != marks.base)
    for x, height in zip(others, marks.heights, strict=False):
        place(picture, _height(height), (left + x, y + CHIP[1] / 2 + 17))


def _asked(picture: Image.Image, cards: Cards, top: int) -> None:
    picture.paste(blank((picture.width - 2 * _MARGIN, 3), RAIL), (_MARGIN, top))
    *laid, gap, last = spread(picture.width / 2, len(cards) + 2, SMALL[0] + 8)
    y = top + _ASKED_HEIGHT // 2 + 2
    for x, card in zip(laid, cards, strict=True):
        lay(picture, card, (x, y), SMALL)
    place(picture, _arrow(), (gap - 2, y))
    lay_revealed(picture, BACK, (last, y), SMALL)


@cache
def _arrow() -> Image.Image:
    picture = Image.new("RGB", (32, 24), FELT)
    arrow(picture, [(2, 12), (30, 12)], 4, MIST)
    return indexed(picture)


@cache
def _height(letter: str) -> Image.Image:
    """The cheat sheet's bar, beside its letter."""
    picture = Image.new("RGB", (52, 28), FELT)
    panel(picture, (2, 26 - _BARS[letter], 18, 26), 3, MIST)
    write(picture, letter, (36, 15), 30, IVORY)
    return indexed(picture)
