from itertools import combinations, permutations
from random import Random

import pytest

from engine import BigDeckTrick, CoinTrick, TrickError
from engine.bigdeck import ordered, ordering_of
from engine.cards import DECK, TOSSES
from engine.errors import ImpossibleRowError

SAMPLE = 50_000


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


@pytest.mark.parametrize("hand", [[0, 1, 2, 3, 4], [1, 2, 3, 4, 125], [1, 2, 3, 4], [1, 2, 3, 4, 4]])
def test_refusals(hand):
    with pytest.raises(TrickError):
        BigDeckTrick().arrange(hand)
