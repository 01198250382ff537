"""Works through the posts that the clock owes, a few a second, so that presses keep most of the allowance.

A debt is a due time in the database, cleared only once Discord has the post. So a failure, a stop or a crash
leaves it owed, and `OwedPost` keeps the next try from doubling it.
"""

from collections import deque
from typing import Protocol

from bot.chat import errors
from bot.chat.jobs.clock import RETRY_AFTER, Clock

_MOST_IN_HAND = 20  # or all that a rate limit had held back would go at once


class Debts(Protocol):
    """Of one kind, each known by the id of its server or game."""

    @property
    def per_second(self) -> float: ...

    async def due(self, now: float) -> list[int]:
        """Those that this process can pay, the oldest first."""

    async def next_due(self, now: float) -> float | None: ...

    async def pay(self, debt: int, now: float) -> None:
        """Unless it has been paid meanwhile."""


class Backlog:
    def __init__(self, debts: Debts, clock: Clock) -> None:
        self._debts = debts
        self._clock = clock
        self._waiting: deque[int] = deque()
        self._in_hand: set[int] = set()
        self._retry_at: dict[int, float] = {}
        self._rests_until = 0.0

    async def work(self, now: float) -> float | None:
        """A job for the clock."""
        if now < self._rests_until:
            return self._rests_until
        self._retry_at = {
            debt: at for debt, at in self._retry_at.items() if now < at or debt in self._in_hand
        }
        if not self._waiting:
            self._waiting.extend(debt for debt in await self._debts.due(now) if debt not in self._retry_at)
        if not self._waiting:
            return min(
                filter(None, (await self._debts.next_due(now), *self._retry_at.values())), default=None
            )
        rate = self._debts.per_second
        for _ in range(min(len(self._waiting), max(1, int(rate)), _MOST_IN_HAND - len(self._in_hand))):
            debt = self._waiting.popleft()
            self._in_hand.add(debt)
            self._retry_at[debt] = now + RETRY_AFTER
            self._clock.run_aside(self._pay(debt, now))
        self._rests_until = now + max(1, 1 / rate)
        return self._rests_until

    async def _pay(self, debt: int, now: float) -> None:
        try:
            with errors.reported():
                await self._debts.pay(debt, now)
        finally:
            self._in_hand.remove(debt)
