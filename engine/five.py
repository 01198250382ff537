"""Fitch Cheney's trick: the order of four cards names the fifth."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from engine.cards import (
    ALREADY_SHOWING,
    DECK,
    WRONG_HAND_SIZE,
    WRONG_ROW_SIZE,
    Card,
    Layout,
    require_count,
    require_distinct,
)
from engine.convention import PATTERNS, Convention
from engine.errors import CountError, ImpossibleRowError

MAX_STEP = 6

# Each way to take a pair from five places, with the three places left over.
_SPLITS = tuple((*pair, sorted({*range(5)} - {*pair})) for pair in combinations(range(5), 2))

# Places in a sorted hand: the base, the three that spell the step, and the hidden card.
_Plan = tuple[int, int, int, int, int]


class FiveCardWorking(NamedTuple):
    """The working of one row. `target` may be a card that is showing."""

    base: Card
    rest: tuple[Card, ...]
    pattern: str
    step: int
    target: Card


def base_and_pattern(convention: Convention, row: Sequence[Card]) -> tuple[Card, str]:
    """The base, and which of the other three is low, middle and high."""
    rest, weights = list(row), convention.weights
    base = rest.pop(convention.base_place(row))
    first, second, third = weights[rest[0].index], weights[rest[1].index], weights[rest[2].index]
    return base, PATTERNS[2 * ((first > second) + (first > third)) + (second > third)]


class FiveCardTrick:
    """`arrange` and `identify` are benchmarked, so they look things up in tables made once."""

    def __init__(self, convention: Convention | None = None) -> None:
        self.convention = convention = convention or Convention()
        self._weights = convention.weights
        self._ascending = sorted(DECK, key=lambda card: convention.weights[card.index])
        self._sign = convention.sign
        self._steps = {pattern: step for step, pattern in enumerate(convention.steps, 1)}
        self._pairs = [(one, other, self._plans(one, other, rest)) for one, other, rest in _SPLITS]

    def arrange(self, hand: Sequence[Card]) -> Layout[Card, Card]:
        """Lay four of five cards. The same five always give the same row."""
        cards = self._sorted_hand(hand)
        for one, other, plans in self._pairs:
            if cards[one].suit == cards[other].suit:
                return self._lay(cards, plans[cards[other].rank - cards[one].rank])
        raise AssertionError("five cards, four suits")

    def layouts(self, hand: Sequence[Card]) -> list[Layout[Card, Card]]:
        """Every valid row: one for each pair of cards that share a suit."""
        cards = self._sorted_hand(hand)
        return [
            self._lay(cards, plans[cards[other].rank - cards[one].rank])
            for one, other, plans in self._pairs
            if cards[one].suit == cards[other].suit
        ]

    def identify(self, row: Sequence[Card]) -> Card:
        """Name the card that a row of four hides."""
        showing = {card.index for card in row}
        if not len(row) == len(showing) == 4:
            require_distinct(row)
            require_count(row, 4, WRONG_ROW_SIZE)
        base, pattern = base_and_pattern(self.convention, row)
        target = self._walk(base, self._steps[pattern])
        if target.index in showing:
            raise ImpossibleRowError(ALREADY_SHOWING, card=target)
        return target

    def read(self, row: Sequence[Card]) -> FiveCardWorking:
        """The working behind `identify`, for any four different cards."""
        base, pattern = base_and_pattern(self.convention, row)
        rest, step = tuple(card for card in row if card != base), self._steps[pattern]
        return FiveCardWorking(base, rest, pattern, step, self._walk(base, step))

    def _walk(self, base: Card, step: int) -> Card:
        return DECK[(base.index + 4 * step * self._sign) % 52]

    def _sorted_hand(self, hand: Sequence[Card]) -> tuple[Card, ...]:
        if len(hand) == 5:
            weights, ascending = self._weights, self._ascending
            v, w, x, y, z = hand
            a, b, c, d, e = sorted(
                (weights[v.index], weights[w.index], weights[x.index], weights[y.index], weights[z.index])
            )
            if a < b < c < d < e:
                return ascending[a], ascending[b], ascending[c], ascending[d], ascending[e]
        require_distinct(hand)
        raise CountError(WRONG_HAND_SIZE, needed=5, count=len(hand))

    def _plans(self, one: int, other: int, rest: Sequence[int]) -> dict[int, _Plan]:
        """For a pair at these places of a sorted hand, a plan for each difference in their ranks."""
        plans = {}
        for step, pattern in enumerate(self.convention.steps, 1):
            first, second, third = (rest["LMH".index(height)] for height in pattern)
            for base, hidden, gap in ((one, other, step * self._sign), (other, one, -step * self._sign)):
                plans[gap % 13] = plans[gap % 13 - 13] = (base, first, second, third, hidden)
        return plans

    def _lay(self, cards: Sequence[Card], plan: _Plan) -> Layout[Card, Card]:
        base, first, second, third, hidden = plan
        row: tuple[Card, ...] = cards[base], cards[first], cards[second], cards[third]
        if place := self.convention.base_place(row):
            row = (*row[1 : place + 1], row[0], *row[place + 1 :])
        return Layout(row, cards[hidden])
