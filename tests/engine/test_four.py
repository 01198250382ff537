from itertools import pairwise, permutations

import pytest
from hypothesis import given

from engine import FourCardTrick
from engine.cards import DECK
from engine.errors import ImpossibleRowError
from engine.notation import read_cards
from tests.engine.strategies import hands
from tests.sweeps import every_hand, trials

TRICK = FourCardTrick()


def test_every_hand():
    proved = 0
    for hand in every_hand(DECK, 4, 10_000):
        shown, hidden = TRICK.arrange(hand)
        proved += TRICK.identify(shown) == hidden and hidden in hand and {*shown} <= {None, *hand} - {hidden}
    assert proved == trials(270_725, 10_000)


@pytest.mark.parametrize(
    ("row", "hidden"),
    [
        ("? ? ?", "AS"),
        ("? ? KC", "2S"),
        ("? 5S ?", "2C"),
        ("? KH 2C", "8S"),
        ("KD ? ?", "KS"),
        ("AH ? 2C", "6H"),
        ("AH 2C ?", "7H"),
        ("AH 2C 2D", "8H"),
        ("AH 2D 2C", "9H"),
    ],
)
def test_each_step_by_hand(row, hidden):
    assert TRICK.identify(read_cards(row).readings[0]).code == hidden


@pytest.mark.parametrize(
    "ring",
    [
        "AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC 2S 3S 4S 5S AC",
        "AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH 6S 7S 8S 9S AH",
        "AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD 10S JS QS KS AD",
    ],
)
def test_each_ring_by_hand(ring):
    for base, following in pairwise(ring.split()):
        assert TRICK.identify(read_cards(f"? ? {base}").readings[0]).code == following


@given(hands(4))
def test_a_row_is_refused_unless_some_assistant_would_lay_it(hand):
    layouts = TRICK.layouts(hand)
    assert TRICK.arrange(hand) == TRICK.arrange(sorted(hand)) in layouts
    assert all(TRICK.identify(shown) == hidden for shown, hidden in layouts)
    for row in set(permutations([*hand[:3], None, None], 3)):
        try:
            hidden = TRICK.identify(row)
        except ImpossibleRowError:
            continue
        needed = [*filter(None, row), hidden]
        filler = [card for card in DECK[4:] if card not in needed]
        assert (row, hidden) in TRICK.layouts([*needed, *filler][:4])
