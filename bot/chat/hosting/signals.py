"""Ctrl-C and SIGTERM, as something to await."""

import asyncio
import signal
import socket

_STOPS = (signal.SIGINT, signal.SIGTERM)


def stop_request() -> asyncio.Event:
    requested, loop = asyncio.Event(), asyncio.get_running_loop()

    def request(*_: object) -> None:
        # A launcher such as uv passes on its own copy of the signal, which would spoil a clean exit.
        for stop in _STOPS:
            signal.signal(stop, signal.SIG_IGN)
        loop.call_soon_threadsafe(requested.set)

    # On Windows a signal does not wake a selector loop, but the byte that Python writes for it does.
    bell, ringer = socket.socketpair()
    ringer.setblocking(False)
    signal.set_wakeup_fd(ringer.detach())
    loop.add_reader(bell, bell.recv, 1)
    for stop in _STOPS:
        signal.signal(stop, request)
    return requested
