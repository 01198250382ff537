"""The token, and what to say when Discord refuses it or cannot be reached."""

import aiohttp
import discord

from bot.settings import DiscordUnreachable, Settings, StartupError

PORTAL = "https://discord.com/developers/applications"
BAD_TOKEN = f"Discord refused DISCORD_TOKEN. Reset it under Bot at {PORTAL}, and set the new one."
NETWORK_ERRORS = (aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound, OSError)


def token_of(settings: Settings) -> str:
    token = settings.discord_token.get_secret_value() if settings.discord_token else ""
    if not token:
        raise StartupError(f"DISCORD_TOKEN is not set. Get one under Bot at {PORTAL}, and put it in .env.")
    # No token looks like this, so the paste is at fault, and a reset would not help.
    if not (token.isprintable() and token.isascii()) or " " in token:
        raise StartupError("DISCORD_TOKEN holds a space, a line break or a stray character. Paste it again.")
    return token


def unreachable(error: Exception) -> DiscordUnreachable:
    return DiscordUnreachable(f"Discord cannot be reached ({type(error).__name__}). Check the network.")
