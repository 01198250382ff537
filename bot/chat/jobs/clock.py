"""Runs the jobs that no person asks for, and sleeps until the next is due."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress

import discord
from discord.ext import tasks

from bot.chat import errors

# Does what is due at this Unix time, and returns when it next has work, if it knows of any.
Job = Callable[[float], Awaitable[float | None]]

_SHORTEST_SLEEP = 1
_LONGEST_SLEEP = 3600
RETRY_AFTER = 10
_GRACE = 1


def _now() -> float:
    return discord.utils.utcnow().timestamp()


class Clock:
    """It holds no work of its own: each job finds what is due in the database, so a restart loses none."""

    def __init__(self) -> None:
        self._jobs: tuple[Job, ...] = ()
        self._due = math.inf
        self._working = asyncio.Lock()
        self._aside: set[asyncio.Task[None]] = set()

    def start(self, *jobs: Job) -> None:
        self._jobs = jobs
        self._tick.start()

    async def stop(self) -> None:
        """Work in hand gets a moment to finish."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_GRACE), self._working:
                await asyncio.gather(*self._aside)
        self._tick.cancel()
        for task in self._aside:
            task.cancel()
        await asyncio.gather(*self._aside, return_exceptions=True)

    def run_aside(self, work: Coroutine[None, None, None]) -> None:
        """For what may wait on Discord, which must not keep the clock from its other work."""
        task = asyncio.create_task(work)
        self._aside.add(task)
        task.add_done_callback(self._aside.discard)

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
                due: float | None = now + RETRY_AFTER
                with errors.reported():
                    due = await job(now)
                self.wake(max(math.inf if due is None else due, now + _SHORTEST_SLEEP))
