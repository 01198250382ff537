"""Two adjustments to SimCord. Both use its private parts, which is why its version is pinned."""

import asyncio
import time
from importlib.resources import files
from typing import Any

import simcord
from simcord.preview._server import PreviewServer

_TICK = 0.1


class _FollowingServer(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path == "/app.js":
            response.text += files(__package__).joinpath("follow.js").read_text(encoding="utf-8")
        return response


def following_newest(preview: simcord.Preview, port: int) -> simcord.Preview:
    """The preview stops scrolling before a picture has loaded, which hides the buttons under it."""
    preview._server = _FollowingServer(preview, port)
    return preview


def catch_up(env: simcord.Env) -> None:
    env.backend.advance_clock(max(0, time.time() - env.now().timestamp()))


async def keep_time(env: simcord.Env) -> None:
    """SimCord's clock stands still, but answers are timed and limits must wear off."""
    while True:
        catch_up(env)
        await asyncio.sleep(_TICK)
