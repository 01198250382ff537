"""Answering in a channel, which needs no interaction: on its own, or in reply to a message."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Any, NamedTuple

import discord

from bot.app.requests import Caller
from bot.chat import errors, render
from bot.chat.delivery.retries import REQUEST_TIMEOUT, T, is_refusal, may_be_the_picture
from bot.panels.help import Typing
from bot.settings import Settings
from bot.ui.screens import Screen

IN_DMS = discord.Permissions(
    view_channel=True, send_messages=True, attach_files=True, read_message_history=True
)
_MESSAGES_READ = 100  # one request


class Posted(NamedTuple):
    message: int
    forced_private: bool = False


def is_table_channel(settings: Settings, channel: object) -> bool:
    """Whether bare cards are read here. A table channel's threads count."""
    ids = {getattr(channel, "id", None), getattr(channel, "parent_id", None)}
    return settings.message_content and not ids.isdisjoint(settings.table_channels)


def typing_in(client: discord.Client, settings: Settings, channel: object, guild: int | None) -> Typing:
    prefix = settings.command_prefix if settings.message_content else f"<@{client.user and client.user.id}> "
    return Typing(prefix if guild else "", bare_cards=not guild or is_table_channel(settings, channel))


class Responder:
    """Each method is one try, bounded in time. If Discord refuses a picture, the words go without it."""

    is_private_possible = False
    has_caller = False  # someone asked, and is owed a word if it goes wrong

    def __init__(
        self, client: discord.Client, channel: int, permissions: discord.Permissions, in_thread: bool
    ) -> None:
        self.channel = channel
        self.in_thread = in_thread
        self.in_channel = permissions.view_channel
        self.can_attach = permissions.attach_files
        self._may_send = permissions.send_messages_in_threads if in_thread else permissions.send_messages
        self.told_at: float | None = None  # Discord's time for the last private screen that arrived
        self._may_read = permissions.read_message_history
        self._client = client
        self._reference: discord.MessageReference | None = None
        self._nonces: dict[str, str] = {}  # by a message's text

    @property
    def can_send(self) -> bool:
        return self.in_channel and self._may_send

    def holds(self, message: int | None) -> bool:
        """Whether it has a token that can edit that message."""
        return False

    def can_edit(self, channel: int, message: int | None) -> bool:
        """Of another channel nothing is known, so it is worth a try."""
        return message is not None and (self.in_channel or self.holds(message) or channel != self.channel)

    async def defer(self) -> None:
        """Tell Discord that an interaction was heard, unless it has had its answer."""

    async def send_private(self, screen: Screen, replaces: bool = False) -> None:
        """As privately as this responder allows."""
        await self._or_in_words(screen, lambda: self._send_private(screen, replaces))

    async def post(self, screen: Screen, notify: tuple[int, ...] = ()) -> Posted:
        return await self._or_in_words(screen, lambda: self._post(screen, notify))

    async def edit(self, channel: int, message: int, screen: Screen) -> float:
        """Returns Discord's time for the edit, or 0 if it gave none."""
        edited = await self._or_in_words(screen, lambda: self._edit(channel, message, screen))
        return edited.edited_at.timestamp() if edited and edited.edited_at else 0

    def _blames_picture(self, screen: Screen, error: Exception) -> bool:
        return screen.scene is not None and self.can_attach and may_be_the_picture(error)

    async def _or_in_words(self, screen: Screen, show: Callable[[], Awaitable[T]]) -> T:
        try:
            return await show()
        except discord.HTTPException as error:
            if not self._blames_picture(screen, error):
                raise
            errors.report(error)
        self.can_attach = False
        return await show()

    async def _picture(self, screen: Screen) -> bytes | None:
        return await render.picture(screen) if self.can_attach else None

    async def _send_private(self, screen: Screen, replaces: bool) -> None:
        sent = await self._send(screen, render.as_remark(screen, await self._picture(screen)))
        self.told_at = discord.utils.snowflake_time(sent).timestamp()

    async def _post(self, screen: Screen, notify: tuple[int, ...]) -> Posted:
        return Posted(await self._send(screen, render.as_new(screen, await self._picture(screen), notify)))

    async def _edit(self, channel: int, message: int, screen: Screen) -> discord.Message | None:
        target = self._client.get_partial_messageable(channel).get_partial_message(message)
        picture = await self._picture(screen) if channel == self.channel else None
        async with asyncio.timeout(REQUEST_TIMEOUT):
            return await target.edit(**render.as_edit(screen, picture))

    async def _send(self, screen: Screen, parts: dict[str, Any]) -> int:
        if self._reference:
            parts["reference"] = self._reference
        channel = self._client.get_partial_messageable(self.channel)
        async with asyncio.timeout(REQUEST_TIMEOUT):
            return (await channel.send(**parts, nonce=self._nonce_for(screen))).id

    def _nonce_for(self, screen: Screen) -> str:
        """Discord posts a nonce only once, so a second try cannot double a message whose reply was lost."""
        return self._nonces.setdefault(screen.text, secrets.token_hex(8))

    async def _posts_since(self, since: float) -> list[discord.Message]:
        """The bot's own, among the channel's first and last messages since then, if it may read them."""
        if not (self.in_channel and self._may_read):
            return []
        channel = self._client.get_partial_messageable(self.channel)
        after = datetime.fromtimestamp(since, UTC)
        try:
            async with asyncio.timeout(REQUEST_TIMEOUT):
                read = [each async for each in channel.history(limit=_MESSAGES_READ, after=after)]
                if len(read) == _MESSAGES_READ:  # a post that was late may be at the other end
                    newest = channel.history(limit=_MESSAGES_READ, after=read[-1], oldest_first=False)
                    read += [each async for each in newest]
            return [message for message in read if message.author == self._client.user]
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            errors.report(error)
            return []


class MessageResponder(Responder):
    has_caller = True

    def __init__(self, client: discord.Client, settings: Settings, message: discord.Message) -> None:
        channel, author, guild = message.channel, message.author, message.guild
        permissions = channel.permissions_for(guild.me) if guild else IN_DMS
        super().__init__(client, channel.id, permissions, isinstance(channel, discord.Thread))
        moderator = isinstance(author, discord.Member) and channel.permissions_for(author).manage_messages
        guild_id = guild.id if guild else None
        typing = typing_in(client, settings, channel, guild_id) if self.can_send else None
        self.caller = Caller(
            author.id,
            channel.id,
            guild_id,
            message.created_at.timestamp(),  # even of an edit, which must not answer a later question
            moderator,
            typing,
        )
        if permissions.read_message_history:
            self._reference = message.to_reference(fail_if_not_exists=False)
