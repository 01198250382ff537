"""The 52 cards, and what every trick asks of a handful of them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple, TypeVar

from engine.errors import N_, CountError, RepeatError, TrickError

SUITS = "CDHS"
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)

Toss = Literal["heads", "tails"]
TOSSES: tuple[Toss, Toss] = ("heads", "tails")

WRONG_HAND_SIZE = N_("The assistant needs {needed} cards, and I count {count}.")
WRONG_ROW_SIZE = N_("The magician needs {needed} cards, and I count {count}.")
ALREADY_SHOWING = N_("That row points at {card}, which is already showing.")


@dataclass(frozen=True, slots=True, order=True)
class Card:
    """Rank 1 (ace) to 13 (king), and suit C, D, H or S. Cards sort by rank, then suit."""

    rank: int
    suit: str
    index: int = field(init=False, repr=False, compare=False)
    code: str = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.rank not in range(1, 14) or self.suit not in SUIT_NAMES:
            raise TrickError(N_("A card has a rank from 1 to 13 and a suit of C, D, H or S."))
        object.__setattr__(self, "index", (self.rank - 1) * 4 + SUITS.index(self.suit))
        object.__setattr__(self, "code", RANKS[self.rank - 1] + self.suit)

    @property
    def name(self) -> str:
        return f"{RANK_NAMES[self.rank - 1]} of {SUIT_NAMES[self.suit]}"

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + SUIT_SYMBOLS[self.suit]


DECK = tuple(Card(rank, suit) for rank in range(1, 14) for suit in SUITS)
BY_CODE = {card.code: card for card in DECK}

Shown = TypeVar("Shown")
Hidden = TypeVar("Hidden")


class Layout(NamedTuple, Generic[Shown, Hidden]):
    """What an assistant lays, left to right, and what they keep back."""

    shown: tuple[Shown, ...]
    hidden: Hidden


def require_count(items: Sequence[object], needed: int, template: str) -> None:
    if len(items) != needed:
        raise CountError(template, needed=needed, count=len(items))


def require_distinct(items: Sequence[Hashable]) -> None:
    for place, item in enumerate(items):
        if item in items[:place]:
            raise RepeatError(
                N_("{card} is there twice, and the deck has only one. Change one of them."), card=item
            )
