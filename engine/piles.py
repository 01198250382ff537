"""Gergonne's pile problem: deal three piles, ask which, gather, and deal again."""

from collections.abc import Sequence
from itertools import count
from typing import TypeVar

from engine.cards import require_count
from engine.errors import N_, TrickError

SIZES = (9, 21, 27)

WRONG_PILES_SIZE = N_("These piles need {needed} cards, and I count {count}.")
WRONG_ANSWER_COUNT = N_("This trick needs {rounds} answers.")

T = TypeVar("T")
Deal = tuple[tuple[T, ...], ...]


def deal(cards: Sequence[T]) -> Deal[T]:
    return tuple(tuple(cards[pile::3]) for pile in range(3))


def gather(piles: Deal[T], named: int, above: int = 1) -> tuple[T, ...]:
    """Stack the piles with `above` of the others on top of the named one. Piles count from 0."""
    stack = [pile for number, pile in enumerate(piles) if number != named]
    stack.insert(above, piles[named])
    return tuple(card for pile in stack for card in pile)


def _fewest_rounds(size: int) -> int:
    if size not in SIZES:
        raise TrickError(N_("The piles take 9, 21 or 27 cards."))
    return next(rounds for rounds in count(1) if 3**rounds >= size)


class PileTrick:
    """Brings the card that a person thinks of to `position` (from 1): the middle, if left out."""

    def __init__(self, size: int = 9, position: int | None = None) -> None:
        rounds = _fewest_rounds(size)
        self.size = size
        self.position = (size + 1) // 2 if position is None else position
        if not 1 <= self.position <= size:
            raise TrickError(N_("With {size} cards, the position is 1 to {size}."), size=size)
        while (code := self._code(rounds)) is None:
            rounds += 1
        # For each round, how many piles go above the named one: the code's base-3 digits, lowest first.
        self.above = tuple(code // 3**digit % 3 for digit in range(rounds))

    @property
    def rounds(self) -> int:
        return len(self.above)

    def stack(self, cards: Sequence[T], answers: Sequence[int]) -> tuple[T, ...]:
        """The cards after a deal and a gather for each answer so far."""
        require_count(cards, self.size, WRONG_PILES_SIZE)
        if len(answers) > self.rounds or not {*answers} <= {0, 1, 2}:
            raise TrickError(
                N_("This trick takes up to {rounds} answers, each 0, 1 or 2."), rounds=self.rounds
            )
        for named, above in zip(answers, self.above, strict=False):
            cards = gather(deal(cards), named, above)
        return tuple(cards)

    def piles(self, cards: Sequence[T], answers: Sequence[int] = ()) -> Deal[T]:
        """The piles to ask about next."""
        return deal(self.stack(cards, answers))

    def find(self, cards: Sequence[T], answers: Sequence[int]) -> T:
        if len(answers) != self.rounds:
            raise TrickError(WRONG_ANSWER_COUNT, rounds=self.rounds)
        return self.stack(cards, answers)[self.position - 1]

    def _code(self, rounds: int) -> int | None:
        # Gathering by a code's digits sends place x (from 0) to (size * code + x) // 3**rounds.
        span: int = 3**rounds
        code = -(-span * (self.position - 1) // self.size)
        return code if self.size * (code + 1) <= span * self.position else None


def crowd_deals(cards: Sequence[T]) -> tuple[Deal[T], ...]:
    """Every deal for a crowd. The gather ignores the answers, so all see the same piles."""
    deals = [deal(cards)]
    for _ in range(_fewest_rounds(len(cards)) - 1):
        deals.append(deal(gather(deals[-1], named=0, above=0)))
    return tuple(deals)


def crossing(deals: Sequence[Deal[T]], answers: Sequence[int]) -> T | None:
    """The one card that lay in every named pile. Among 21, some answers fit none."""
    first, *later = (piles[named] for piles, named in zip(deals, answers, strict=True))
    return next((card for card in first if all(card in pile for pile in later)), None)
