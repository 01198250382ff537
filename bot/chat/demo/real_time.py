"""Makes time pass in SimCord, whose clock stands still and whose timers fire only when it is asked."""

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


async def fire_timers(env: simcord.Env, turn: asyncio.Lock) -> None:
    """SimCord refuses to do two things at once, so this takes its `turn` with the windows."""
    while True:
        await asyncio.sleep(_TICK)
        async with turn:
            with suppress(TimeoutError):  # the bot is still at work, and goes on with it
                await env.settle()
