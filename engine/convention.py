"""The choices on which an assistant and a magician must agree."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

from engine.cards import DECK, SUITS, Card
from engine.errors import N_, TrickError, quote

PATTERNS = ("LMH", "LHM", "MLH", "MHL", "HLM", "HML")
CHOICES: dict[str, tuple[str | int, ...]] = {
    "order": ("rank", "suit"),
    "ace": ("low", "high"),
    "base_slot": (1, 2, 3, 4, "sum"),
    "direction": ("up", "down"),
}
_NO_SUCH_CHOICE = {
    "order": N_("order is rank or suit, not {typed}."),
    "ace": N_("ace is low or high, not {typed}."),
    "base_slot": N_("base_slot is 1 or 2 or 3 or 4 or sum, not {typed}."),
    "direction": N_("direction is up or down, not {typed}."),
}


@dataclass(frozen=True)
class Convention:
    """One way to perform the five-card trick. docs/tricks.md explains each setting."""

    order: Literal["rank", "suit"] = "rank"
    suits: str = SUITS
    ace: Literal["low", "high"] = "low"
    base_slot: int | Literal["sum"] = 1
    steps: Sequence[str] = PATTERNS
    direction: Literal["up", "down"] = "up"

    def __post_init__(self) -> None:
        object.__setattr__(self, "steps", tuple(self.steps))
        for setting, choices in CHOICES.items():
            if (value := getattr(self, setting)) not in choices:
                raise TrickError(_NO_SUCH_CHOICE[setting], typed=quote(str(value)))
        if sorted(self.suits) != sorted(SUITS):
            raise TrickError(
                N_("suits is C, D, H and S from low to high, not {typed}."), typed=quote(self.suits)
            )
        if sorted(self.steps) != sorted(PATTERNS):
            raise TrickError(
                N_("steps needs each of the six patterns once, such as “LMH LHM MLH MHL HLM HML”.")
            )

    @cached_property
    def weights(self) -> tuple[int, ...]:
        """How high each card counts when comparing, by `Card.index`."""
        return _weights(self.order, "".join(self.suits), self.ace)

    @property
    def sign(self) -> int:
        return 1 if self.direction == "up" else -1

    def base_place(self, row: Sequence[Card]) -> int:
        """Where the base lies among these four, from 0. Their order makes no difference."""
        if isinstance(self.base_slot, int):
            return self.base_slot - 1
        return sum(card.rank for card in row) % 4

    def distance(self, start: Card, end: Card) -> int:
        """Steps round the clock of ranks, the way that this convention counts."""
        return (end.rank - start.rank) * self.sign % 13


@cache
def _weights(order: str, suits: str, ace: str) -> tuple[int, ...]:
    """Shared, as there are only 96 ways to compare cards."""
    lowest = 1 if ace == "low" else 2
    places = [((card.rank - lowest) % 13, suits.index(card.suit)) for card in DECK]
    return tuple(rank * 4 + suit if order == "rank" else suit * 13 + rank for rank, suit in places)


def parse_steps(text: str) -> tuple[str, ...]:
    """Six patterns as a person types them, in any case and with any punctuation or numbering."""
    words = re.findall(r"[^\W\d_]+", text)
    for word in words:
        if set(word.upper()) - set("LMH"):
            raise TrickError(N_("{typed} is not a pattern of L, M and H, such as “LMH”."), typed=quote(word))
    letters = "".join(words).upper()
    return tuple(letters[start : start + 3] for start in range(0, len(letters), 3))
