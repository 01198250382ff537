"""Berlekamp's method, from Kleber's "The Best Card Trick": the deck of 124, and five cards and a coin."""

from collections.abc import Sequence
from math import factorial
from typing import NamedTuple

from engine.cards import (
    DECK,
    TOSSES,
    WRONG_HAND_SIZE,
    WRONG_ROW_SIZE,
    Card,
    Layout,
    Toss,
    require_count,
    require_distinct,
)
from engine.errors import N_, ImpossibleRowError, TrickError, quote

TAILS_OFFSET = 12


class BigDeckWorking(NamedTuple):
    """The working of one row, in numbers from 0."""

    ordering: int  # which order of its cards the row is
    block: int  # the ordering, less the coin
    remainder: int
    unseen: int  # the target's place among the cards that are not showing
    target: int


class CardAndToss(NamedTuple):
    card: Card
    toss: Toss


def ordered(numbers: Sequence[int], ordering: int) -> tuple[int, ...]:
    """The permutation at that place in dictionary order."""
    left, row = sorted(numbers), []
    while left:
        place, ordering = divmod(ordering, factorial(len(left) - 1))
        row.append(left.pop(place))
    return tuple(row)


def smaller_to_the_right(row: Sequence[int]) -> list[int]:
    return [sum(later < number for later in row[place + 1 :]) for place, number in enumerate(row)]


def ordering_of(row: Sequence[int]) -> int:
    """The inverse of `ordered`."""
    return sum(count * factorial(place) for place, count in enumerate(reversed(smaller_to_the_right(row))))


def _hide(hand: Sequence[int]) -> tuple[int, list[int], int]:
    """The hidden number, the rest, and the block that the rest must spell."""
    rest = sorted(hand)
    place = sum(rest) % len(hand)
    hidden = rest.pop(place)
    return hidden, rest, (hidden - place) // len(hand)


def _read(row: Sequence[int], blocks: int) -> BigDeckWorking:
    size, ordering = len(row) + 1, ordering_of(row)
    block, remainder = ordering % blocks, -sum(row) % size
    target = unseen = size * block + remainder
    for number in sorted(row):
        target += number <= target
    return BigDeckWorking(ordering, block, remainder, unseen, target)


class BigDeckTrick:
    """A hand of n from the numbers 1 to n! + n - 1, the largest deck that it can serve."""

    def __init__(self, hand_size: int = 5) -> None:
        if hand_size < 2:
            raise TrickError(N_("A hand needs at least 2 numbers."))
        self.hand_size = hand_size
        self.deck_size = factorial(hand_size) + hand_size - 1

    def arrange(self, hand: Sequence[int]) -> Layout[int, int]:
        """Lay all but one. Each hand has exactly one valid row."""
        self._check(hand, self.hand_size, N_("The assistant needs {needed} numbers, and I count {count}."))
        hidden, rest, block = _hide([number - 1 for number in hand])
        return Layout(tuple(number + 1 for number in ordered(rest, block)), hidden + 1)

    def identify(self, row: Sequence[int]) -> int:
        self._check(row, self.hand_size - 1, N_("The magician needs {needed} numbers, and I count {count}."))
        return self.read(row).target + 1

    def read(self, row: Sequence[int]) -> BigDeckWorking:
        return _read([number - 1 for number in row], factorial(len(row)))

    def _check(self, numbers: Sequence[int], count: int, wrong_size: str) -> None:
        for number in numbers:
            if not 1 <= number <= self.deck_size:
                raise TrickError(
                    N_("This deck runs from 1 to {size}, so it has no {typed}."),
                    size=self.deck_size,
                    typed=quote(str(number)),
                )
        require_distinct(numbers)
        require_count(numbers, count, wrong_size)


class CoinTrick:
    """52 cards need only 10 of a row's 24 orders, which leaves room for a coin."""

    def arrange(self, hand: Sequence[Card], toss: Toss) -> Layout[Card, CardAndToss]:
        """Lay four of five. Each hand and toss has exactly one valid row."""
        require_distinct(hand)
        require_count(hand, 5, WRONG_HAND_SIZE)
        if toss not in TOSSES:
            raise TrickError(N_("Add the toss of the coin: “heads” or “tails”."))
        hidden, rest, block = _hide([card.index for card in hand])
        row = ordered(rest, block + TAILS_OFFSET * TOSSES.index(toss))
        return Layout(tuple(DECK[index] for index in row), CardAndToss(DECK[hidden], toss))

    def identify(self, row: Sequence[Card]) -> CardAndToss:
        require_distinct(row)
        require_count(row, 4, WRONG_ROW_SIZE)
        reading = self.read(row)
        if reading.target >= len(DECK):
            raise ImpossibleRowError(N_("That row points past the end of the deck."))
        return CardAndToss(DECK[reading.target], TOSSES[reading.ordering // TAILS_OFFSET])

    def read(self, row: Sequence[Card]) -> BigDeckWorking:
        return _read([card.index for card in row], TAILS_OFFSET)
