"""The one place where a failure becomes something to say, and a log line that gives nothing away."""

import logging
import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.store import StoreError
from bot.ui.screens import Screen, refusal_screen
from bot.ui.translation import _
from engine import TrickError

log = logging.getLogger("fifthcard")

# Any other part of a route is an id or a token.
_ROUTE_WORDS = frozenset(
    ("applications", "callback", "channels", "commands", "interactions", "messages", "webhooks", "@original")
)
_FIELD = re.compile(r"^In ([a-z_][a-z_.\d]*): ", re.MULTILINE)


class TokenLost(Exception):
    """An interaction can no longer be answered. The cause has been logged."""


def screen_for(error: Exception) -> Screen:
    if isinstance(error, TrickError):
        return refusal_screen(error)
    report(error)
    return Screen(_("Sorry, I fumbled that one. Please try again in a moment."))


def report(error: BaseException) -> None:
    """An exception's text can hold a hidden card or a token, so only what is known to be safe is logged."""
    if isinstance(error, StoreError):
        log.error("%s", error)
    elif isinstance(error, discord.HTTPException):
        log.warning("Discord refused a request: %s", _refusal(error))
    elif isinstance(error, aiohttp.ClientError | ConnectionError | TimeoutError):
        log.warning("Discord did not answer a request: %s", type(error).__name__)
    elif not isinstance(error, TokenLost):
        frames = "".join(traceback.format_tb(error.__traceback__))
        log.error("Unexpected %s\n%s", type(error).__name__, frames.rstrip())


def _refusal(error: discord.HTTPException) -> str:
    """Such as: PATCH /channels/*/messages/*, HTTP 400, code 50035, field components.0.content"""
    facts = [
        f"HTTP {error.status}",
        f"code {error.code}",
        *(f"field {at}" for at in _FIELD.findall(error.text)),
    ]
    if isinstance(response := error.response, aiohttp.ClientResponse):
        parts = response.url.parts[3:]  # after /api/v10
        route = "/".join(part if part in _ROUTE_WORDS else "*" for part in parts)
        facts.insert(0, f"{response.method} /{route}")
    return ", ".join(facts)


@contextmanager
def reported() -> Iterator[None]:
    """For work whose failure is worth a log line and nothing more."""
    try:
        yield
    except Exception as error:
        report(error)
