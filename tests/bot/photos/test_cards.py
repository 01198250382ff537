"""Which indices make one card, and the order of cards, for layouts that a drawn photo seldom gives."""

from dataclasses import replace
from itertools import permutations

import numpy as np

from bot.photos.cards import gather_cards
from bot.photos.networks import Index
from bot.photos.rows import arrange_rows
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


def test_a_fan_keeps_its_order_when_a_covered_cards_centre_is_guessed_badly():
    corners = [
        ("4S", 478 + 445j, 42 + 194j, 693 + 585j),
        ("JH", 745 + 415j, -45 + 193j, 960 + 847j),
        ("3D", 990 + 434j, -119 + 173j, 1047 + 817j),
        ("3D", 1177 + 864j, 126 - 234j, 1061 + 344j),
    ]
    fan = gather_cards([replace(index(code, at, centre), down=down) for code, at, down, centre in corners])
    for cards in permutations(fan):
        assert [seen.card.code for row in arrange_rows(cards) for seen in row] == ["4S", "JH", "3D"]
