"""A running total of one person's scores for a trick and role: a row of `tallies`."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.games.scores import Summary


class Key(NamedTuple):
    person: int
    trick: str
    role: str


@dataclass
class Tally:
    person: int
    trick: str
    role: str
    answers: int = 0
    right: int = 0
    streak: int = 0
    longest_streak: int = 0
    timed: int = 0  # how many answers set a time
    best: float | None = None
    median: float | None = None  # cleared by a new time, and found again when it is next read
    # A time near the median, and how many are faster and how many tied. The median is sought from here.
    pivot: float = 0.0
    faster: int = 0
    tied: int = 0
    recounted_to: int | None = None  # after scores were deleted, the id that counting afresh has reached

    @property
    def key(self) -> Key:
        return Key(self.person, self.trick, self.role)

    @property
    def settled(self) -> bool:
        return self.recounted_to is None and (self.median is not None or not self.timed)

    def count(self, correct: bool, hinted: bool, seconds: float) -> None:
        """Oldest first. A hinted answer counts for accuracy, but adds to no streak and sets no time."""
        self.answers += 1
        self.right += correct
        if not correct:
            self.streak = 0
        elif not hinted:
            self.streak += 1
            self.longest_streak = max(self.longest_streak, self.streak)
            self.timed += 1
            self.best = seconds if self.best is None else min(self.best, seconds)
            self.median = None
            self.faster += seconds < self.pivot
            self.tied += seconds == self.pivot

    def summary(self) -> Summary:
        return Summary(self.answers, self.right, self.streak, self.longest_streak, self.best, self.median)
