"""The crowd's cards, turning over one after another."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from bot.pictures.animation import BEAT, HOLD, Frame, lay_turning, turning_box
from bot.pictures.artwork import LARGE, SMALL
from bot.pictures.palette import FELT, GOLD, INK
from bot.pictures.shapes import Point, Size, place, spread
from bot.pictures.sprites import bare_felt, blank, lay, pill
from bot.ui.pieces import BACK
from bot.ui.scenes import Gallery
from engine.cards import Card

_MARGIN = 24
_MOST_LARGE = 10
_BADGE_HEIGHTS = {LARGE: 44, SMALL: 32}
_TURNS = {LARGE: (-0.5, 0.5), SMALL: (0.4,)}


class _Place(NamedTuple):
    card: Card
    people: int
    centre: Point


def animate_gallery(gallery: Gallery) -> Iterator[Frame]:
    size = SMALL if sum(map(bool, gallery.counts)) > _MOST_LARGE else LARGE
    picture, rows = _laid_out(_shown(gallery), size)
    # Large cards turn one by one, and small ones a row at a time.
    turns = rows if size == SMALL else [[each] for row in rows for each in row if each.people]
    yield Frame(picture, BEAT if turns else HOLD)
    for group in turns:
        yield from _turn(picture, group, size, rest=HOLD if group is turns[-1] else 160)


def _shown(gallery: Gallery) -> list[tuple[Card, int]]:
    """A few cards are all laid out. Of many, only the chosen ones are, or a token few if there are none."""
    tally = list(zip(gallery.cards, gallery.counts, strict=True))
    if len(tally) <= _MOST_LARGE:
        return tally
    return [(card, people) for card, people in tally if people] or tally[:3]


def _laid_out(tally: list[tuple[Card, int]], size: Size) -> tuple[Image.Image, list[list[_Place]]]:
    lines = max(1, math.ceil(len(tally) / (5 if size == LARGE else 9 if len(tally) <= 36 else 11)))
    columns = max(1, math.ceil(len(tally) / lines))
    across, down = size[0] + 12, size[1] + _BADGE_HEIGHTS[size] + 18
    picture = bare_felt(max(columns, 3) * across + 2 * _MARGIN, lines * down + 2 * _MARGIN - 16)
    rows = []
    for line, first in enumerate(range(0, len(tally), columns)):
        row, y = tally[first : first + columns], _MARGIN + line * down + size[1] / 2
        placed = zip(spread(picture.width // 2, len(row), across), row, strict=True)
        rows.append([_Place(card, people, (x, y)) for x, (card, people) in placed])
        for each in rows[-1]:
            lay(picture, BACK, each.centre, size)
    return picture, rows


def _turn(picture: Image.Image, group: list[_Place], size: Size, rest: int) -> Iterator[Frame]:
    left, top = turning_box(group[0].centre, size)[:2]
    right, bottom = turning_box(group[-1].centre, size)[2:]
    bare = blank((right - left, bottom - top), FELT)
    for showing in _TURNS[size]:
        picture.paste(bare, (left, top))
        for card, _, centre in group:
            lay_turning(picture, card, centre, size, showing)
        yield Frame(picture, 60, (left, top, right, bottom))
    picture.paste(bare, (left, top))
    height = _BADGE_HEIGHTS[size]
    for card, people, (x, y) in group:
        lay(picture, card, (x, y), size)
        place(picture, pill(str(people), (size[0], height), GOLD, INK), (x, y + (size[1] + height) / 2 + 4))
    yield Frame(picture, rest, (left, top, right, bottom + height + 2))
