"""Runs the jobs that no person asks for, and sleeps until the next is due."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord.ext import tasks

from bot.chat import errors

# Does what is due at this Unix time, and returns when it next has work, if it knows of any.
Job = Callable[[float], Awaitable[float | None]]

_SHORTEST_SLEEP = 1
_LONGEST_SLEEP = 3600
_RETRY_AFTER = 60
_GRACE = 1


def _now() -> float:
    return discord.utils.utcnow().timestamp()


class Clock:
    """It holds no work of its own: each job finds what is due in the database, so a restart loses none."""

    def __init__(self) -> None:
        self._jobs: tuple[Job, ...] = ()
        self._due = math.inf
        self._working = asyncio.Lock()

    def start(self, *jobs: Job) -> None:
        self._jobs = jobs
        self._tick.start()

    async def stop(self) -> None:
        """Work in hand gets a moment to finish."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_GRACE), self._working:
                pass
        self._tick.cancel()

    def wake(self, at: float = 0) -> None:
        """Run the jobs no later than this, or at once. Call it after storing a new due time."""
        self._due = min(self._due, at)
        if planned := self._tick.next_iteration:
            # The library counts an interval from when the last run was planned.
            last = planned.timestamp() - (self._tick.seconds or 0)
            self._tick.change_interval(seconds=max(0, self._due - last))

    @tasks.loop(seconds=_LONGEST_SLEEP)
    async def _tick(self) -> None:
        async with self._working:
            self._due = _now() + _LONGEST_SLEEP
            for job in self._jobs:
                now = _now()
                due: float | None = now + _RETRY_AFTER
                with errors.reported():
                    due = await job(now)
                self.wake(max(math.inf if due is None else due, now + _SHORTEST_SLEEP))
