"""A secret convention for the five-card trick, with enough solved rows to deduce it."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice, product
from math import factorial
from random import Random
from typing import Any, Literal, NamedTuple

from engine.cards import DECK, Card, Layout
from engine.convention import PATTERNS, Convention
from engine.five import MAX_STEP, FiveCardTrick, base_and_pattern

Setting = Literal["base_slot", "direction", "order", "steps"]
Solved = Layout[Card, Card]

FEWEST_SOLVED = 4

_STANDARD = FiveCardTrick()
_VALUES = {"base_slot": (1, 2, 3, 4), "direction": ("up", "down"), "order": ("rank", "suit")}
_ROWS_WEIGHED = 12  # for each solved row


class Puzzle(NamedTuple):
    convention: Convention
    solved: list[Solved]  # only this convention fits them all
    asked: list[Solved]  # the standard code misreads every one


class _Suspect(NamedTuple):
    """Every setting but the steps, with as much of a table of steps as the rows so far would give it."""

    convention: Convention
    steps: dict[str, int]


def draw_puzzle(secret: Collection[Setting], questions: int, rng: Random) -> Puzzle:
    """What is not secret is standard."""
    known = {} if "steps" in secret else {pattern: step for step, pattern in enumerate(PATTERNS, 1)}
    suspects = [_Suspect(Convention(**settings), known) for settings in _settings(secret)]
    trick = FiveCardTrick(_draw_convention(secret, rng))
    solved: list[Solved] = []
    while len(solved) < FEWEST_SOLVED or _count(suspects) > 1:
        rows = islice(deal_rows(trick, rng, solved), _ROWS_WEIGHED)
        solved.append(min(rows, key=lambda row: _count(_fitting(suspects, row))))
        suspects = list(_fitting(suspects, solved[-1]))
    misread = (row for row in deal_rows(trick, rng) if _STANDARD.read(row.shown).target != row.hidden)
    return Puzzle(trick.convention, solved, list(islice(misread, questions)))


def deal_rows(trick: FiveCardTrick, rng: Random, after: Iterable[Solved] = ()) -> Iterator[Solved]:
    """Endless rows from random hands. None repeats a step of the three before it."""
    steps = [trick.read(row.shown).step for row in after]
    while True:
        row = trick.arrange(rng.sample(DECK, 5))
        if (step := trick.read(row.shown).step) not in steps[-3:]:
            steps.append(step)
            yield row


def _settings(secret: Collection[Setting]) -> list[dict[str, Any]]:
    names = [name for name in _VALUES if name in secret]
    return [dict(zip(names, values, strict=True)) for values in product(*(_VALUES[name] for name in names))]


def _draw_convention(secret: Collection[Setting], rng: Random) -> Convention:
    while True:
        steps = rng.sample(PATTERNS, len(PATTERNS)) if "steps" in secret else PATTERNS
        if (drawn := Convention(steps=steps, **rng.choice(_settings(secret)))) != _STANDARD.convention:
            return drawn


def _fitting(suspects: Iterable[_Suspect], row: Solved) -> Iterator[_Suspect]:
    for convention, steps in suspects:
        base, pattern = base_and_pattern(convention, row.shown)
        step = convention.distance(base, row.hidden)
        is_free = pattern not in steps and step not in steps.values() and step <= MAX_STEP
        if base.suit == row.hidden.suit and (is_free or steps.get(pattern) == step):
            yield _Suspect(convention, {**steps, pattern: step})


def _count(suspects: Iterable[_Suspect]) -> int:
    """How many whole conventions they stand for."""
    return sum(factorial(MAX_STEP - len(suspect.steps)) for suspect in suspects)
