"""Makes time pass in SimCord, where the clock, the bot's timers and the pages all wait to be told."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import simcord

_TICK = 0.1


@asynccontextmanager
async def in_real_time(env: simcord.Env) -> AsyncIterator[None]:
    """Runs the bot by this machine's clock. SimCord's is set first, or the bot would make up lost months."""
    _set_clock(env)
    await env.start()
    ticking = asyncio.create_task(_keep_time(env))
    try:
        with env.time_context():
            yield
    finally:
        ticking.cancel()
        await env.shutdown()
    env.raise_errors()


def _set_clock(env: simcord.Env) -> None:
    env.backend.advance_clock(max(0, time.time() - env.now().timestamp()))


async def _keep_time(env: simcord.Env) -> None:
    while True:
        await asyncio.sleep(_TICK)
        _set_clock(env)


class LiveChannel:
    """Fires the bot's timers, and shows every window what the bot has done."""

    def __init__(self, preview: simcord.Preview) -> None:
        self._preview = preview
        self._env: simcord.Env = preview.env
        self._lock = asyncio.Lock()
        self._requests_shown = len(self._env.http_requests)

    async def run(self) -> None:
        while True:
            async with self._lock:
                await self._catch_up()
            await asyncio.sleep(_TICK)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """For a window's action, as SimCord refuses to do two things at once. Each page is up to date."""
        async with self._lock:
            await self._catch_up()
            yield

    async def _catch_up(self) -> None:
        with suppress(TimeoutError):  # the bot is still at work, and a later tick shows what comes of it
            await self._env.settle()
            if self._requests_shown != len(self._env.http_requests):
                await self._preview.refresh()
                self._requests_shown = len(self._env.http_requests)
