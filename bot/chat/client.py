"""The Discord client: turns events into requests, and does the housekeeping."""

import sys
from collections.abc import Awaitable, Callable
from functools import partial
from random import Random, SystemRandom
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

from bot import pictures
from bot.app.requests import Press, Request, SlashCommand
from bot.app.router import Router
from bot.app.runner import GameRunner
from bot.chat import errors, messages, render, slash
from bot.chat.dispatcher import Dispatcher
from bot.chat.errors import log
from bot.chat.interaction_responder import InteractionResponder
from bot.chat.responder import MessageResponder
from bot.commands import COMMANDS
from bot.settings import Settings
from bot.store import Store
from bot.ui.custom_ids import CustomId

LEAST_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    read_message_history=True,
)
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class FifthCard(discord.AutoShardedClient):
    def __init__(self, settings: Settings, rng: Random) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot has no use for voice
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=settings.message_content),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=settings.shard_count or 1,
        )
        self.shard_ids = settings.shard_ids or None
        self._unlaunched: list[Callable[[], Awaitable[None]]] = []
        self._asked_for: set[int] = set()
        self.settings = settings
        self.store = Store(settings.database_url)
        self._runner = GameRunner(self.store, rng)
        self._router = Router(self.store, self._runner, rng, settings.privacy_url)
        self.dispatcher = Dispatcher(self._router, self._runner)
        self.tree = app_commands.CommandTree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        )
        self.tree.error(self._on_command_error)
        for command in COMMANDS.values():
            self.tree.add_command(slash.slash_command(command, self._handle))
        self.tree.add_command(
            app_commands.ContextMenu(name="Name the fifth card", callback=self._on_apps_menu)
        )

    @property
    def _id(self) -> int:
        return self.application_id or 0

    async def setup_hook(self) -> None:
        await self.store.open()
        pictures.prepare()

    async def on_ready(self) -> None:
        """Start-up has succeeded. Until now nothing is logged, so that a failure is the only line."""
        if self._sweep.is_running():  # a new session, after one that could not be resumed
            return
        self._sweep.start()
        # Commands are global, so one process of several registers them.
        if 0 in (self.shard_ids or [0]):
            self._register_commands.start()
        log.info("Ready. Invite me: %s", discord.utils.oauth_url(self._id, permissions=LEAST_PERMISSIONS))
        if self.settings.table_channels and not self.settings.message_content:
            log.warning("TABLE_CHANNELS does nothing until MESSAGE_CONTENT is true.")

    async def connect(self, *, reconnect: bool = True) -> None:
        self.shard_count = self.settings.shard_count  # type: ignore[assignment]  # None asks Discord how many
        await super().connect(reconnect=reconnect)

    async def launch_shard(self, gateway: Any, shard_id: int, *, initial: bool = False) -> None:
        """The others wait until the first is let in. The library would spend an identify on each refusal."""
        launch = partial(super().launch_shard, gateway, shard_id, initial=initial)
        is_retry = shard_id in self._asked_for
        self._asked_for.add(shard_id)
        if initial or is_retry:
            await launch()
        else:
            self._unlaunched.append(launch)

    async def on_shard_connect(self, shard: int) -> None:
        launches, self._unlaunched = self._unlaunched, []
        for launch in launches:
            await launch()

    async def close(self) -> None:
        self._sweep.cancel()
        self._register_commands.cancel()
        await super().close()
        await self.store.close()

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.type in _PRESSES:
            responder = InteractionResponder(self.settings, interaction)
            data: Any = interaction.data
            custom_id, text = CustomId.parse(data["custom_id"]), render.submitted_text(data)
            press = Press(custom_id, text, responder.source, responder.source_is_ephemeral)
            await self.dispatcher.handle(responder, press)

    async def on_message(self, message: discord.Message) -> None:
        await self._hear(message)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        await self._hear(event.message, edited=True)

    async def on_shard_ready(self, shard: int) -> None:
        """Catch up on the servers that added or removed the bot while it was offline."""
        memberships = self.store.memberships
        known = await memberships.on_shard(self._id, shard, self.shard_count)
        # A server in an outage is still listed, as unavailable.
        listed = {guild.id for guild in self.guilds if guild.shard_id == shard}
        await memberships.begin(self._id, listed - known)
        for guild in known:
            if self.get_guild(guild) is None:
                await memberships.end(self._id, guild)

    async def on_shard_resumed(self, shard: int) -> None:
        log.info("Shard %s lost its connection and resumed.", shard)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.store.memberships.begin(self._id, [guild.id])

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.store.memberships.end(self._id, guild.id)

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        errors.report(sys.exception() or RuntimeError())

    async def _hear(self, message: discord.Message, edited: bool = False) -> None:
        request = messages.chat_message(self, self.settings, message, edited)
        if request and self._router.conversation.may_answer(request):
            responder = MessageResponder(self, self.settings, message)
            if responder.can_send:
                await self.dispatcher.handle(responder, request)

    async def _handle(self, interaction: discord.Interaction[Any], request: Request) -> None:
        await self.dispatcher.handle(InteractionResponder(self.settings, interaction), request)

    async def _on_apps_menu(self, interaction: discord.Interaction[Any], message: discord.Message) -> None:
        await self._handle(interaction, messages.read_message(self, self.settings, message))

    async def _on_command_error(self, interaction: discord.Interaction[Any], error: Exception) -> None:
        """Reached only when Discord's copy of the commands is not ours."""
        errors.report(error)
        await self._handle(interaction, SlashCommand(None))

    @tasks.loop(hours=6)
    async def _sweep(self) -> None:
        with errors.reported():
            await self._runner.sweep(discord.utils.utcnow().timestamp())

    @tasks.loop(minutes=5)
    async def _register_commands(self) -> None:
        try:
            await self.tree.sync()
        except Exception as error:
            errors.report(error)
            log.warning(
                "Could not register the commands. Playing on, and trying again in 5 minutes. "
                "If this lasts, tick both Guild Install and User Install in the developer portal."
            )
        else:
            self._register_commands.stop()


def create_bot(settings: Settings, rng: Random | None = None) -> discord.Client:
    """The bot, not yet connected. `rng` deals the cards; leave it out anywhere but in a test."""
    return FifthCard(settings, rng or SystemRandom())
