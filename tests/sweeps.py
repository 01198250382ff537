"""An exhaustive test takes a seeded sample of its cases, unless WHOLE_SWEEPS=1, as in CI."""

import os
from itertools import combinations
from random import Random

WHOLE = os.environ.get("WHOLE_SWEEPS") == "1"


def sweep(cases, sample, seed=0):
    """Every case, or so many of them. Callers that give different seeds share the cases out."""
    cases = list(cases)
    if WHOLE or len(cases) <= sample:
        return cases
    return [cases[index] for index in sorted(Random(seed).sample(range(len(cases)), sample))]


def every_hand(deck, size, sample):
    """As `sweep`, for hands, of which there are too many to list."""
    rng = Random(0)
    return combinations(deck, size) if WHOLE else (tuple(rng.sample(deck, size)) for _ in range(sample))


def trials(count, sample):
    """How many cases to try: all `count`, or the sample."""
    return count if WHOLE else sample
