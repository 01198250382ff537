"""Ctrl-C and SIGTERM, as something to await."""

import asyncio
import signal

_STOPS = (signal.SIGINT, signal.SIGTERM)


def stop_request() -> asyncio.Event:
    requested, loop = asyncio.Event(), asyncio.get_running_loop()

    def request(*_: object) -> None:
        # A launcher such as uv passes on its own copy of the signal, which would spoil a clean exit.
        for stop in _STOPS:
            signal.signal(stop, signal.SIG_IGN)
        loop.call_soon_threadsafe(requested.set)

    for stop in _STOPS:
        signal.signal(stop, request)
    return requested
