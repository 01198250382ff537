"""A Hamming code as a card trick: the answers name the card, even if one of them is a lie."""

from collections.abc import Sequence
from itertools import product
from typing import Generic, NamedTuple, TypeVar

from engine.cards import require_count
from engine.errors import N_, TrickError
from engine.piles import WRONG_ANSWER_COUNT, WRONG_PILES_SIZE, Deal

T = TypeVar("T")
_Word = tuple[int, ...]  # a card's pile in each question

# Multiplication in GF(4), where addition is xor.
_TIMES_2, _TIMES_3 = (0, 2, 3, 1), (0, 3, 1, 2)


def _words_for_9() -> list[_Word]:
    return [(a, b, (a + b) % 3, (a + 2 * b) % 3) for a, b in product(range(3), repeat=2)]


def _words_for_52() -> list[_Word]:
    """Each (b, c) gives a coset of the multiples of (1, 1, 2, 2, 2), which puts one card in every pile."""
    cosets = list(product(range(4), repeat=2))[:13]
    starts = [(a, a ^ b, _TIMES_2[a] ^ c) for b, c in cosets for a in range(4)]
    return [(a, b, c, a ^ b ^ c, a ^ _TIMES_2[b] ^ _TIMES_3[c]) for a, b, c in starts]


_WORDS = {9: _words_for_9(), 52: _words_for_52()}
SIZES = tuple(_WORDS)


class Lie(NamedTuple):
    """The question, the pile that was named, and the pile that held the card, all from 0."""

    question: int
    said: int
    true: int


class Finding(NamedTuple, Generic[T]):
    card: T
    lie: Lie | None


class LiarTrick:
    """Card i is given word i of the code, so shuffle the cards to give out the words at random."""

    def __init__(self, size: int = 9) -> None:
        if size not in SIZES:
            raise TrickError(N_("The liar's trick takes 9 or 52 cards."))
        self.size = size
        self._words = _WORDS[size]
        self.rounds = len(self._words[0])
        self.pile_count = len({word[0] for word in self._words})

    def deals(self, cards: Sequence[T]) -> tuple[Deal[T], ...]:
        """The piles of every question. No answer changes them, so a crowd can share them."""
        self._check(cards)
        return tuple(self._deal(cards, question) for question in range(self.rounds))

    def piles(self, cards: Sequence[T], answers: Sequence[int] = ()) -> Deal[T]:
        """The piles to ask about next. After the last answer, they are still the last question's."""
        self._check(cards, answers)
        return self._deal(cards, min(len(answers), self.rounds - 1))

    def find(self, cards: Sequence[T], answers: Sequence[int]) -> Finding[T] | None:
        """The card, and the lie if there was one. None if no card fits without a second lie."""
        self._check(cards, answers)
        if len(answers) != self.rounds:
            raise TrickError(WRONG_ANSWER_COUNT, rounds=self.rounds)
        for card, word in zip(cards, self._words, strict=True):
            if len(lies := _differences(answers, word)) <= 1:
                return Finding(card, lies[0] if lies else None)
        return None

    def lies(self, cards: Sequence[T], answers: Sequence[int], card: T) -> tuple[Lie, ...]:
        """Every answer so far that is untrue of this card."""
        self._check(cards, answers)
        if card not in cards:
            raise TrickError(N_("{card} is not one of the cards that I showed."), card=card)
        return _differences(answers, self._words[cards.index(card)])

    def _deal(self, cards: Sequence[T], question: int) -> Deal[T]:
        return tuple(
            tuple(card for card, word in zip(cards, self._words, strict=True) if word[question] == pile)
            for pile in range(self.pile_count)
        )

    def _check(self, cards: Sequence[T], answers: Sequence[int] = ()) -> None:
        require_count(cards, self.size, WRONG_PILES_SIZE)
        if len(answers) > self.rounds or not {*answers} <= {*range(self.pile_count)}:
            raise TrickError(
                N_("This trick takes up to {rounds} answers, each from 0 to {last}."),
                rounds=self.rounds,
                last=self.pile_count - 1,
            )


def _differences(answers: Sequence[int], word: _Word) -> tuple[Lie, ...]:
    pairs = enumerate(zip(answers, word, strict=False))
    return tuple(Lie(question, said, true) for question, (said, true) in pairs if said != true)
