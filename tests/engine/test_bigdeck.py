from itertools import combinations, permutations
from random import Random

import pytest

from engine import BigDeckTrick, CoinTrick, TrickError, parse_cards
from engine.bigdeck import ordered, ordering_of
from engine.cards import DECK, TOSSES
from engine.errors import ImpossibleRowError
from tests.sweeps import trials

SAMPLE = trials(50_000, 8000)


def test_orderings_are_in_dictionary_order():
    for number, row in enumerate(permutations((3, 14, 15, 92))):
        assert (ordered((92, 15, 14, 3), number), ordering_of(row)) == (row, number)


@pytest.mark.parametrize(("hand_size", "deck_size"), [(2, 3), (3, 8), (4, 27)])
def test_every_hand_has_its_own_row_and_every_row_is_used(hand_size, deck_size):
    trick, deck, rows = BigDeckTrick(hand_size), range(1, deck_size + 1), set()
    for hand in combinations(deck, hand_size):
        shown, hidden = trick.arrange(hand)
        assert trick.identify(shown) == hidden
        assert {*shown, hidden} == set(hand)
        rows.add(shown)
    assert rows == set(permutations(deck, hand_size - 1))


def test_124_from_hands_and_from_rows():
    trick, rng = BigDeckTrick(), Random(1)
    for _ in range(SAMPLE):
        hand = rng.sample(range(1, 125), 5)
        shown, hidden = trick.arrange(hand)
        assert trick.identify(shown) == hidden
        assert {*shown, hidden} == set(hand)
        row = tuple(hand[:4])
        assert trick.arrange([*row, trick.identify(row)]).shown == row


def test_the_coin_from_hands_and_from_rows():
    trick, rng, refused = CoinTrick(), Random(2), 0
    for _ in range(SAMPLE):
        hand, toss = rng.sample(DECK, 5), rng.choice(TOSSES)
        shown, hidden = trick.arrange(hand, toss)
        assert trick.identify(shown) == hidden
        assert ({*shown, hidden.card}, hidden.toss) == (set(hand), toss)
        try:
            card, toss = trick.identify(row := tuple(hand[:4]))
        except ImpossibleRowError:
            refused += 1
        else:
            assert trick.arrange([*row, card], toss).shown == row
    assert refused / SAMPLE == pytest.approx(0.2, abs=0.01)


@pytest.mark.parametrize(
    ("hand", "row", "hidden"),
    [
        ([1, 2, 3, 4, 5], (2, 3, 4, 5), 1),  # from 0, the sum is 10: place 0, order 0
        ([10, 11, 20, 30, 40], (10, 20, 40, 30), 11),  # 106: place 1, order (10 - 1) // 5 = 1
        ([23, 27, 59, 87, 93], (59, 87, 27, 23), 93),  # 284: place 4, order (92 - 4) // 5 = 17
        ([1, 2, 3, 4, 124], (4, 3, 2, 1), 124),  # 129: place 4, order (123 - 4) // 5 = 23
    ],
)
def test_124_by_hand(hand, row, hidden):
    assert BigDeckTrick().arrange(hand) == (row, hidden)
    assert BigDeckTrick().identify(row) == hidden


@pytest.mark.parametrize(
    ("row", "hidden", "toss"),
    [
        ("AD AH AS 2C", "AC", "heads"),  # cards 0 to 4: place 0, order 0
        ("AS AD AH 2C", "AC", "tails"),  # order 12
        ("3C KS 3D 8H", "7C", "heads"),  # 8, 9, 24, 30 and 51: place 2, order (24 - 2) // 5 = 4
        ("8H KS 3C 3D", "7C", "tails"),  # order 16
    ],
)
def test_the_coin_by_hand(row, hidden, toss):
    shown, (card,) = parse_cards(row), parse_cards(hidden)
    assert CoinTrick().arrange([*shown, card], toss) == (shown, (card, toss))
    assert CoinTrick().identify(shown) == (card, toss)


@pytest.mark.parametrize("hand", [[0, 1, 2, 3, 4], [1, 2, 3, 4, 125], [1, 2, 3, 4], [1, 2, 3, 4, 4]])
def test_refusals(hand):
    with pytest.raises(TrickError):
        BigDeckTrick().arrange(hand)
