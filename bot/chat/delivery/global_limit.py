"""Waits out Discord's global rate limit, in place of the library.

The library would shut a lock on all requests, for the one that met the limit to open. If that one is timed
out or cancelled, the lock stays shut for ever. So that request fails here, before the library sees why, and
its caller tries again as after any passing failure.
"""

import asyncio
from http import HTTPStatus
from time import monotonic

import aiohttp

_LONGEST_WAIT = 3  # seconds, so that a request still gets its try before it is timed out


class GloballyLimited(aiohttp.ClientError):
    pass


def global_limit() -> aiohttp.TraceConfig:
    """For the client's `http_trace`. Interactions are exempt, and no request at start-up is timed out."""
    ends = 0.0

    async def wait(_session: object, _context: object, request: aiohttp.TraceRequestStartParams) -> None:
        if "channels" in request.url.parts and (left := ends - monotonic()) > 0:
            await asyncio.sleep(left)

    async def note(_session: object, _context: object, request: aiohttp.TraceRequestEndParams) -> None:
        nonlocal ends
        response = request.response
        if response.status != HTTPStatus.TOO_MANY_REQUESTS or "channels" not in request.url.parts:
            return
        if response.content_type == "application/json" and (limit := await response.json()).get("global"):
            ends = max(ends, monotonic() + min(limit["retry_after"], _LONGEST_WAIT))
            raise GloballyLimited

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(wait)
    trace.on_request_end.append(note)
    return trace
