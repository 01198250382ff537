"""With HEALTH_PORT, tells a supervisor on this machine whether the bot can do its work."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.chat.client import FifthCard
from bot.settings import StartupError
from bot.store import StoreError


@asynccontextmanager
async def serving(client: FifthCard) -> AsyncIterator[None]:
    if (port := client.settings.health_port) is None:
        yield
        return

    async def report(_: web.Request) -> web.Response:
        connected, answers = _is_connected(client), await _database_answers(client)
        discord = "connected" if connected else "NOT connected"
        database = "answers" if answers else "does NOT answer"
        text = f"Discord is {discord}. The database {database}.\n"
        return web.Response(text=text, status=200 if connected and answers else 503)

    application = web.Application()
    application.router.add_get("/health", report)
    runner = web.AppRunner(application, access_log=None)
    await runner.setup()
    try:
        await _listen(runner, port)
        yield
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, port: int) -> None:
    try:
        await web.TCPSite(runner, "127.0.0.1", port).start()
    except OSError:
        raise StartupError(
            f"HEALTH_PORT {port} is in use or not allowed. Stop any other copy of the bot, or choose another."
        ) from None


def _is_connected(client: FifthCard) -> bool:
    return client.is_ready() and not any(shard.is_closed() for shard in client.shards.values())


async def _database_answers(client: FifthCard) -> bool:
    try:
        await client.store.ping()
    except StoreError:
        return False
    return True
