"""What a failed request to Discord means, and trying again where that can help."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar, TypeVarTuple

import aiohttp
import discord

from bot.chat import errors

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

GONE = (10003, 10008)  # unknown channel, unknown message
UNKNOWN_INTERACTION = 10062
ALREADY_ACKNOWLEDGED = 40060
MISSING_ACCESS = 50001
UPLOADS_LIMITED = 400001
FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)  # a timeout is an OSError

# Seconds for one request, with the library's own retries. Left alone, it would wait five minutes.
REQUEST_TIMEOUT = 4.0
# Between tries of a message that is no board. They are few, as a board may be waiting.
BRIEF_PAUSES = (0.25, 1)


def code_of(error: Exception) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def is_refusal(error: Exception) -> bool:
    """Whether Discord said no, and would again. After any other failure, the request may have worked."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


def may_be_the_picture(error: Exception) -> bool:
    """Discord has been seen to answer an edit of a sound gallery with a bare 400."""
    return isinstance(error, discord.HTTPException) and (
        error.code == UPLOADS_LIMITED or (error.status in (400, 413) and error.code != ALREADY_ACKNOWLEDGED)
    )


async def retrying(
    pauses: Sequence[float], attempt: Callable[[*Arguments], Awaitable[T]], *arguments: *Arguments
) -> T:
    for pause in pauses:
        try:
            return await attempt(*arguments)
        except FAILURES as error:
            if is_refusal(error):
                raise
            errors.report(error)
        await asyncio.sleep(pause)
    return await attempt(*arguments)
