"""Which indices belong to one card, for layouts that a drawn photo does not give reliably."""

import numpy as np

from bot.photos.cards import gather_cards
from bot.photos.networks import Index
from engine.cards import BY_CODE, DECK


def index(code, corner, card_centre, chance=0.9, sureness=1):
    """Upright if it is above its card's centre."""
    chances = np.full(len(DECK), (1 - chance) / (len(DECK) - 1), np.float32)
    chances[DECK.index(BY_CODE[code])] = chance
    return Index(corner, 50j if corner.imag < card_centre.imag else -50j, card_centre, sureness, chances)


def left_edge(code, x, chance=0.9):
    """All that shows of a card with four indices, under the next."""
    return [index(code, x + y, x + 70 + 110j, chance) for y in (0j, 220j)]


def read(*indices):
    return {seen.card.code: len(seen.indices) for seen in gather_cards(indices)}


def test_a_card_whose_corners_agree_is_not_taken_for_its_neighbour():
    assert read(*left_edge("4H", 0, chance=0.6), *left_edge("KH", 70, chance=0.6)) == {"4H": 2, "KH": 2}


def test_a_corner_that_is_misread_still_belongs_to_its_card():
    assert read(*left_edge("4H", 0), index("AH", 140 + 220j, 70 + 110j, chance=0.6)) == {"4H": 3}


def test_a_smudge_with_no_likely_name_is_no_corner():
    assert read(*left_edge("8C", 0), index("JD", 120 + 10j, 70 + 110j, 0.1, sureness=0.5)) == {"8C": 2}
