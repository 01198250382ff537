"""Four piles of 13 as columns, crossed by a band for each suit: find the suit, then the rank."""

import math
from functools import cache, lru_cache

from PIL import Image

from bot.pictures.artwork import CHIP
from bot.pictures.palette import FELT, GOLD, INK, IVORY, RAIL, indexed
from bot.pictures.shapes import RAIL_WIDTH, around, panel, place, spread
from bot.pictures.sprites import blank, lay
from bot.pictures.suits import pip
from bot.pictures.text import write_within
from bot.ui.scenes import Piles
from bot.ui.translation import _
from engine.cards import SUITS

_GUTTER = 48
_ABREAST = 2
_ACROSS, _DOWN = CHIP[0] + 2, CHIP[1] + 2
_PILE_WIDTH = _ABREAST * _ACROSS + 8
_PILE_GAP = 14
_COLUMNS = [RAIL_WIDTH + _GUTTER + 8 + _PILE_WIDTH // 2 + n * (_PILE_WIDTH + _PILE_GAP) for n in range(4)]
_WIDTH = _COLUMNS[-1] + _PILE_WIDTH // 2 + RAIL_WIDTH
_HEADING = 56
_BAND_GAP = 18
# Enough for nearly every deal, so that the buttons under the picture stay put between questions.
_LINES = 12


def prepare() -> None:
    _columns(_titles(), _HEADING + _LINES * _DOWN + len(SUITS) * _BAND_GAP + RAIL_WIDTH)


def _titles() -> tuple[str, ...]:
    return tuple(_("Pile {number}", number=number) for number in (1, 2, 3, 4))


def draw_whole_deck(scene: Piles) -> Image.Image:
    bands = [[[card for card in pile if card.suit == suit] for pile in scene.piles] for suit in SUITS]
    lines = [max(1, math.ceil(max(map(len, band)) / _ABREAST)) for band in bands]
    spare = max(0, _LINES - sum(lines)) * _DOWN // len(bands)
    heights = [count * _DOWN + spare + _BAND_GAP for count in lines]
    picture, top = _columns(_titles(), _HEADING + sum(heights) + RAIL_WIDTH).copy(), _HEADING
    for suit, band, height in zip(SUITS, bands, heights, strict=True):
        middle = top + height // 2
        place(picture, _suit_tab(suit), (RAIL_WIDTH + _GUTTER / 2, middle))
        for pile_x, cards in zip(_COLUMNS, band, strict=True):
            if top > _HEADING:
                place(picture, blank((_PILE_WIDTH, 4), RAIL), (pile_x, top))
            rows = [cards[first : first + _ABREAST] for first in range(0, len(cards), _ABREAST)]
            for y, row in zip(spread(middle, len(rows), _DOWN), rows, strict=True):
                for x, card in zip(spread(pile_x, len(row), _ACROSS), row, strict=True):
                    lay(picture, card, (x, y), CHIP)
        top += height
    return picture


@lru_cache(maxsize=3)
def _columns(titles: tuple[str, ...], height: int) -> Image.Image:
    picture = Image.new("RGB", (_WIDTH, height), RAIL)
    for title, x in zip(titles, _COLUMNS, strict=True):
        left, top, right, bottom = around((x, height / 2), (_PILE_WIDTH, height - 2 * RAIL_WIDTH))
        panel(picture, (left, top, right, bottom), 14, FELT)
        panel(picture, (left, top, right, _HEADING), 14, GOLD)
        picture.paste(GOLD, (left, top + 14, right, _HEADING))
        write_within(picture, title, (x, 33), 40, INK, _PILE_WIDTH - 12)
    return indexed(picture)


@cache
def _suit_tab(suit: str) -> Image.Image:
    tab = Image.new("RGB", (_GUTTER, 88), RAIL)
    panel(tab, (0, 0, *tab.size), _GUTTER // 2, IVORY)
    pip(tab, suit, (_GUTTER / 2, 44), 38)
    return indexed(tab)
