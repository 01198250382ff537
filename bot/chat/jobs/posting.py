"""Posts that answer no request: where the bot may make one, and its hello on joining a server."""

import discord

from bot.chat.delivery.copies import is_copy
from bot.chat.delivery.responder import IN_DMS, Posted, Responder
from bot.chat.delivery.retries import BRIEF_PAUSES, retrying
from bot.games.schedule import Fault
from bot.panels import setup
from bot.ui.screens import Screen
from bot.ui.translation import language_of, speaking

Channel = discord.abc.GuildChannel | discord.Thread | discord.PartialMessageable  # the last is a DM

_NONCE_LASTS = 60  # Discord promises "a few minutes"


def fault_in(guild: discord.Guild, channel: int) -> Fault | None:
    """From the cache, as each refused request counts towards a ban."""
    found = guild.get_channel(channel)
    if found is None:
        return "gone"
    return None if found.permissions_for(guild.me).send_messages else "shut"


class OwedPost(Responder):
    """A post that an earlier try, by any process, may already have made at some time `since`."""

    def __init__(self, client: discord.Client, channel: Channel, nonce: str, since: float) -> None:
        permissions = channel.permissions_for(channel.guild.me) if channel.guild else IN_DMS
        super().__init__(client, channel.id, permissions, isinstance(channel, discord.Thread))
        self.nonce = nonce
        self._since = since

    def _nonce_for(self, screen: Screen) -> str:
        return self.nonce

    async def _post(self, screen: Screen, notify: tuple[int, ...]) -> Posted:
        if discord.utils.utcnow().timestamp() > self._since + _NONCE_LASTS:
            for message in await self._posts_since(self._since):
                if is_copy(message, screen):
                    return Posted(message.id)
        return await super()._post(screen, notify)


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
            hello = setup.hello()
        responder = Responder(client, allowed[0].id, allowed[0].permissions_for(guild.me), in_thread=False)
        await retrying(BRIEF_PAUSES, responder.post, hello)
