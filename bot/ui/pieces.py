"""Whatever is laid out in a game. Games and pictures speak in pieces, so none needs a trick's own types."""

from collections.abc import Iterable
from enum import Enum
from typing import cast

from engine.cards import BY_CODE, TOSSES, Card, Toss


class Cover(Enum):
    """A piece whose face does not show."""

    BACK = "?"
    COIN = "coin"


Piece = Card | int | Toss | Cover  # an int is a card of the big deck
Pieces = tuple[Piece, ...]
Cards = tuple[Card, ...]

BACK = Cover.BACK

_BY_SPELLING: dict[str, Piece] = {**BY_CODE, **{toss: toss for toss in TOSSES}}
_BY_SPELLING |= {cover.value: cover for cover in Cover}


def cards_of(pieces: Iterable[Piece]) -> Cards:
    """For a trick that knows its own pieces to be cards."""
    return cast(Cards, tuple(pieces))


def spelling(piece: Piece) -> str:
    """As stored JSON and button ids have it, for good: 10C, 77, heads, ?."""
    if isinstance(piece, Card):
        return piece.code
    return piece.value if isinstance(piece, Cover) else str(piece)


def from_spelling(text: str) -> Piece:
    return _BY_SPELLING.get(text) or int(text)


def spelled_row(pieces: Iterable[Piece]) -> str:
    return " ".join(map(spelling, pieces))
