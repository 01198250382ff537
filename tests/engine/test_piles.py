from itertools import product

import pytest

from engine import PileTrick, TrickError
from engine.piles import SIZES, crossing, crowd_deals, deal, gather


def pile_holding(card, piles):
    return next(number for number, pile in enumerate(piles) if card in pile)


@pytest.mark.parametrize(("card", "swaps"), list(product(range(1, 10), product((False, True), repeat=2))))
def test_the_36_sandwich_cases(card, swaps):
    cards = range(1, 10)
    for swap in swaps:
        piles = deal(cards)[::-1] if swap else deal(cards)  # the other outer pile goes on top
        cards = gather(piles, pile_holding(card, piles))
    assert cards[4] == card


def test_the_worked_example():
    trick, cards = PileTrick(), range(1, 10)
    assert trick.piles(cards) == ((1, 4, 7), (2, 5, 8), (3, 6, 9))
    assert trick.piles(cards, [0]) == ((2, 1, 3), (5, 4, 6), (8, 7, 9))
    assert trick.find(cards, [0, 1]) == 4


@pytest.mark.parametrize(
    ("named", "above", "stack"),
    [(0, 0, "adbecf"), (0, 1, "beadcf"), (0, 2, "becfad"), (1, 0, "beadcf"), (2, 1, "adcfbe")],
)
def test_the_other_piles_keep_their_order_in_a_gather(named, above, stack):
    assert "".join(gather(deal("abcdef"), named, above)) == stack


def test_a_crowds_deals_by_hand():
    assert crowd_deals(range(1, 10)) == (((1, 4, 7), (2, 5, 8), (3, 6, 9)), ((1, 2, 3), (4, 5, 6), (7, 8, 9)))


@pytest.mark.parametrize("size", SIZES)
def test_every_card_reaches_every_position(size):
    cards = range(size)
    for position, card in product(range(1, size + 1), cards):
        trick, answers = PileTrick(size, position), []
        for _ in range(trick.rounds):
            answers.append(pile_holding(card, trick.piles(cards, answers)))
        assert trick.stack(cards, answers)[position - 1] == trick.find(cards, answers) == card


def test_no_more_rounds_than_needed():
    assert [PileTrick(size).above for size in SIZES] == [(1, 1), (1, 1, 1), (1, 1, 1)]
    in_three = [position for position in range(1, 22) if PileTrick(21, position).rounds == 3]
    assert in_three == [1, 4, 7, 8, 11, 14, 15, 18, 21]


@pytest.mark.parametrize(("size", "fit_none"), [(9, 0), (21, 6), (27, 0)])
def test_a_crowds_answers_cross_at_one_card(size, fit_none):
    deals = crowd_deals(range(size))
    for card in range(size):
        assert crossing(deals, [pile_holding(card, piles) for piles in deals]) == card
    every_answer = product(range(3), repeat=len(deals))
    assert [crossing(deals, answers) for answers in every_answer].count(None) == fit_none


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: PileTrick(12),
        lambda: PileTrick(9, 0),
        lambda: PileTrick(9, 10),
        lambda: PileTrick().piles(range(8)),
        lambda: PileTrick().piles(range(9), [3]),
        lambda: PileTrick().find(range(9), [0]),
    ],
)
def test_refusals(misuse):
    with pytest.raises(TrickError):
        misuse()
