from dataclasses import replace
from functools import cache
from itertools import permutations, product
from random import Random

import pytest
from hypothesis import given, settings

from engine import Card, Convention, FiveCardTrick
from engine.cards import SUITS
from engine.convention import CHOICES, PATTERNS
from engine.inference import Answer, Question, infer
from tests.engine.strategies import conventions
from tests.sweeps import sweep, trials

remembered = cache(infer)


def interview(convention, slip_at=None):
    """The questions and the verdict. `identify` raises if a row points at a card that shows."""
    trick, answers, questions = FiveCardTrick(convention), (), []
    while isinstance(verdict := remembered(answers), Question):
        if slip_at is None:
            named = trick.identify(verdict.row)
        else:
            named = trick.read(verdict.row).target
            named = Card(named.rank % 13 + 1, named.suit) if len(answers) == slip_at else named
        questions.append(verdict)
        answers += (Answer(verdict.row, named),)
    return questions, verdict


def every_convention_but_for_steps():
    for suits, choice in product(permutations(SUITS), product(*CHOICES.values())):
        yield Convention(suits="".join(suits), **dict(zip(CHOICES, choice, strict=True)))


# One sample for every test, so that each interview is worked out once.
CONVENTIONS = sweep(every_convention_but_for_steps(), 40)


def test_all_960_are_found_within_eight_rows_and_two_checks():
    for convention in CONVENTIONS:
        questions, verdict = interview(convention)
        assert verdict == convention
        assert len(questions) <= 10
        assert [question.check for question in questions[-3:]] == [0, 1, 2]


@settings(max_examples=trials(60, 6))
@given(conventions)
def test_the_step_table_never_changes_the_questions(convention):
    """Which carries the result for those 960 over to all 691,200."""
    questions, verdict = interview(convention)
    assert verdict == convention
    assert questions == interview(replace(convention, steps=PATTERNS))[0]


def test_a_slip_is_seldom_taken_for_another_convention():
    rng = Random(3)
    sample = rng.sample(CONVENTIONS, trials(150, 40))
    verdicts = [interview(convention, slip_at=rng.randrange(6))[1] for convention in sample]
    assert verdicts.count(None) / len(verdicts) >= 0.95


def card_named(row, convention, ranks):
    """By someone who plays this convention, but compares ranks in this order, from low to high."""

    def height(card):
        places = ranks.index(card.code[0].replace("1", "T")), convention.suits.index(card.suit)
        return places if convention.order == "rank" else places[::-1]

    rest = list(row)
    base = rest.pop(convention.base_place(row))
    pattern = "".join("LMH"[sorted(rest, key=height).index(card)] for card in rest)
    step = convention.steps.index(pattern) + 1
    return Card((base.rank - 1 + step * convention.sign) % 13 + 1, base.suit)


@pytest.mark.parametrize(
    ("ranks", "is_known"),
    [
        ("A23456789TJQK", True),
        ("23456789TJQKA", True),
        ("KA23456789TJQ", False),
        ("K23456789TJQA", False),
        ("A23456789TJKQ", False),
        ("A23456789TQJK", False),
        ("23456789TQKAJ", False),
        ("23456789JQKTA", False),
        ("3456789TJQKA2", False),
        ("JQKA23456789T", False),
    ],
)
def test_another_order_of_ranks_is_not_taken_for_a_known_one(ranks, is_known):
    for convention in Random(4).sample(CONVENTIONS, trials(40, 5)):
        answers = ()
        while isinstance(verdict := remembered(answers), Question):
            answers += (Answer(verdict.row, card_named(verdict.row, convention, ranks)),)
        assert (verdict is not None) == is_known, convention
