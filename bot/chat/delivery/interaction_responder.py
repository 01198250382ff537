"""Answering an interaction: by its token, and by the channel for what is public once the token fails."""

import asyncio
from time import monotonic
from typing import Any

import discord

from bot.app.requests import Caller
from bot.chat import errors, render
from bot.chat.delivery.copies import Resent
from bot.chat.delivery.first_response import FirstResponse, Token
from bot.chat.delivery.responder import IN_DMS, Posted, Responder, typing_in
from bot.chat.delivery.retries import GONE, REQUEST_TIMEOUT, code_of, is_refusal
from bot.chat.errors import TokenLost
from bot.settings import Settings
from bot.ui.screens import Form, Screen
from bot.ui.translation import _

_LIBRARY_RETRIES_AFTER = 1  # second, unseen, when a follow-up meets a 5xx


def _is_in_server(interaction: discord.Interaction[Any]) -> bool:
    """It is not where it is installed to a person's account, whatever its permissions are said to be."""
    return interaction.client.get_guild(interaction.guild_id or 0) is not None


def _is_member(interaction: discord.Interaction[Any]) -> bool:
    channel = interaction.channel
    if isinstance(channel, discord.Thread) and channel.is_private() and channel.me is None:
        return False
    return _is_in_server(interaction)


class InteractionResponder(Responder):
    is_private_possible = True
    has_caller = True

    def __init__(self, settings: Settings, interaction: discord.Interaction[Any]) -> None:
        client, channel, guild = interaction.client, interaction.channel, interaction.guild_id
        self._in_own_dm = interaction.context.dm_channel
        permissions = IN_DMS if self._in_own_dm else interaction.app_permissions
        super().__init__(
            client, interaction.channel_id or 0, permissions, isinstance(channel, discord.Thread)
        )
        self.in_channel &= self._in_own_dm or _is_member(interaction)
        self.caller = Caller(
            interaction.user.id,
            self.channel,
            guild,
            interaction.created_at.timestamp(),
            interaction.permissions.manage_messages,
            typing_in(client, settings, channel, guild) if self.can_send else None,
            manager=interaction.permissions.manage_guild,
            bot_is_member=_is_in_server(interaction),
        )
        source = interaction.message
        self.source = source.id if source else None
        self.source_is_ephemeral = bool(source and source.flags.ephemeral)
        self.first = FirstResponse(interaction)
        self._interaction = interaction
        self.resent: list[Resent] = []
        self._posted: set[int] = set()
        self._in_doubt = False  # a public follow-up may have arrived unheard

    def holds(self, message: int | None) -> bool:
        # A first response that is a new message takes the token away from the one that was pressed.
        is_on_source = self.first.token in (Token.UNUSED, Token.ON_SOURCE)
        return message is not None and (message in self._posted or (message == self.source and is_on_source))

    async def defer(self) -> None:
        await self.first.defer()

    async def open_form(self, form: Form, draft: str) -> None:
        await self.first.open_form(render.as_modal(form, draft))

    @property
    def pressed(self) -> discord.Message | None:
        return self._interaction.message

    async def retire_doubles(self, seen: discord.Message | None = None) -> None:
        """Take the buttons off any second copy of what it posted: this one, or else all that it can find."""
        for message in [seen] if seen else await self._posts_since(self.caller.now):
            for post in self.resent:
                if post.is_doubled_by(message):
                    self._posted.add(message.id)
                    await self.edit(self.channel, message.id, post.screen.retired(keep_lasting=False))

    async def send_private(self, screen: Screen, replaces: bool = False) -> None:
        await super().send_private(screen, replaces)
        self.told_at = self.caller.now

    async def _send_private(self, screen: Screen, replaces: bool) -> None:
        may_replace = self.source_is_ephemeral or self._in_own_dm
        if replaces and may_replace and self.source and self.holds(self.source):
            await self._edit(self.channel, self.source, screen)
            return
        picture = await self._picture(screen)
        if await self.first.send(render.as_remark(screen, picture) | {"ephemeral": True}):
            return
        if self.first.token is Token.THINKING:
            await self._replace_placeholder(screen, picture)
        elif self.first.token is Token.LOST and self._in_own_dm and (replaces or not self.source):
            # What a press opens, such as My hand, is not posted: it would stay for a friend to see.
            await super()._send_private(screen, replaces)
        else:
            await self._follow_up(render.as_remark(screen, picture) | {"ephemeral": True})

    async def _post(self, screen: Screen, notify: tuple[int, ...]) -> Posted:
        try:
            posted = await self._post_by_token(screen, notify)
        except (TokenLost, discord.HTTPException) as error:
            self._fall_back_or_raise(screen, error, self.can_send)
            posted = await super()._post(screen, notify)
        else:
            self._posted.add(posted.message)
        if self._in_doubt and screen.buttons:
            self.resent.append(Resent(self._interaction.id, posted.message, screen))
        return posted

    async def _edit(self, channel: int, message: int, screen: Screen) -> discord.Message | None:
        if self.holds(message):
            try:
                return await self._edit_by_token(message, screen)
            except (TokenLost, discord.HTTPException) as error:
                is_private = message == self.source and self.source_is_ephemeral
                self._fall_back_or_raise(screen, error, self.in_channel and not is_private)
        await self.defer()  # the channel's rate limit may hold the edit for longer than a press can wait
        return await super()._edit(channel, message, screen)

    def _fall_back_or_raise(self, screen: Screen, error: Exception, can_use_channel: bool) -> None:
        if isinstance(error, TokenLost) and can_use_channel:
            return
        is_about_the_message = code_of(error) in GONE or self._blames_picture(screen, error)
        if is_about_the_message or not (can_use_channel and is_refusal(error)):
            raise error
        errors.report(error)

    async def _post_by_token(self, screen: Screen, notify: tuple[int, ...]) -> Posted:
        picture = await self._picture(screen)
        if await self.first.send(render.as_new(screen, picture, notify)):
            if (callback := self.first.callback) and callback.message_id:
                return Posted(callback.message_id, callback.is_ephemeral())
            async with asyncio.timeout(REQUEST_TIMEOUT):
                message: discord.Message = await self._interaction.original_response()
        else:
            if self.first.token is Token.THINKING:  # or the post would take its place, and be private
                await self._replace_placeholder(Screen(_("Here it comes.")), None)
            was_in_doubt, self._in_doubt, began = self._in_doubt, True, monotonic()
            message = await self._follow_up(render.as_new(screen, picture, notify))
            self._in_doubt = was_in_doubt or monotonic() - began > _LIBRARY_RETRIES_AFTER
        return Posted(message.id, message.flags.ephemeral)

    async def _edit_by_token(self, message: int, screen: Screen) -> discord.Message | None:
        picture = await self._picture(screen)
        if message in self._posted:
            async with asyncio.timeout(REQUEST_TIMEOUT):
                return await self._interaction.followup.edit_message(
                    message, **render.as_edit(screen, picture)
                )
        if await self.first.edit(render.as_edit(screen, picture)):
            edited = self.first.callback and self.first.callback.resource
            return edited if isinstance(edited, discord.Message) else None
        return await self._edit_original(screen, picture)

    async def _replace_placeholder(self, screen: Screen, picture: bytes | None) -> None:
        await self._edit_original(screen, picture)
        self.first.token = Token.ANSWERED

    async def _edit_original(self, screen: Screen, picture: bytes | None) -> discord.Message:
        if self.first.token is Token.LOST:
            raise TokenLost
        async with asyncio.timeout(REQUEST_TIMEOUT):
            return await self._interaction.edit_original_response(**render.as_edit(screen, picture))

    async def _follow_up(self, parts: dict[str, Any]) -> discord.Message:
        if self.first.token is Token.LOST:
            raise TokenLost
        # A follow-up takes no nonce, so a board that is given up on too soon would appear twice.
        async with asyncio.timeout(REQUEST_TIMEOUT if parts.get("ephemeral") else 2 * REQUEST_TIMEOUT):
            return await self._interaction.followup.send(**parts, wait=True)
