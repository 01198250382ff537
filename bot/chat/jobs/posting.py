"""Posts that answer no request: where the bot may make one, and its hello on joining a server."""

from secrets import token_hex

import discord

from bot.chat import render
from bot.games.schedule import Fault
from bot.panels import setup
from bot.ui.screens import Screen
from bot.ui.translation import language_of, speaking


def fault_in(guild: discord.Guild, channel: int) -> Fault | None:
    """From the cache, as each refused request counts towards a ban."""
    found = guild.get_channel(channel)
    if found is None:
        return "gone"
    return None if found.permissions_for(guild.me).send_messages else "shut"


async def post(client: discord.Client, channel: int, screen: Screen, nonce: str) -> None:
    """For a few minutes, Discord drops a second message with the same `nonce`."""
    await client.get_partial_messageable(channel).send(**render.as_new(screen, picture=None), nonce=nonce)


async def greet(client: discord.Client, guild: discord.Guild) -> None:
    """In the system channel, or else the first where everyone may talk, or else the first that it may."""
    allowed = [
        channel
        for channel in guild.text_channels
        if not (fault_in(guild, channel.id) or channel.is_news() or channel == guild.rules_channel)
    ]
    allowed.sort(
        key=lambda channel: (
            channel != guild.system_channel,
            not channel.permissions_for(guild.default_role).send_messages,
        )
    )
    if allowed:
        with speaking(language_of(guild.preferred_locale.value)):
            await post(client, allowed[0].id, setup.hello(), nonce=token_hex(8))
