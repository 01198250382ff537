"""One timed answer, and what a run of them adds up to."""

from typing import NamedTuple

from bot.games.attempts import Attempt

ALL_TIME = 0  # in place of a week

_DAY = 24 * 3600


def week_of(time: float) -> int:
    """Weeks run from Monday, UTC. Unix time began on a Thursday, so a time of 0 gives `ALL_TIME`."""
    return int((time + 3 * _DAY) // (7 * _DAY))


class Score(NamedTuple):
    person: int
    trick: str
    role: str
    correct: bool
    hinted: bool
    seconds: float
    guild: int | None = None  # the server that it is deleted with
    at: float = 0  # Unix time; without one, it is in no week
    ranked: bool = True  # whether it counts on that server's leaderboard


Result = Score | Attempt  # what outlives its game


class Standing(NamedTuple):
    person: int
    solved: int
    best: float


class Place(NamedTuple):
    number: int | None  # from 1; None if it is too far down to count
    standing: Standing


class Summary(NamedTuple):
    """Of one person's answers for a trick and role."""

    answers: int
    right: int
    streak: int
    longest_streak: int
    best: float | None
    median: float | None
