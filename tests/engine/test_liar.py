from itertools import combinations, product
from random import Random

import pytest

from engine import LiarTrick, TrickError
from engine.cards import DECK


def game(size):
    """The trick, its shuffled cards, and each card's honest answers, read from the piles alone."""
    trick, cards = LiarTrick(size), Random(size).sample(DECK, size)
    deals = trick.deals(cards)
    truths = {
        card: tuple(number for piles in deals for number, pile in enumerate(piles) if card in pile)
        for card in cards
    }
    return trick, cards, truths


def lying(trick, truth, count):
    """Every way to tell so many lies: the answers, and the lies in them."""
    for questions in combinations(range(trick.rounds), count):
        for said in product(*({*range(trick.pile_count)} - {truth[question]} for question in questions)):
            told = dict(zip(questions, said, strict=True))
            answers = [told.get(question, true) for question, true in enumerate(truth)]
            yield answers, tuple((question, told[question], truth[question]) for question in questions)


@pytest.mark.parametrize(("size", "rounds", "pile_count"), [(9, 4, 3), (52, 5, 4)])
def test_every_question_deals_every_card_into_equal_piles(size, rounds, pile_count):
    trick, cards, _ = game(size)
    deals = trick.deals(cards)
    assert (trick.size, trick.rounds, trick.pile_count, len(deals)) == (size, rounds, pile_count, rounds)
    for question, piles in enumerate(deals):
        assert [len(pile) for pile in piles] == [size // pile_count] * pile_count
        assert sorted(card for pile in piles for card in pile) == sorted(cards)
        assert trick.piles(cards, [0] * question) == trick.piles(cards, [2] * question) == piles
    assert trick.piles(cards, [0] * rounds) == deals[-1]


@pytest.mark.parametrize(("size", "cases"), [(9, 81), (52, 832)])
def test_every_card_is_found_with_every_lie_or_none(size, cases):
    trick, cards, truths = game(size)
    proved = 0
    for card, truth in truths.items():
        for answers, lies in (*lying(trick, truth, 0), *lying(trick, truth, 1)):
            assert trick.find(cards, answers) == (card, lies[0] if lies else None)
            assert trick.lies(cards, answers, card) == lies
            proved += 1
    every_answer = product(range(trick.pile_count), repeat=trick.rounds)
    assert proved == sum(trick.find(cards, answers) is not None for answers in every_answer) == cases


@pytest.mark.parametrize(("size", "noticed"), [(9, 0), (52, 0.2)])
def test_two_lies_give_a_wrong_card_or_none(size, noticed):
    trick, cards, truths = game(size)
    findings = []
    for card, truth in truths.items():
        for answers, lies in lying(trick, truth, 2):
            findings.append(found := trick.find(cards, answers))
            assert found is None or found.card != card
            assert trick.lies(cards, answers, card) == lies
    assert findings.count(None) / len(findings) == pytest.approx(noticed, abs=0.02)


def test_the_nine_words_by_hand():
    assert [["".join(pile) for pile in piles] for piles in LiarTrick().deals("abcdefghi")] == [
        ["abc", "def", "ghi"],
        ["adg", "beh", "cfi"],
        ["afh", "bdi", "ceg"],
        ["aei", "cdh", "bfg"],
    ]


@pytest.mark.parametrize(
    ("card", "word"), [(0, "00000"), (1, "11222"), (4, "00113"), (16, "01012"), (51, "30120")]
)
def test_words_of_the_52_by_hand(card, word):
    assert LiarTrick(52).find(range(52), [*map(int, word)]) == (card, None)


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: LiarTrick(21),
        lambda: LiarTrick().deals(range(8)),
        lambda: LiarTrick().piles(range(9), [3]),
        lambda: LiarTrick(52).piles(range(52), [-1]),
        lambda: LiarTrick().piles(range(9), [0] * 5),
        lambda: LiarTrick().find(range(9), [0] * 3),
        lambda: LiarTrick().lies(range(9), [0] * 4, 9),
    ],
)
def test_refusals(misuse):
    with pytest.raises(TrickError):
        misuse()
