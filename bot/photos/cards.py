"""Indices in, cards out: the indices of one card vote, and strays are dropped."""

import cmath
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from statistics import fmean

import numpy as np

from bot.photos.networks import Floats, Index
from engine.cards import DECK, Card

_LEAST_SURENESS = 0.3
_LEAST_CHANCE = 0.2  # of its likeliest name
_MOST_DOUBT = 0.45
_MOST_DOUBT_APART = 0.2
_MOST_SIZE_RATIO = 1.5  # between indices of one deck, which perspective draws apart


def along(step: complex, direction: complex) -> float:
    """How far a step goes in a direction."""
    return (step * direction.conjugate()).real / abs(direction)


def are_alike(size: float, other: float) -> bool:
    return 1 / _MOST_SIZE_RATIO < size / other < _MOST_SIZE_RATIO


@dataclass(frozen=True, eq=False)
class SeenCard:
    indices: tuple[Index, ...]  # surest first

    @cached_property
    def chances(self) -> Floats:
        votes: Floats = np.prod([index.chances**index.sureness for index in self.indices], 0)
        return votes / float(votes.sum())

    @property
    def card(self) -> Card:
        return DECK[int(self.chances.argmax())]

    @property
    def down(self) -> complex:
        return self.indices[0].down

    @property
    def size(self) -> float:
        """Of its indices."""
        return fmean(index.size for index in self.indices)

    @cached_property
    def diagonal(self) -> tuple[Index, Index] | None:
        """Indices in opposite corners, if both show."""
        pairs = [pair for pair in combinations(self.indices, 2) if _are_opposite(*pair)]
        return max(pairs, key=lambda pair: abs(pair[0].centre - pair[1].centre), default=None)

    @cached_property
    def centre(self) -> complex:
        if self.diagonal:
            return sum(index.centre for index in self.diagonal) / 2
        return sum(index.card_centre for index in self.indices) / len(self.indices)

    @cached_property
    def height(self) -> float:
        reach = fmean(abs(along(self.centre - index.centre, index.down)) for index in self.indices)
        return 2 * reach + 1.2 * self.size

    @cached_property
    def doubt(self) -> float:
        """From 0 to 1. What is no index seldom has a clear name, and seldom a twin in the far corner."""
        doubts = [
            1 - index.sureness**3 * float(index.chances.max()) for index in self.diagonal or self.indices
        ]
        return math.prod(doubts) if self.diagonal else min(doubts)

    def covers(self, point: complex, share: float = 1) -> bool:
        """Whether a point is inside its outline, scaled by `share`."""
        step, reach = point - self.centre, self.height / 2 * share
        return abs(along(step, self.down)) < reach and abs(along(step, self.down * 1j)) < reach * 0.7


def gather_cards(indices: Sequence[Index]) -> list[SeenCard]:
    legible = (index for index in indices if index.chances.max() > _LEAST_CHANCE)
    cards = [SeenCard((index,)) for index in legible if index.sureness > _LEAST_SURENESS]
    believed: list[SeenCard] = []
    for card in sorted(_joined(_joined(cards, _read_alike), _lie_as_one_card), key=lambda card: card.doubt):
        if _is_credible(card, believed):
            believed.append(card)
    return believed


def _joined(cards: Sequence[SeenCard], are_one: Callable[[SeenCard, SeenCard], bool]) -> list[SeenCard]:
    joined: list[SeenCard] = []
    for card in cards:
        if matches := [earlier for earlier in joined if are_one(earlier, card)]:
            nearest = min(matches, key=lambda earlier: abs(earlier.centre - card.centre))
            joined[joined.index(nearest)] = SeenCard(nearest.indices + card.indices)
        else:
            joined.append(card)
    return joined


def _turn_between(first: Index, second: Index) -> float:
    return abs(cmath.phase(first.down / second.down))


def _are_opposite(first: Index, second: Index) -> bool:
    step, down = second.centre - first.centre, first.down - second.down
    if _turn_between(first, second) < 2.5:
        return False
    length, breadth = along(step, down), abs(along(step, down * 1j))
    return first.size * 0.8 < length < first.size * 9 and 0.3 < breadth / length < 1.3


def _read_alike(first: SeenCard, second: SeenCard) -> bool:
    """A deck has one of each card, so like readings within a card's reach are one."""
    return (
        first.card == second.card
        and are_alike(first.size, second.size)
        and abs(first.centre - second.centre) < max(first.height, second.height) * 0.9
        and not 0.6 < _turn_between(first.indices[0], second.indices[0]) < 2.5
    )


def _lie_as_one_card(first: SeenCard, second: SeenCard) -> bool:
    """Corners that are read differently, but lie as one card's would, and could be the same."""
    if min(len(first.indices), len(second.indices)) > 1 or not are_alike(first.size, second.size):
        return False  # corners that agree are not both misread
    if len(first.indices) + len(second.indices) > 4 or float(first.chances @ second.chances) < 1e-4:
        return False
    for whole, corner in ((first, second), (second, first)):
        if whole.diagonal:  # so this can only be a third or fourth index
            return _is_spare_corner(whole.diagonal, corner.indices[0])
    return abs(first.centre - second.centre) < first.height * 0.3 and any(
        _are_opposite(one, other) for one in first.indices for other in second.indices
    )


def _is_spare_corner(diagonal: tuple[Index, Index], index: Index) -> bool:
    for near, far in (diagonal, diagonal[::-1]):
        across = (near.down - far.down) * 1j
        corner = near.centre + along(far.centre - near.centre, across) * across / abs(across)
        if abs(index.centre - corner) < near.size * 0.35 and _turn_between(near, index) < 0.3:
            return True
    return False


def _is_credible(card: SeenCard, surer: Sequence[SeenCard]) -> bool:
    """A card must be sure enough, and look like part of the same deck as the surer ones."""
    if card.doubt > _MOST_DOUBT:
        return False
    point = card.indices[0].centre
    for other in surer:
        overlaps = other.covers(point) or card.covers(other.indices[0].centre)
        if overlaps and not are_alike(card.size, other.size):
            return False  # pips or a figure, taken for an index
        if abs(point - other.indices[0].centre) < other.size * 0.3:
            return False
    whole = [other for other in surer if other.diagonal]
    if card.diagonal or not whole:
        return True
    nearest = min(whole, key=lambda other: abs(other.centre - point))
    is_apart = all(abs(other.indices[0].centre - point) > other.height for other in surer)
    if is_apart and card.doubt > _MOST_DOUBT_APART:
        return False  # nothing covers it, so its far corner should show
    return are_alike(card.size, nearest.size) and not nearest.covers(point, 0.65)
