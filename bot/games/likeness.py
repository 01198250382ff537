"""When reading one row would give away another, which people are still guessing at."""

from collections import Counter
from itertools import combinations

from bot.ui.pieces import BACK, Pieces
from engine import Card


def is_too_like(row: Pieces, asked: Pieces) -> bool:
    """The same ranks, or all but one card. Only what is showing counts, so a refusal tells nothing."""
    faces = set(asked) - {BACK}
    shared = len(faces & set(row))
    if _backs(row) != _backs(asked):
        return shared >= 3
    return shared >= max(len(faces) - 1, 1) or _ranks(row) == _ranks(asked)


def holds_the_row(hand: Pieces, asked: Pieces) -> bool:
    """Laying such a hand would test a guess. With one card showing, only a hand of its own trick would."""
    faces = set(asked) - {BACK}
    if len(faces) == len(asked):
        return any(is_too_like(cards, asked) for cards in combinations(hand, len(asked)))
    return bool(faces) and faces <= set(hand) and (len(faces) > 1 or len(hand) == len(asked) + 1)


def _backs(row: Pieces) -> list[bool]:
    return [piece is BACK for piece in row]


def _ranks(row: Pieces) -> Counter[object]:
    return Counter(piece.rank if isinstance(piece, Card) else piece for piece in row)
