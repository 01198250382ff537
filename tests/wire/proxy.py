"""A loopback proxy in front of a test's own PostgreSQL database, to stage network outages."""

import asyncio
from contextlib import suppress
from typing import Self

from sqlalchemy import make_url


class Proxy:
    """Give the bot `url`."""

    def __init__(self, database: str) -> None:
        self._database = make_url(database)
        self._refusing = False
        self._flowing = asyncio.Event()
        self._writers: list[asyncio.StreamWriter] = []

    async def __aenter__(self) -> Self:
        self.mend()
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        port = self._server.sockets[0].getsockname()[1]
        self.url = self._database.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        self.refuse()
        self._flowing.set()

    def refuse(self) -> None:
        """Cut every connection, and each new one."""
        self._refusing = True
        while self._writers:
            self._writers.pop().transport.abort()

    def freeze(self) -> None:
        """Keep connections open, but pass nothing on."""
        self._flowing.clear()

    def mend(self) -> None:
        self._refusing = False
        self._flowing.set()

    async def _relay(self, from_bot: asyncio.StreamReader, to_bot: asyncio.StreamWriter) -> None:
        if self._refusing:
            to_bot.transport.abort()
            return
        from_server, to_server = await asyncio.open_connection(
            self._database.host, self._database.port or 5432
        )
        self._writers += [to_bot, to_server]
        await asyncio.gather(self._pump(from_bot, to_server), self._pump(from_server, to_bot))

    async def _pump(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                await self._flowing.wait()
                writer.write(data)
        writer.close()
