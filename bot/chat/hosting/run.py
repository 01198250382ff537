"""The process: connects, explains a failure to start in one line, and stops without dropping a press."""

import asyncio
import gc
import logging
from random import SystemRandom

import aiohttp
import discord

from bot.chat.client import FifthCard
from bot.chat.errors import log
from bot.chat.hosting import health, identifies
from bot.chat.hosting.login import BAD_TOKEN, NETWORK_ERRORS, PORTAL, token_of, unreachable
from bot.chat.hosting.signals import stop_request
from bot.settings import Settings, StartupError, cautions, database_url
from bot.store import StoreError
from bot.store.engines import run_async

GRACE = 8  # Docker kills ten seconds after it asks
# The library would open one for every press of a burst, and run out of files at 256 or 1,024.
_MOST_CONNECTIONS = 200

_CLOSE_CODES = {
    4004: BAD_TOKEN,
    4010: "Discord refused these shards. Check SHARD_IDS and SHARD_COUNT.",
    4011: "The bot is in too many servers for its shards. Raise SHARD_COUNT, or leave it unset.",
}


def run(settings: Settings) -> None:
    _start_logging(settings.log_level)
    for caution in cautions(settings):  # first, as one may be why the start fails
        log.warning("%s", caution)
    token = token_of(settings)
    collect_garbage_less()
    try:
        run_async(_serve(FifthCard(settings, SystemRandom()), token))
    except discord.LoginFailure:
        raise StartupError(BAD_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise StartupError(_refused_intents(settings)) from None
    except discord.ConnectionClosed as error:
        raise StartupError(
            _CLOSE_CODES.get(error.code, f"Discord closed the gateway ({error.code}).")
        ) from None
    except StoreError as error:
        raise StartupError(str(error)) from None
    except NETWORK_ERRORS as error:
        raise unreachable(error) from None


def _refused_intents(settings: Settings) -> str:
    if settings.message_content:
        return (
            f"MESSAGE_CONTENT needs the Message Content Intent. Switch it on under Bot at {PORTAL}, "
            "or set MESSAGE_CONTENT=false."
        )
    return (
        "Discord refused the bot's intents (4014), though it asked for no privileged one. "
        f"Run `fifthcard check`, and look for a notice on the application at {PORTAL}."
    )


def _start_logging(level: str) -> None:
    # At DEBUG the libraries log whole payloads, with tokens and hands, and at INFO they would
    # bury a failure to start. So only our own log goes that low.
    floor = max(logging.WARNING, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=floor, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    log.setLevel(level)


def collect_garbage_less() -> None:
    """By default, a burst of presses has the collector walk every live object again and again."""
    gc.freeze()
    gc.set_threshold(10_000)


async def _play(client: FifthCard, token: str) -> None:
    await client.login(token)
    async with health.serving(client):
        await identifies.wait_until_affordable(client.http, client.settings.shard_count)
        announcing = asyncio.create_task(_announce_database(client))
        try:
            await client.connect()
        finally:
            announcing.cancel()


async def _announce_database(client: FifthCard) -> None:
    await client.wait_until_ready()  # so that a failure to start is the only line
    name = database_url.describe(database_url.parse(client.settings.database_url))
    log.info("Using %s%s.", name, ", which is new and empty" if client.store.was_new else "")


async def _serve(client: FifthCard, token: str) -> None:
    asked_to_stop = stop_request()
    client.http.connector = aiohttp.TCPConnector(limit=0, limit_per_host=_MOST_CONNECTIONS)
    async with client:
        playing = asyncio.create_task(_play(client, token))
        playing.add_done_callback(lambda _: asked_to_stop.set())
        await asked_to_stop.wait()
        if playing.done():
            return playing.result()
        log.info("Stopping, after the presses in hand.")
        await client.dispatcher.stop(GRACE)
        playing.cancel()
        return None
