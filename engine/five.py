"""Fitch Cheney's trick: the order of four cards names the fifth."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from engine.cards import DECK, Card, Layout, require_count, require_distinct
from engine.convention import PATTERNS, Convention
from engine.errors import ImpossibleRowError

MAX_STEP = 6

# Each way to take a pair from five places, with the three places left over.
_SPLITS = tuple((*pair, *sorted({*range(5)} - {*pair})) for pair in combinations(range(5), 2))


class Reading(NamedTuple):
    """The working of one row. `target` may be a card that is showing."""

    base: Card
    rest: tuple[Card, ...]
    pattern: str
    step: int
    target: Card


def pattern_of(first: int, second: int, third: int) -> str:
    """Which of three weights is low, middle and high."""
    return PATTERNS[2 * ((first > second) + (first > third)) + (second > third)]


class FiveCardTrick:
    def __init__(self, convention: Convention | None = None) -> None:
        self.convention = convention = convention or Convention()
        self._weights = convention.weights
        self._ascending = sorted(DECK, key=lambda card: convention.weights[card.index])
        self._sign = convention.sign
        self._steps = {pattern: step for step, pattern in enumerate(convention.steps, 1)}
        self._spellings = {step: tuple(map("LMH".index, pattern)) for pattern, step in self._steps.items()}

    def arrange(self, hand: Sequence[Card]) -> Layout[Card, Card]:
        """Lay four of five cards. The same five always give the same row."""
        cards = self._sorted_hand(hand)
        for split in _SPLITS:
            if cards[split[0]].suit == cards[split[1]].suit:
                break
        return self._lay(cards, split)

    def layouts(self, hand: Sequence[Card]) -> list[Layout[Card, Card]]:
        """Every valid row: one for each pair of cards that share a suit."""
        cards = self._sorted_hand(hand)
        return [self._lay(cards, split) for split in _SPLITS if cards[split[0]].suit == cards[split[1]].suit]

    def identify(self, row: Sequence[Card]) -> Card:
        """Name the card that a row of four hides."""
        rest = [card.index for card in row]
        showing = set(rest)
        if not len(rest) == len(showing) == 4:
            require_distinct(row)
            require_count(row, 4, "magician")
        base = rest.pop(self.convention.base_place(row))
        target = self._walk(base, self._steps[self._pattern(rest)])
        if target.index in showing:
            raise ImpossibleRowError(f"That row points at {target}, which is already showing.")
        return target

    def read(self, row: Sequence[Card]) -> Reading:
        """The working behind `identify`, for any four different cards."""
        rest = list(row)
        base = rest.pop(self.convention.base_place(row))
        pattern = self._pattern([card.index for card in rest])
        step = self._steps[pattern]
        return Reading(base, tuple(rest), pattern, step, self._walk(base.index, step))

    def distance(self, start: Card, end: Card) -> int:
        """Steps round the clock of ranks, the way that this convention counts."""
        return (end.rank - start.rank) * self._sign % 13

    def _walk(self, index: int, step: int) -> Card:
        return DECK[(index + 4 * step * self._sign) % 52]

    def _pattern(self, indexes: Sequence[int]) -> str:
        weights = self._weights
        return pattern_of(weights[indexes[0]], weights[indexes[1]], weights[indexes[2]])

    def _sorted_hand(self, hand: Sequence[Card]) -> list[Card]:
        weights, ascending = self._weights, self._ascending
        distinct = sorted({weights[card.index] for card in hand})
        if not len(hand) == len(distinct) == 5:
            require_distinct(hand)
            require_count(hand, 5, "assistant")
        return [ascending[weight] for weight in distinct]

    def _lay(self, cards: Sequence[Card], split: tuple[int, ...]) -> Layout[Card, Card]:
        base, hidden = cards[split[0]], cards[split[1]]
        step = self.distance(base, hidden)
        if step > MAX_STEP:
            base, hidden, step = hidden, base, 13 - step
        first, second, third = self._spellings[step]
        row = [cards[split[2 + first]], cards[split[2 + second]], cards[split[2 + third]]]
        row.insert(self.convention.base_place((base, *row)), base)
        return Layout(tuple(row), hidden)
