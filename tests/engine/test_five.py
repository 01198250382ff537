import json
from itertools import combinations, permutations
from pathlib import Path

import pytest
from hypothesis import given

from engine import Card, Convention, FiveCardTrick, TrickError, parse_cards
from engine.cards import DECK
from engine.convention import parse_steps
from engine.errors import CountError, ImpossibleRowError, RepeatError
from tests.engine.strategies import conventions, hands
from tests.sweeps import every_hand, trials

PUBLISHED = json.loads((Path(__file__).parents[1] / "data/published-hands.json").read_text(encoding="utf-8"))


def test_every_hand():
    trick, proved = FiveCardTrick(), 0
    for hand in every_hand(DECK, 5, 50_000):
        shown, hidden = trick.arrange(hand)
        proved += trick.identify(shown) is hidden and set(map(id, hand)) == {id(hidden), *map(id, shown)}
    assert proved == trials(2_598_960, 50_000)


@pytest.mark.parametrize("case", PUBLISHED["hands"], ids=lambda case: case["source"])
def test_published_hands(case):
    trick, row = FiveCardTrick(Convention(**case["convention"])), parse_cards(case["shown"])
    if case["hidden"] is None:
        with pytest.raises(ImpossibleRowError, match="already showing"):
            trick.identify(row)
    else:
        hidden = trick.identify(row)
        assert hidden.code == case["hidden"]
        assert (row, hidden) in trick.layouts([*row, hidden])


@pytest.mark.parametrize(
    ("settings", "row", "hidden"),
    [
        ({}, "3C AH KS 8D", "5C"),
        ({"ace": "high"}, "3C AH KS 8D", "9C"),
        ({"direction": "down"}, "3C AH KS 8D", "AC"),
        ({"base_slot": 4}, "AH KS 8D 3C", "5C"),
        ({"base_slot": "sum"}, "AH 3C KS 8D", "5C"),  # 25 mod 4, plus 1
        ({"ace": "high", "order": "suit"}, "3C AH 2H 5S", "6C"),
    ],
)
def test_each_setting_by_hand(settings, row, hidden):
    assert FiveCardTrick(Convention(**settings)).identify(parse_cards(row)).code == hidden


@pytest.mark.parametrize(
    ("rest", "hidden"),
    [
        ("4D 4H 4S", "KC"),
        ("4D 4S 4H", "AC"),
        ("4H 4D 4S", "2C"),
        ("4H 4S 4D", "3C"),
        ("4S 4D 4H", "4C"),
        ("4S 4H 4D", "5C"),
    ],
)
def test_each_step_by_hand(rest, hidden):
    assert FiveCardTrick().identify(parse_cards(f"QC {rest}")).code == hidden


@given(conventions, hands(5))
def test_the_valid_rows_are_exactly_those_that_read_back(convention, hand):
    trick = FiveCardTrick(convention)
    reading_back = {(row[:4], row[4]) for row in permutations(hand) if trick.read(row[:4]).target == row[4]}
    layouts = trick.layouts(hand)
    assert set(layouts) == reading_back
    assert len(layouts) == sum(one.suit == other.suit for one, other in combinations(hand, 2))
    assert all(trick.identify(shown) == hidden for shown, hidden in layouts)
    assert trick.arrange(hand) == trick.arrange(sorted(hand)) in layouts


@pytest.mark.parametrize(
    ("method", "codes", "error"),
    [
        ("arrange", "2C 3C 4C 5C", CountError),
        ("arrange", "2C 3C 4C 5C 6C 7C", CountError),
        ("arrange", "2C 3C 4C 5C 2C", RepeatError),
        ("arrange", "2C 3C 4C 5C 6C 2C", RepeatError),
        ("identify", "", CountError),
        ("identify", "2C 3D 4H 5S 6C", CountError),
        ("identify", "2C 3D 4H 2C", RepeatError),
    ],
)
def test_refusals(method, codes, error):
    with pytest.raises(error):
        getattr(FiveCardTrick(), method)([parse_cards(code)[0] for code in codes.split()])


@pytest.mark.parametrize(
    "settings",
    [
        {"order": "colour"},
        {"suits": "CDHH"},
        {"ace": 1},
        {"base_slot": 5},
        {"steps": ["LMH"] * 6},
        {"direction": ""},
    ],
)
def test_a_bad_convention_names_its_setting(settings):
    with pytest.raises(TrickError, match=next(iter(settings))):
        Convention(**settings)


def test_a_typo_among_the_steps_is_named():
    with pytest.raises(TrickError, match="LHN"):
        parse_steps("LMH LHN")


def test_no_such_card():
    with pytest.raises(TrickError, match="1 to 13"):
        Card(14, "S")
