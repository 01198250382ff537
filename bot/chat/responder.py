"""One interaction or one message, and the ways that each can be answered."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any

import discord

from bot.app.requests import Caller
from bot.chat import render
from bot.panels.help import Typing
from bot.settings import Settings
from bot.ui.screens import Form, Screen

_IN_DMS = discord.Permissions(
    view_channel=True, send_messages=True, attach_files=True, read_message_history=True
)


def is_table_channel(settings: Settings, channel: object) -> bool:
    """Whether bare cards are read here. A table channel's threads count."""
    ids = {getattr(channel, "id", None), getattr(channel, "parent_id", None)}
    return settings.message_content and not ids.isdisjoint(settings.table_channels)


def _pinging(users: tuple[int, ...]) -> discord.AllowedMentions:
    people = [discord.Object(user) for user in users]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=people or False)


class Responder(ABC):
    caller: Caller
    can_attach: bool
    is_private_possible: bool

    def __init__(
        self,
        client: discord.Client,
        settings: Settings,
        channel: object,
        permissions: discord.Permissions | None,
    ) -> None:
        """`permissions` is None where the bot is no member, as when it is installed to a person's account."""
        self._client = client
        self.in_channel = bool(permissions and permissions.view_channel)
        in_thread = isinstance(channel, discord.Thread)
        self.can_send = (
            permissions is not None
            and self.in_channel
            and (permissions.send_messages_in_threads if in_thread else permissions.send_messages)
        )
        self._in_table_channel = is_table_channel(settings, channel)
        self._prefix = (
            settings.command_prefix if settings.message_content else f"<@{client.user and client.user.id}> "
        )

    def _caller(self, user: int, channel: int, guild: int | None, event: int, moderator: bool) -> Caller:
        typing = Typing(self._prefix if guild else "", bare_cards=self._in_table_channel or not guild)
        now = discord.utils.snowflake_time(event).timestamp()
        return Caller(user, channel, guild, now, moderator, typing if self.can_send else None)

    def pressed(self, message: int | None) -> bool:
        """Whether this responder is a press on that message, and so can edit it with its own token."""
        return False

    def can_edit(self, channel: int, message: int | None) -> bool:
        """Of another channel nothing is known, so it is worth a try."""
        return message is not None and (
            self.in_channel or self.pressed(message) or channel != self.caller.channel
        )

    async def defer(self) -> None:  # noqa: B027
        """Tell Discord that a press was heard, unless it has had its answer."""

    @abstractmethod
    async def send_private(self, screen: Screen, replaces: bool = False) -> None:
        """As privately as this responder allows."""

    @abstractmethod
    async def post(self, screen: Screen, notify: tuple[int, ...] = ()) -> int: ...

    async def edit(self, channel: int, message: int, screen: Screen) -> None:
        target = self._client.get_partial_messageable(channel).get_partial_message(message)
        await target.edit(**render.as_edit(screen, self.can_attach and channel == self.caller.channel))


class MessageResponder(Responder):
    is_private_possible = False

    def __init__(self, client: discord.Client, settings: Settings, message: discord.Message) -> None:
        guild = message.guild
        permissions = message.channel.permissions_for(guild.me) if guild else _IN_DMS
        super().__init__(client, settings, message.channel, permissions)
        author = message.author
        moderator = (
            isinstance(author, discord.Member) and message.channel.permissions_for(author).manage_messages
        )
        self.caller = self._caller(
            author.id, message.channel.id, guild.id if guild else None, message.id, moderator
        )
        self.can_attach = permissions.attach_files
        self._message = message
        self._can_reply = permissions.read_message_history

    async def send_private(self, screen: Screen, replaces: bool = False) -> None:
        await self._send(render.as_remark(screen, self.can_attach))

    async def post(self, screen: Screen, notify: tuple[int, ...] = ()) -> int:
        return await self._send(render.as_new(screen, self.can_attach), notify)

    async def _send(self, parts: dict[str, Any], notify: tuple[int, ...] = ()) -> int:
        if self._can_reply:
            parts["reference"] = self._message.to_reference(fail_if_not_exists=False)
        return (await self._message.channel.send(**parts, allowed_mentions=_pinging(notify))).id


class InteractionResponder(Responder):
    is_private_possible = True

    def __init__(self, settings: Settings, interaction: discord.Interaction[Any]) -> None:
        client, guild, source = interaction.client, interaction.guild_id, interaction.message
        in_own_dm = interaction.context.dm_channel
        is_member = guild is not None and client.get_guild(guild) is not None
        permissions = _IN_DMS if in_own_dm else interaction.app_permissions
        super().__init__(
            client, settings, interaction.channel, permissions if is_member or in_own_dm else None
        )
        moderator = interaction.permissions.manage_messages
        self.caller = self._caller(
            interaction.user.id, interaction.channel_id or 0, guild, interaction.id, moderator
        )
        self.caller = replace(
            self.caller, manager=interaction.permissions.manage_guild, bot_is_member=is_member
        )
        self.can_attach = permissions.attach_files
        self.source = source.id if source else None
        self.source_is_ephemeral = bool(source and source.flags.ephemeral)
        self._may_replace = source is not None and (self.source_is_ephemeral or in_own_dm)
        self._interaction = interaction
        self._response = interaction.response

    def pressed(self, message: int | None) -> bool:
        # A first response that is a new message takes the token with it.
        made_a_message = self._response.type is discord.InteractionResponseType.channel_message
        return message is not None and message == self.source and not made_a_message

    async def defer(self) -> None:
        if self.source and not self._response.is_done():
            await self._response.defer()

    async def open_form(self, form: Form, draft: str) -> None:
        await self._response.send_modal(render.as_modal(form, draft))

    async def send_private(self, screen: Screen, replaces: bool = False) -> None:
        if replaces and self._may_replace and self.source:
            await self.edit(self.caller.channel, self.source, screen)
        else:
            await self._send(**render.as_remark(screen, self.can_attach), ephemeral=True)

    async def post(self, screen: Screen, notify: tuple[int, ...] = ()) -> int:
        return await self._send(**render.as_new(screen, self.can_attach), allowed_mentions=_pinging(notify))

    async def edit(self, channel: int, message: int, screen: Screen) -> None:
        if not self.pressed(message):
            await super().edit(channel, message, screen)
        elif self._response.is_done():
            await self._interaction.edit_original_response(**render.as_edit(screen, self.can_attach))
        else:
            await self._response.edit_message(**render.as_edit(screen, self.can_attach))

    async def _send(self, **parts: Any) -> int:
        if self._response.is_done():
            return (await self._interaction.followup.send(**parts, wait=True)).id
        return (await self._response.send_message(**parts)).message_id or 0
