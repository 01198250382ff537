"""Step tables as people type them."""

from itertools import permutations
from random import Random

import pytest

from engine import TrickError
from engine.convention import PATTERNS, parse_steps

TABLE = ("MHL", "LMH", "HML", "LHM", "MLH", "HLM")
ENTRIES = [
    "{p}={n}",
    "{n}={p}",
    "{n}. {p}",
    "{p} {n}",
    "{n} {p}",
    "{p}{n}",
    "{p} ({n})",
    "- {p} → {n}",
    "Step {n}: {p}",
]


@pytest.mark.parametrize("entry", ENTRIES)
@pytest.mark.parametrize("between", [", ", " ", "\n", "\r\n", ";", " - "])
def test_numbers_count_in_any_order(entry, between):
    rng = Random(1)
    for table in rng.sample(list(permutations(PATTERNS)), 20):
        typed = between.join(entry.format(p=table[step], n=step + 1) for step in rng.sample(range(6), 6))
        assert parse_steps(typed) == parse_steps(typed.lower()) == table, typed


@pytest.mark.parametrize(
    "typed",
    [
        "Steps: LMH=2, LHM=4, MLH=5, MHL=1, HLM=6, HML=3.",
        "Шаги: LMH=2, LHM=4, MLH=5, MHL=1, HLM=6, HML=3.",
        "Steps 1 to 6: MHL LMH HML LHM MLH HLM",
        "LMH=2, 4=LHM, MLH=5, 1=MHL, HLM=6, 3=HML",
        "LMH LHM MLH MHL HLM HML\n2 4 5 1 6 3",
        "mhllmhhmllhmmlhhlm",
        "M-H-L, L-M-H, H-M-L, L-H-M, M-L-H, H-L-M",
        "1-6: MHL LMH HML LHM MLH HLM",
        "1 2 3 4 5 6 MHL LMH HML LHM MLH HLM",
        "0 MHL 1 LMH 2 HML 3 LHM 4 MLH 5 HLM",
        "1. MHL 1. LMH 1. HML 1. LHM 1. MLH 1. HLM",
        "1. MHL LMH HML 4. LHM MLH HLM",
        "MHL 1, LMH 2, HML 3, LHM 4, MLH 5, HLM",
        "1. MHL=1 2. LMH=2 3. HML=3 4. LHM=4 5. MLH=5 6. HLM=6",
    ],
)
def test_other_ways_to_write_one_table(typed):
    assert parse_steps(typed) == TABLE


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("LMH=6, LHM=6, MLH=4, MHL=3, HLM=2, HML=1", "LMH and LHM are both step 6"),
        ("LMH=1, LHM=1, MLH=1, MHL=1, HLM=1, HML=1", "both step 1"),
        ("LMH=7, LHM=5, MLH=4, MHL=3, HLM=2, HML=1", "LMH cannot be 7"),
        ("LMH=6, LMH=5, MLH=4, MHL=3, HLM=2, HML=1", "six patterns once"),
        ("LMH=2, LHM, MLH, MHL, HLM, HML", "exactly one number"),
        ("LMH=2 LHM MLH MHL HLM HML", "exactly one number"),
        ("LMH=6, LHM=5, MLH=4, MHL=3, HLM=2, HML", "exactly one number"),
        ("1. LMH=6 2. LHM=5 3. MLH=4 4. MHL=3 5. HLM=2 6. HML=1", "exactly one number"),
        ("6-1: LMH LHM MLH MHL HLM HML", "exactly one number"),
        ("Backwards: LMH LHM MLH MHL HLM HML", "Backwards"),
        ("", "six patterns once"),
    ],
)
def test_a_table_that_contradicts_itself_is_refused_with_the_cause(typed, cause):
    with pytest.raises(TrickError, match=cause):
        parse_steps(typed)
