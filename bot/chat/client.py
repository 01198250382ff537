"""The Discord client: turns events into requests, and does the housekeeping."""

import sys
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from random import Random, SystemRandom
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

from bot import pictures
from bot.app.context import Services
from bot.app.conversation.messages import may_answer
from bot.app.photo_queue import PhotoQueue
from bot.app.reader_languages import ReaderLanguages
from bot.app.requests import ChatMessage, Manager, Press, Request, SlashCommand
from bot.app.running.runner import GameRunner
from bot.chat import errors, messages, render, slash, uploads
from bot.chat.delivery import Delivery
from bot.chat.delivery.global_limit import global_limit
from bot.chat.delivery.interaction_responder import InteractionResponder
from bot.chat.delivery.responder import MessageResponder
from bot.chat.dispatcher import CallersResponder, Dispatcher
from bot.chat.errors import log
from bot.chat.jobs import posting
from bot.chat.jobs.backlog import Backlog
from bot.chat.jobs.clock import Clock
from bot.chat.jobs.daily_poster import DailyPoster
from bot.chat.jobs.game_timer import GameTimer
from bot.commands import COMMANDS, meanings
from bot.panels import setup
from bot.settings import Settings
from bot.store import Store
from bot.ui.custom_ids import CustomId
from bot.ui.translation import ENGLISH, language_of, speaking

LEAST_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    read_message_history=True,
)
_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class FifthCard(discord.AutoShardedClient):
    def __init__(self, settings: Settings, rng: Random, everyones_language: str | None = None) -> None:
        """`everyones_language` is for the demo, whose pretend Discord is always in English."""
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot has no use for voice
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=settings.message_content),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=global_limit(),
            shard_count=settings.shard_count or 1,
        )
        self.shard_ids = settings.shard_ids or None
        self._unlaunched: list[Callable[[], Awaitable[None]]] = []
        self._asked_for: set[int] = set()
        self.settings = settings
        self.store = Store(settings.database_url)
        self.clock = Clock()
        self._runner = GameRunner(self.store, rng, on_due=self.clock.wake)
        self._languages = ReaderLanguages(self.store)
        self._services = Services(
            self.store,
            self._runner,
            rng,
            settings,
            self._languages,
            PhotoQueue(partial(uploads.download, self)),
        )
        self._everyones_language = everyones_language
        self._delivery = Delivery(self._runner)
        self.dispatcher = Dispatcher(self._services, self._delivery)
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
        await self.store.servers.load_preferences()
        await self.tree.set_translator(slash.Descriptions())
        pictures.prepare()
        meanings.prepare()

    async def on_ready(self) -> None:
        """Start-up has succeeded. Until now nothing is logged, so that a failure is the only line."""
        if self._sweep.is_running():  # a new session, after one that could not be resumed
            return
        self._sweep.start()
        self.clock.start(
            Backlog(GameTimer(self, self.store.games, self._runner, self._delivery), self.clock).work,
            Backlog(DailyPoster(self, self.store), self.clock).work,
            self._reset_leaderboards,
        )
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
        await self.clock.stop()
        await super().close()
        await self.store.close()

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.type in _PRESSES:
            responder = self._responder(interaction)
            data: Any = interaction.data
            custom_id, text = CustomId.parse(data["custom_id"]), render.submitted_text(data)
            press = Press(
                custom_id, text, responder.source, responder.source_is_ephemeral, uploads.upload_in_form(data)
            )
            await self._dispatch(responder, press)
            if custom_id and custom_id.scope == setup.SCOPE:
                self.clock.wake()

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
        """The library can take the end of an outage for a join, so the database says whether it is one."""
        self.clock.wake()
        if await self.store.memberships.join(self._id, guild.id):
            await posting.greet(self, guild)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.clock.wake()  # its post may have come due during the outage

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.store.memberships.end(self._id, guild.id)

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        errors.report(sys.exception() or RuntimeError())

    def _settings_in(self, guild: int | None) -> Settings:
        """The host's, with whatever this server has chosen for itself."""
        own = self.store.servers.preferences(guild)
        values = {"command_prefix": own.prefix, "table_channels": own.table_channels}
        chosen = {name: value for name, value in values.items() if value is not None}
        return self.settings.model_copy(update=chosen) if chosen else self.settings

    def _responder(self, interaction: discord.Interaction[Any]) -> InteractionResponder:
        responder = InteractionResponder(self._settings_in(interaction.guild_id), interaction)
        responder.caller = replace(
            responder.caller,
            language=self._everyones_language or language_of(interaction.locale.value),
            server_language=self.store.servers.preferences(interaction.guild_id).language,
        )
        if responder.caller.manager and (guild := self.get_guild(interaction.guild_id or 0)):
            responder.caller = Manager(**vars(responder.caller), fault_in=partial(posting.fault_in, guild))
        return responder

    async def _hear(self, message: discord.Message, edited: bool = False) -> None:
        settings = self._settings_in(message.guild.id if message.guild else None)
        request = messages.chat_message(self, settings, message, edited)
        if request and may_answer(self._services.memory, message.channel.id, message.author.id, request):
            responder = MessageResponder(self, settings, message)
            if responder.can_send:
                await self._set_language(responder, request)
                await self._dispatch(responder, request)

    async def _set_language(self, responder: MessageResponder, message: ChatMessage) -> None:
        """Discord tells none with a message."""
        caller = responder.caller
        servers = self.store.servers.preferences(caller.guild).language
        own = self._everyones_language
        if not own:
            with errors.reported():
                own = await self._languages.for_a_message(caller.user, message.said)
        responder.caller = replace(
            caller, language=servers or own or ENGLISH, server_language=servers, own_language=own
        )

    async def _dispatch(self, responder: CallersResponder, request: Request) -> None:
        caller = responder.caller
        if not (isinstance(request, ChatMessage) and caller.guild):
            self._languages.note(caller.user, caller.language)
        with speaking(caller.language):
            await self.dispatcher.handle(responder, request)
        with errors.reported():
            await self._languages.save()

    async def _handle(self, interaction: discord.Interaction[Any], request: Request) -> None:
        await self._dispatch(self._responder(interaction), request)

    async def _on_apps_menu(self, interaction: discord.Interaction[Any], message: discord.Message) -> None:
        settings = self._settings_in(interaction.guild_id)
        await self._handle(interaction, messages.read_message(self, settings, message))

    async def _on_command_error(self, interaction: discord.Interaction[Any], error: Exception) -> None:
        """Reached only when Discord's copy of the commands is not ours."""
        errors.report(error)
        await self._handle(interaction, SlashCommand(None))

    async def _reset_leaderboards(self, now: float) -> None:
        for guild in filter(self.get_guild, await self.store.servers.resets_due()):
            await self.store.standings.reset_leaderboard(guild)
            await self.store.servers.finish_reset(guild)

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
