"""Fifth Card, the Discord bot. Exports are lazy, so that the terminal tricks never import discord.py."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.chat.client import create_bot
    from bot.settings import Settings

__all__ = ["Settings", "create_bot"]

_HOMES = {"Settings": "bot.settings", "create_bot": "bot.chat.client"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'bot' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
