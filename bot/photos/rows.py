"""Sorts the cards of a photo into rows, as a person would read them."""

import cmath
from collections.abc import Sequence
from itertools import combinations
from statistics import fmean

from bot.photos.cards import SeenCard, along, are_alike

Row = list[SeenCard]


def arrange_rows(cards: Sequence[SeenCard]) -> list[Row]:
    """Top to bottom. Columns that stand side by side go left to right."""
    is_one_line = _is_straight(cards, 0.25) and all(are_alike(card.size, cards[0].size) for card in cards)
    rows = [_in_order(row) for row in ([list(cards)] if is_one_line else _rows_of_neighbours(cards))]
    longest = max(rows, key=len)
    in_columns = len(longest) > 1 and _is_steep(longest[-1].centre - longest[0].centre)
    return sorted(rows, key=lambda row: along(_mean([card.centre for card in row]), 1 if in_columns else 1j))


def as_one_line(rows: Sequence[Row]) -> Row:
    """A row that is only uneven goes left to right. Where cards lie under others, it goes row by row."""
    cards = [card for row in rows for card in row]
    is_stacked = any(abs((a.centre - b.centre).real) < a.height * 0.35 for a, b in combinations(cards, 2))
    return cards if len(rows) == 1 or is_stacked else sorted(cards, key=lambda card: card.centre.real)


def _mean(points: Sequence[complex]) -> complex:
    return sum(points) / len(points)


def _axis(steps: Sequence[complex]) -> complex:
    """The line that the steps best follow, forwards or backwards, as a direction."""
    return cmath.rect(1, cmath.phase(sum(step * step for step in steps)) / 2)


def _line(points: Sequence[complex]) -> complex:
    middle = _mean(points)
    return _axis([point - middle for point in points])


def _is_steep(direction: complex) -> bool:
    return abs(direction.imag) > 2 * abs(direction.real)


def _is_straight(cards: Sequence[SeenCard], tolerance: float) -> bool:
    """`tolerance` is in heights of a card."""
    centres = [card.centre for card in cards]
    middle, across = _mean(centres), _line(centres) * 1j
    return all(abs(along(card.centre - middle, across)) < card.height * tolerance for card in cards)


def _offsets(first: SeenCard, second: SeenCard) -> tuple[float, float]:
    """How far apart two cards are sideways and lengthways, in heights of a card."""
    down, step = _axis([first.down, second.down]), second.centre - first.centre
    height = fmean((first.height, second.height))
    return abs(along(step, down * 1j)) / height, abs(along(step, down)) / height


def _rows_of_neighbours(cards: Sequence[SeenCard]) -> list[Row]:
    """Joins cards that lie side by side, nearest first, as long as their row stays a row."""
    offsets = {pair: _offsets(*pair) for pair in combinations(cards, 2)}
    rows = [[card] for card in cards]
    for first, second in sorted(offsets, key=lambda pair: offsets[pair][0] + 3 * offsets[pair][1]):
        sideways, lengthways = offsets[first, second]
        one, other = (next(row for row in rows if card in row) for card in (first, second))
        if one is other or lengthways > 0.65 or not are_alike(first.size, second.size):
            continue
        if sideways < 0.5 or _is_straight(one + other, 0.45):  # a fan is not straight
            rows.remove(other)
            one += other
    return rows


def _in_order(row: Row) -> Row:
    """Overlapping cards go by their corners, as the centre of a covered card is only a guess."""
    points = [card.centre for card in row]
    if any(abs(a.centre - b.centre) < max(a.height, b.height) * 0.45 for a, b in combinations(row, 2)):
        down = _axis([card.down for card in row])
        down *= 1 if sum(along(index.down, down) for card in row for index in card.indices) > 0 else -1
        points = [_top_corner(card, down) for card in row]
    direction = _line(points)
    if (direction.imag if _is_steep(direction) else direction.real) < 0:
        direction = -direction
    return sorted(row, key=lambda card: along(points[row.index(card)], direction))


def _top_corner(card: SeenCard, down: complex) -> complex:
    """Where its top index is, or would be. Of two, the left."""
    upright = [index.centre for index in card.indices if along(index.down, down) > 0]
    corners = upright or [2 * card.centre - index.centre for index in card.indices]
    return min(
        corners, key=lambda corner: along(corner, card.down * (-1j if along(card.down, down) > 0 else 1j))
    )
