"""The process: connects, explains a failure to start in one line, and stops without dropping a press."""

import asyncio
import logging
from contextlib import suppress
from random import SystemRandom

import aiohttp
import discord

from bot.chat.client import FifthCard
from bot.chat.errors import log
from bot.chat.signals import stop_request
from bot.settings import DiscordUnreachable, Settings, StartupError
from bot.store import StoreError

PORTAL = "https://discord.com/developers/applications"
GRACE = 8  # Docker kills ten seconds after it asks
# The library would open one for every press of a burst, and run out of files at 256 or 1,024.
_MOST_CONNECTIONS = 200

_BAD_TOKEN = f"Discord refused DISCORD_TOKEN. Reset it under Bot at {PORTAL}, and set the new one."
_CLOSE_CODES = {
    4004: _BAD_TOKEN,
    4010: "Discord refused these shards. Check SHARD_IDS and SHARD_COUNT.",
    4011: "The bot is in too many servers for its shards. Raise SHARD_COUNT, or leave it unset.",
}


def run(settings: Settings) -> None:
    token = settings.discord_token.get_secret_value() if settings.discord_token else ""
    if not token:
        raise StartupError(f"DISCORD_TOKEN is not set. Get one under Bot at {PORTAL}, and put it in .env.")
    if not token.isprintable():  # it could not even be sent
        raise StartupError("DISCORD_TOKEN holds a line break or a hidden character. Paste it again.")
    _start_logging(settings.log_level)
    try:
        asyncio.run(_serve(FifthCard(settings, SystemRandom()), token))
    except discord.LoginFailure:
        raise StartupError(_BAD_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise StartupError(
            f"MESSAGE_CONTENT needs the Message Content Intent. Switch it on under Bot at {PORTAL}, "
            "or set MESSAGE_CONTENT=false."
        ) from None
    except discord.ConnectionClosed as error:
        raise StartupError(
            _CLOSE_CODES.get(error.code, f"Discord closed the gateway ({error.code}).")
        ) from None
    except StoreError as error:
        raise StartupError(str(error)) from None
    except (aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound, OSError) as error:
        raise DiscordUnreachable(
            f"Discord cannot be reached ({type(error).__name__}). Check the network."
        ) from None


def _start_logging(level: str) -> None:
    # At DEBUG the libraries log whole payloads, with tokens and hands, and at INFO they would
    # bury a failure to start. So only our own log goes that low.
    floor = max(logging.WARNING, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=floor, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    log.setLevel(level)


async def _serve(client: FifthCard, token: str) -> None:
    asked_to_stop = stop_request()
    client.http.connector = aiohttp.TCPConnector(limit=0, limit_per_host=_MOST_CONNECTIONS)
    async with client:
        playing = asyncio.create_task(client.start(token))
        playing.add_done_callback(lambda _: asked_to_stop.set())
        await asked_to_stop.wait()
        if playing.done():
            return playing.result()
        log.info("Stopping, after the presses in hand.")
        with suppress(TimeoutError):
            await asyncio.wait_for(client.dispatcher.finish(), GRACE)
        playing.cancel()
        return None
