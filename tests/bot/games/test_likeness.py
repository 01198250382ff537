from random import Random

import pytest

from bot.games.likeness import is_too_like
from bot.tricks import TRICKS, trick_for
from bot.ui.pieces import from_spelling


def pieces(text):
    return tuple(map(from_spelling, text.split()))


@pytest.mark.parametrize(
    ("asked", "row", "is_refused"),
    [
        ("3C 8H KS 3D", "3D KS 8H 3C", True),
        ("3C 8H KS 3D", "3C 9H KS 3D", True),
        ("3C 8H KS 3D", "3H 8S KC 3S", True),
        ("3C 8H KS 3D", "3C 8H QS 4D", False),
        ("3C 8H KS 3D", "3C ? KS", False),
        ("3C 8H KS", "3C 8H KS 3D", True),
        ("3C ? 5D", "3C ? 5H", True),
        ("3C ? 5D", "3C 5D ?", False),
        ("? ? 5D", "? ? 5H", True),
        ("? ? 5D", "? ? 6H", False),
        ("59 87 27 23", "59 87 27 24", True),
    ],
)
def test_a_row_is_judged_by_what_it_shows(asked, row, is_refused):
    assert is_too_like(pieces(row), pieces(asked)) == is_refused


@pytest.mark.parametrize("key", TRICKS)
def test_an_unrelated_row_is_seldom_too_like(key):
    trick, rng = trick_for(key), Random(1)
    rows = [trick.layouts(trick.deal(rng))[0][0] for _ in range(200)]
    refused = sum(is_too_like(row, asked) for row in rows[:100] for asked in rows[100:])
    assert refused < 100  # of 10,000
