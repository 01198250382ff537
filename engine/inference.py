"""Works out a person's convention from the cards that they name for a few rows.

The 691,200 conventions are held as 960 suspects: every setting but `steps`, each with as much of a
step table as the answers so far would give it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import islice, permutations, product
from math import factorial
from random import Random
from typing import Any, NamedTuple

from engine.cards import DECK, SUITS, Card
from engine.convention import CHOICES, PATTERNS, Convention
from engine.five import MAX_STEP, base_and_pattern

MAX_QUESTIONS = 8

# Every suspect ranks the cards from 2 up to the king, and a person may not. So the checks compare the
# courts with each other, and then the 2 and the 10 with a court.
_CHECKED_RANKS = ((11, 12, 13), (2, 10, 11))
CHECKS = len(_CHECKED_RANKS)

# Rows times suspects weighed for one question. It bounds the time that a question can take.
_EFFORT = 3000
_MOST_ROWS = 40

FourCards = tuple[Card, ...]


class Answer(NamedTuple):
    row: FourCards
    named: Card


@dataclass(frozen=True)
class Question:
    row: FourCards
    check: int  # 0 for up to MAX_QUESTIONS rows, then 1 and 2


class _Suspect(NamedTuple):
    convention: Convention
    steps: dict[str, int]


def infer(answers: Sequence[Answer]) -> Question | Convention | None:
    """The next row to ask about, or the convention once it is checked, or None if none fits."""
    answers = tuple(answers)
    suspects = _suspects(answers)
    if not suspects:
        return None
    asked = {answer.row for answer in answers}
    if not _settled(suspects):
        return Question(_most_telling(suspects, asked), check=0)
    return _check(_completed(suspects[0]), answers)


def _check(found: Convention, answers: tuple[Answer, ...]) -> Question | Convention:
    """A spare question, if one is left, looks for a slip among tied ranks. Then come the checks."""
    later = [answer.row for count, answer in enumerate(answers) if _settled(_suspects(answers[:count]))]
    checks = sum(len({card.rank for card in row}) == 4 for row in later)  # only a check has no tie
    if checks >= CHECKS:
        return found
    if not later and len(answers) < MAX_QUESTIONS:
        rows = _fair_rows([found], {answer.row for answer in answers})
        return Question(_hardest_for_a_slip(rows, found, answers), check=0)
    rows = _rows_comparing(_CHECKED_RANKS[checks], found)
    return Question(_hardest_for_a_slip(rows, found, answers), check=checks + 1)


@lru_cache(maxsize=128)
def _suspects(answers: tuple[Answer, ...]) -> list[_Suspect]:
    return _narrow(_suspects(answers[:-1]), answers[-1]) if answers else _everyone()


@cache
def _everyone() -> list[_Suspect]:
    settings: dict[str, Sequence[Any]] = {
        **CHOICES,
        "suits": ["".join(suits) for suits in permutations(SUITS)],
    }
    choices = product(*settings.values())
    return [_Suspect(Convention(**dict(zip(settings, choice, strict=True))), {}) for choice in choices]


@cache
def _rows() -> list[FourCards]:
    """Rows to choose from. Few ranks a row make ties, and an ace shows whether it is high."""
    rng = Random(5)
    by_rank = {rank: [card for card in DECK if card.rank == rank] for rank in range(1, 14)}
    rows = []
    for _ in range(400):
        ranks = {1, *rng.sample(range(2, 14), rng.choice((1, 2)))}
        rows.append(tuple(rng.sample([card for rank in sorted(ranks) for card in by_rank[rank]], 4)))
    return rows


def _narrow(suspects: Iterable[_Suspect], answer: Answer) -> list[_Suspect]:
    left = []
    for convention, steps in suspects:
        base, pattern = base_and_pattern(convention, answer.row)
        step = convention.distance(base, answer.named)
        if answer.named.suit == base.suit and step in _possible_steps(steps, pattern):
            left.append(_Suspect(convention, {**steps, pattern: step}))
    return left


def _possible_steps(steps: dict[str, int], pattern: str) -> list[int]:
    if pattern in steps:
        return [steps[pattern]]
    return [step for step in range(1, MAX_STEP + 1) if step not in steps.values()]


def _settled(suspects: Sequence[_Suspect]) -> bool:
    return len(suspects) == 1 and len(suspects[0].steps) >= MAX_STEP - 1


def _completed(suspect: _Suspect) -> Convention:
    steps = sorted(PATTERNS, key=lambda pattern: _possible_steps(suspect.steps, pattern))
    return replace(suspect.convention, steps=steps)


def _fair_rows(conventions: Iterable[Convention], asked: set[FourCards]) -> Iterator[FourCards]:
    """New rows whose base is alone in its suit, so that nobody is pointed at a card that shows."""
    by_slot = {convention.base_slot: convention for convention in conventions}.values()
    for row in _rows():
        suits = [card.suit for card in row]
        if all(suits.count(suits[each.base_place(row)]) == 1 for each in by_slot) and row not in asked:
            yield row


def _tally(suspects: Iterable[_Suspect], row: FourCards) -> Counter[tuple[str, int]]:
    """How many conventions would give each answer, as the base's suit and a signed step."""
    alike = Counter(_outlook(suspect, row) for suspect in suspects)
    tally: Counter[tuple[str, int]] = Counter()
    for (suit, sign, pattern, table), count in alike.items():
        steps = dict(table)
        tables = factorial(MAX_STEP - len(steps) - (pattern not in steps))
        for step in _possible_steps(steps, pattern):
            tally[suit, step * sign] += count * tables
    return tally


def _outlook(suspect: _Suspect, row: FourCards) -> tuple[str, int, str, tuple[tuple[str, int], ...]]:
    """All that a suspect's answer depends on. Most suspects share theirs, which saves work."""
    base, pattern = base_and_pattern(suspect.convention, row)
    return base.suit, suspect.convention.sign, pattern, tuple(suspect.steps.items())


def _affordable(rows: Iterator[FourCards], suspects: Sequence[_Suspect]) -> list[FourCards]:
    return list(islice(rows, min(_MOST_ROWS, 1 + _EFFORT // len(suspects))))


def _most_telling(suspects: Sequence[_Suspect], asked: set[FourCards]) -> FourCards:
    rows = _affordable(_fair_rows((suspect.convention for suspect in suspects), asked), suspects)
    return min(rows, key=lambda row: sum(share * share for share in _tally(suspects, row).values()))


def _one_slip_away(answers: tuple[Answer, ...]) -> list[_Suspect]:
    """Who the person might really be, if any one of their answers was a slip."""
    rivals = []
    for slip in range(len(answers)):
        suspects = _suspects(answers[:slip])
        for later in answers[slip + 1 :]:
            suspects = _narrow(suspects, later)
        rivals += suspects
    return rivals


def _rows_comparing(ranks: Sequence[int], convention: Convention) -> Iterator[FourCards]:
    """Endless rows whose step depends on how these three ranks compare, with the base alone in its suit."""
    rng = Random(5)
    while True:
        base_suit, *suits = rng.sample(SUITS, 4)
        if convention.order == "rank":  # the ranks must overrule the suits
            suits.sort(key=convention.suits.index, reverse=True)
        else:  # ranks decide only within a suit
            suits = suits[:1] * 3
        rest = rng.sample([Card(rank, suit) for rank, suit in zip(ranks, suits, strict=True)], 3)
        base = Card(rng.randint(3, 9), base_suit)
        rest.insert(convention.base_place([base, *rest]), base)
        yield tuple(rest)


def _hardest_for_a_slip(
    rows: Iterator[FourCards], found: Convention, answers: tuple[Answer, ...]
) -> FourCards:
    rivals = _one_slip_away(answers)

    def rivals_that_agree(row: FourCards) -> int:
        base, pattern = base_and_pattern(found, row)
        return _tally(rivals, row)[base.suit, (found.steps.index(pattern) + 1) * found.sign]

    return min(_affordable(rows, rivals), key=rivals_that_agree)
