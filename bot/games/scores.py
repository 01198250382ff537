"""One timed answer, and what a run of them adds up to."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple


class Score(NamedTuple):
    person: int
    trick: str
    role: str
    correct: bool
    hinted: bool
    seconds: float
    guild: int | None = None  # on whose leaderboard it counts


class Standing(NamedTuple):
    person: int
    solved: int
    best: float


class Summary(NamedTuple):
    answers: int
    right: int
    streak: int
    longest_streak: int
    best: float | None
    median: float | None


def summarise(scores: Sequence[Score]) -> Summary:
    """Oldest first. A hinted answer counts for accuracy, but adds to no streak and sets no time."""
    streak = longest = 0
    for score in scores:
        streak = streak + (not score.hinted) if score.correct else 0
        longest = max(longest, streak)
    times = [score.seconds for score in scores if score.correct and not score.hinted]
    right = sum(score.correct for score in scores)
    return Summary(
        len(scores), right, streak, longest, min(times, default=None), median(times) if times else None
    )
