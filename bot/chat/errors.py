"""The one place where a failure becomes something to say, and a log line that gives nothing away."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.store import StoreError
from bot.ui.screens import Screen, refusal_screen
from bot.ui.translation import _
from engine import TrickError

log = logging.getLogger("fifthcard")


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
        log.warning("Discord refused a request: HTTP %s, code %s", error.status, error.code)
    else:
        frames = "".join(traceback.format_tb(error.__traceback__))
        log.error("Unexpected %s\n%s", type(error).__name__, frames.rstrip())


@contextmanager
def reported() -> Iterator[None]:
    """For work whose failure is worth a log line and nothing more."""
    try:
        yield
    except Exception as error:
        report(error)
