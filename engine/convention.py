"""The choices on which an assistant and a magician must agree."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal, NamedTuple

from engine.cards import DECK, SUITS, Card
from engine.errors import N_, TrickError, quote

PATTERNS = ("LMH", "LHM", "MLH", "MHL", "HLM", "HML")
CHOICES: dict[str, tuple[str | int, ...]] = {
    "order": ("rank", "suit"),
    "ace": ("low", "high"),
    "base_slot": (1, 2, 3, 4, "sum"),
    "direction": ("up", "down"),
}
_NO_SUCH_CHOICE = {
    "order": N_("Cards are compared by “rank” or by “suit” first, so “order” cannot be {typed}."),
    "ace": N_("An ace counts “low” or “high”, so “ace” cannot be {typed}."),
    "base_slot": N_(
        "The base lies in place 1, 2, 3 or 4, or goes by “sum”, so “base_slot” cannot be {typed}."
    ),
    "direction": N_("The count goes “up” or “down”, so “direction” cannot be {typed}."),
}
_NOT_THE_SIX = N_("For the steps, give each of the six patterns once, such as “LMH LHM MLH MHL HLM HML”.")

# "Steps" and "1 to 6", which the bot prints before a table.
_HEADING = re.compile(
    r"(?i)\b(?:steps?|pasos?|passos?|pas|schritte?|шаги?)(?![^\W\d])"
    r"|^\W*1 ?(?:-|–|\.\.+|to) ?6\b|\b1 ?(?:-|–|\.\.+|to) ?6(?=\s*[:)])"
)
_PATTERN_OR_NUMBER = re.compile(r"(?P<number>\d{1,9})|[LMH](?:[\W_]*[LMH]){0,2}")


@dataclass(frozen=True)
class Convention:
    """One way to perform the five-card trick. docs/tricks.md explains each setting."""

    order: Literal["rank", "suit"] = "rank"
    suits: str = SUITS
    ace: Literal["low", "high"] = "low"
    base_slot: int | Literal["sum"] = 1
    steps: Sequence[str] = PATTERNS
    direction: Literal["up", "down"] = "up"

    def __post_init__(self) -> None:
        object.__setattr__(self, "steps", tuple(self.steps))
        for setting, choices in CHOICES.items():
            if (value := getattr(self, setting)) not in choices:
                raise TrickError(_NO_SUCH_CHOICE[setting], typed=quote(str(value)))
        if sorted(self.suits) != sorted(SUITS):
            raise TrickError(
                N_("Give the four suits from low to high, such as “CDHS”, not {typed}."),
                typed=quote(self.suits),
            )
        if sorted(self.steps) != sorted(PATTERNS):
            raise TrickError(_NOT_THE_SIX)

    @cached_property
    def weights(self) -> tuple[int, ...]:
        """How high each card counts when comparing, by `Card.index`."""
        return _weights(self.order, "".join(self.suits), self.ace)

    @property
    def sign(self) -> int:
        return 1 if self.direction == "up" else -1

    def base_place(self, row: Sequence[Card]) -> int:
        """Where the base lies among these four, from 0. Their order makes no difference."""
        if isinstance(self.base_slot, int):
            return self.base_slot - 1
        return sum(card.rank for card in row) % 4

    def distance(self, start: Card, end: Card) -> int:
        """Steps round the clock of ranks, the way that this convention counts."""
        return (end.rank - start.rank) * self.sign % 13


@cache
def _weights(order: str, suits: str, ace: str) -> tuple[int, ...]:
    """Shared, as there are only 96 ways to compare cards."""
    lowest = 1 if ace == "low" else 2
    places = [((card.rank - lowest) % 13, suits.index(card.suit)) for card in DECK]
    return tuple(rank * 4 + suit if order == "rank" else suit * 13 + rank for rank, suit in places)


class _Number(NamedTuple):
    value: int
    patterns_before: int
    trails: bool  # its punctuation ties it to the pattern before it


def parse_steps(text: str) -> tuple[str, ...]:
    """The patterns for steps 1 to 6. They are typed in that order, or in any order with their numbers."""
    patterns, numbers = _scan_steps(text)
    if sorted(patterns) != sorted(PATTERNS):
        raise TrickError(_NOT_THE_SIX)
    if _one_for_each(numbers):
        return _by_number(patterns, numbers)
    # Too few numbers, or too many, do no harm if each agrees with the order.
    for number in numbers:
        place = min(6, max(1, number.patterns_before + (not number.trails)))
        if number.value != place:
            raise TrickError(
                N_(
                    "{pattern} is number {place} in your list, but is marked {number}. Give each pattern "
                    "exactly one number, such as “LMH=6”, or give none."
                ),
                pattern=patterns[place - 1],
                place=place,
                number=number.value,
            )
    return tuple(patterns)


def _scan_steps(text: str) -> tuple[list[str], list[_Number]]:
    text = _HEADING.sub("", text)
    for word in re.findall(r"[^\W\d_]+", text):
        if set(word.upper()) - set("LMH"):
            raise TrickError(N_("{typed} is not a pattern of L, M and H, such as “LMH”."), typed=quote(word))
    patterns, numbers = list[str](), list[_Number]()
    for found in _PATTERN_OR_NUMBER.finditer(text.upper()):
        if found["number"]:
            before, after = text[: found.start()].rstrip(" "), text[found.end() :].lstrip(" ")
            trails = before.endswith(tuple("=:>→")) or not re.match(r"[^,;\n\d]*[LMHlmh]", after)
            numbers.append(_Number(int(found[0]), len(patterns), trails))
        else:
            patterns.append(re.sub("[^LMH]", "", found[0]))
    return patterns, numbers


def _one_for_each(numbers: Sequence[_Number]) -> bool:
    """Each is beside its own pattern, or all six are in a line above or below the patterns."""
    places = [number.patterns_before for number in numbers]
    beside = all(place - index in (0, 1) for index, place in enumerate(places))
    return len(places) == 6 and (beside or set(places) in ({0}, {6}))


def _by_number(patterns: Sequence[str], numbers: Sequence[_Number]) -> tuple[str, ...]:
    steps = [number.value for number in numbers]
    is_markdown = steps == [1] * 6 and numbers[0].patterns_before == 0  # which numbers such a list itself
    if is_markdown or steps == list(range(6)):
        return tuple(patterns)
    by_step: dict[int, str] = {}
    for pattern, step in zip(patterns, steps, strict=True):
        if not 1 <= step <= 6:
            raise TrickError(
                N_("Steps run from 1 to 6, so {pattern} cannot be {step}."), pattern=pattern, step=step
            )
        if by_step.setdefault(step, pattern) != pattern:
            raise TrickError(
                N_("{one} and {other} are both step {step}. Use each number from 1 to 6 once."),
                one=by_step[step],
                other=pattern,
                step=step,
            )
    return tuple(by_step[step] for step in sorted(by_step))
