"""What is kept of a person's try at a day's puzzle, and what tries add up to."""

from collections.abc import Mapping
from datetime import UTC, date, datetime
from typing import NamedTuple

DAY = 24 * 3600
RUN = 3  # right in a row, to crack a code
MOST_ROWS = 12  # of a daily puzzle

# A mark for each guess, as it is stored.
HIT, SUIT, MISS = "hsm"


def day_of(time: float) -> int:
    """Whole UTC days since 1970."""
    return int(time // DAY)


def date_of(day: int) -> date:
    return datetime.fromtimestamp(day * DAY, UTC).date()


class Attempt(NamedTuple):
    day: int
    marks: str = ""

    @property
    def cracked(self) -> bool:
        return self.marks.endswith(HIT * RUN)

    @property
    def finished(self) -> bool:
        return self.cracked or len(self.marks) >= MOST_ROWS


class ServerResults(NamedTuple):
    played: int  # people who made a guess
    cracked: int
    rows: int  # used by all who cracked it, together


class Streak(NamedTuple):
    played: int
    cracked: int
    current: int
    longest: int


def streak_of(attempts: Mapping[int, Attempt], today: int) -> Streak:
    """`attempts` is by day. A failed one ends a streak, and so do two days running with none finished.

    One is forgiven, as a person who plays every evening can skip a UTC day by playing a little later.
    """
    run = longest = last = 0
    for day, attempt in sorted(attempts.items()):
        if attempt.cracked:
            run, last = (run + 1 if day - last <= 2 else 1), day
            longest = max(longest, run)
        elif attempt.finished:
            run = 0
    played = sum(bool(attempt.marks) for attempt in attempts.values())
    cracked = sum(attempt.cracked for attempt in attempts.values())
    return Streak(played, cracked, run if today - last <= 2 else 0, longest)
