"""Four cards, three laid, some face down. After Colm Mulcahy's "Fitch Four Glory"."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from engine.cards import ALREADY_SHOWING, WRONG_HAND_SIZE, Card, Layout, require_count, require_distinct
from engine.errors import N_, ImpossibleRowError

ACE_OF_SPADES = Card(1, "S")
RING_SIZE = 17
MAX_STEP = 8

# The other twelve spades are shared out, four to each remaining suit.
RINGS = tuple(
    (*(Card(rank, suit) for rank in range(1, 14)), *(Card(rank, "S") for rank in range(first, first + 4)))
    for suit, first in (("C", 2), ("H", 6), ("D", 10))
)
_RING_OF = {card: ring for ring in RINGS for card in ring}
_PLACE_OF = {card: place for ring in RINGS for place, card in enumerate(ring)}

CardOrBack = Card | None  # None is face down


class FourCardWorking(NamedTuple):
    """The working of a row with a card face up. `target` may be a card that is showing."""

    base: Card
    ring: tuple[Card, ...]
    step: int
    target: Card


class FourCardTrick:
    def arrange(self, hand: Sequence[Card]) -> Layout[CardOrBack, Card]:
        """Lay three of four cards. The same four always give the same row."""
        return next(self._layouts(hand))

    def layouts(self, hand: Sequence[Card]) -> list[Layout[CardOrBack, Card]]:
        """Every valid row."""
        return list(dict.fromkeys(self._layouts(hand)))

    def identify(self, row: Sequence[CardOrBack]) -> Card:
        """Name the card that a row of three hides."""
        face_up = [card for card in row if card]
        require_distinct(face_up)
        require_count(row, 3, N_("The magician needs {needed} cards, face up or down, and I count {count}."))
        if not face_up:
            return ACE_OF_SPADES
        if ACE_OF_SPADES in face_up:
            raise ImpossibleRowError(
                N_("{card} never shows: it hides behind three face-down cards."), card=ACE_OF_SPADES
            )
        target = self.read(row).target
        if target in face_up:
            raise ImpossibleRowError(ALREADY_SHOWING, card=target)
        return target

    def read(self, row: Sequence[CardOrBack]) -> FourCardWorking:
        """The working behind `identify`."""
        base, *others = (card for card in row if card)
        step = sum(value for value, card in zip((4, 2, 1), row, strict=True) if card)
        if len(others) == 2 and others[0] > others[1]:
            step = MAX_STEP
        ring = _RING_OF[base]
        return FourCardWorking(base, ring, step, ring[(_PLACE_OF[base] + step) % RING_SIZE])

    def distance(self, start: Card, end: Card) -> int | None:
        """Steps forward round their ring, if they share one."""
        if start not in _RING_OF or _RING_OF[start] is not _RING_OF.get(end):
            return None
        return (_PLACE_OF[end] - _PLACE_OF[start]) % RING_SIZE

    def _layouts(self, hand: Sequence[Card]) -> Iterator[Layout[CardOrBack, Card]]:
        require_distinct(hand)
        require_count(hand, 4, WRONG_HAND_SIZE)
        if ACE_OF_SPADES in hand:
            yield Layout((None, None, None), ACE_OF_SPADES)
            return
        for base, hidden, second, third in permutations(sorted(hand)):
            step = self.distance(base, hidden)
            if step and step <= MAX_STEP:
                yield Layout(_spell(step, base, second, third), hidden)


def _spell(step: int, base: Card, second: Card, third: Card) -> tuple[CardOrBack, ...]:
    if step >= 7:
        return (base, *sorted((second, third), reverse=step == MAX_STEP))
    face_up = iter((base, second))
    return tuple(next(face_up) if step & value else None for value in (4, 2, 1))
