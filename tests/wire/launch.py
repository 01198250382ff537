"""Run a bot, unchanged, against the stand-in: python -m tests.wire.launch PORT [MODULE:FUNCTION [ARGS]]"""

import ipaddress
import pkgutil
import sys
from functools import partialmethod
from typing import Any

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.state import ConnectionState

GUILD_WAIT = 0.05  # seconds without a new guild before on_ready; discord.py waits 2


def guard(event: str, args: tuple[Any, ...]) -> None:
    """An audit hook that refuses every connection, datagram and look-up that is not for loopback.

    Python resolves a name given straight to `socket.connect` before it calls hooks, so there only the
    connection is stopped. asyncio and aiohttp look names up first, which is caught.
    """
    match event:
        case "socket.connect" | "socket.sendto" | "socket.sendmsg":
            target = args[1]
        case "socket.getaddrinfo" | "socket.gethostbyname" | "socket.gethostbyaddr" | "socket.getnameinfo":
            target = args[0]
        case _:
            return
    host = target[0] if isinstance(target, tuple) else target
    if host is not None and not _is_loopback(host):
        # Not an OSError, which a client would take for a bad network and quietly retry.
        raise RuntimeError(f"{event} to {host!r} refused: only loopback is allowed")


def _is_loopback(host: str | bytes) -> bool:
    name = host.decode(errors="replace") if isinstance(host, bytes) else host
    try:
        return name == "localhost" or ipaddress.ip_address(name).is_loopback
    except ValueError:
        return False


def point_at(port: int) -> None:
    """Send discord.py to the stand-in, without the pauses that only the real Discord needs."""

    async def identify_at_once(*_: object, **__: object) -> None:
        pass

    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    discord.Client.before_identify_hook = identify_at_once
    ConnectionState.__init__ = partialmethod(ConnectionState.__init__, guild_ready_timeout=GUILD_WAIT)


def main() -> None:
    port, *command = sys.argv[1:]
    target, *args = command or ["bot.cli:main"]
    if target == "bot.cli:main" and not args:
        args = ["run"]
    sys.addaudithook(guard)
    point_at(int(port))
    sys.argv = ["fifthcard", *args]
    sys.exit(pkgutil.resolve_name(target)())


if __name__ == "__main__":
    main()
