from dataclasses import replace
from functools import cache
from itertools import permutations, product
from random import Random

from hypothesis import given, settings

from engine import Card, Convention, FiveCardTrick
from engine.cards import SUITS
from engine.convention import CHOICES, PATTERNS
from engine.inference import Answer, Question, infer
from tests.engine.strategies import conventions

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


def test_all_960_are_found_within_eight_rows_and_two_checks():
    for convention in every_convention_but_for_steps():
        questions, verdict = interview(convention)
        assert verdict == convention
        assert len(questions) <= 10
        assert [question.check for question in questions[-3:]] == [0, 1, 2]


@settings(max_examples=60)
@given(conventions)
def test_the_step_table_never_changes_the_questions(convention):
    """Which carries the result for those 960 over to all 691,200."""
    questions, verdict = interview(convention)
    assert verdict == convention
    assert questions == interview(replace(convention, steps=PATTERNS))[0]


def test_a_slip_is_seldom_taken_for_another_convention():
    rng = Random(3)
    sample = rng.sample(list(every_convention_but_for_steps()), 150)
    verdicts = [interview(convention, slip_at=rng.randrange(6))[1] for convention in sample]
    assert verdicts.count(None) / len(verdicts) >= 0.86
