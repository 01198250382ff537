"""Whatever lies on the table, as a short code, and how each is written in chat.

A piece is a card ("10C"), a number of the big deck ("77"), a toss ("heads"), or one of the
three below. Games, stored state and pictures all speak in pieces, so none needs a trick's types.
"""

import re
from collections.abc import Iterable, Sequence

from engine.cards import BY_CODE, SUIT_SYMBOLS, TOSSES

Piece = str
Pieces = tuple[Piece, ...]

BACK = "?"
COVERED_COIN = "coin"
EMPTY = "_"

# Without this selector the black suits are drawn as emoji, and vanish on the dark theme.
AS_TEXT = "\ufe0e"

_SPOKEN = {BACK: "a face-down card", COVERED_COIN: "a covered coin", EMPTY: "an empty place"}
_QUOTE_OR_CARD = re.compile(r"“([^”]*)”|((?:10|[2-9AJQK])[♣♦♥♠])")


def suit_symbol(suit: str) -> str:
    return SUIT_SYMBOLS[suit] + AS_TEXT


def label(piece: Piece) -> str:
    return f"{BY_CODE[piece]}{AS_TEXT}" if piece in BY_CODE else piece


def code(*pieces: Piece) -> str:
    return " ".join(f"`{label(piece)}`" for piece in pieces)


def spoken(piece: Piece) -> str:
    if piece in BY_CODE:
        return f"the {BY_CODE[piece].name}"
    if piece in TOSSES:
        return piece
    return _SPOKEN.get(piece, f"number {piece}")


def named(secret: Sequence[Piece]) -> str:
    """A revealed secret, spelled out and in code."""
    return f"**{' and '.join(map(spoken, secret))}** {code(*secret)}"


def listed(words: Iterable[str]) -> str:
    *most, last = words
    return f"{', '.join(most)} and {last}" if most else last


def marked_up(plain: str) -> str:
    """An error's message for chat. Inline code keeps what a person typed from being rendered."""
    return _QUOTE_OR_CARD.sub(
        lambda found: f"`{found[2]}{AS_TEXT}`" if found[2] else f"`{found[1] or ' '}`", plain
    )


def ordinal(number: int) -> str:
    suffix = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
