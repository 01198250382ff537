"""One timed answer, and what a run of them adds up to."""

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
    """Of one person's answers for a trick and role."""

    answers: int
    right: int
    streak: int
    longest_streak: int
    best: float | None
    median: float | None
