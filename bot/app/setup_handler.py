"""What /setup and each press on its panel do. Every one checks who asks."""

from collections.abc import Callable
from dataclasses import dataclass

from bot import commands
from bot.app.requests import Caller
from bot.app.responses import Response
from bot.games.schedule import Fault
from bot.panels import setup
from bot.settings import Settings
from bot.store import Store
from bot.ui.custom_ids import Action
from bot.ui.screens import Refusal, Screen, refusal_screen
from bot.ui.translation import LANGUAGES, _


@dataclass(frozen=True, kw_only=True)
class Manager(Caller):
    """A caller who has Manage Server, in a server that the bot has joined."""

    guild: int
    fault_in: Callable[[int], Fault | None]  # why the bot cannot post in one of its channels


def _manager(caller: Caller) -> Manager:
    if not caller.bot_is_member:
        raise Refusal(_("Setup is for a server that I have joined. Add me to yours, and ask me there."))
    if not isinstance(caller, Manager):
        raise Refusal(
            _("Setup needs the Manage Server permission. The tricks are for everyone!"),
            commands.Help().button(_("Help")),
        )
    return caller


class SetupHandler:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._servers = store.servers
        self._settings = settings

    async def run(self, caller: Caller, command: commands.Setup) -> Response:
        return Response(await self._panel(_manager(caller)))

    async def press(self, caller: Caller, action: Action, arg: str, text: str) -> Response | None:
        """None if the action is not one of these."""
        if action.scope != setup.SCOPE:
            return None
        manager, note = _manager(caller), ""
        match action:
            case setup.OPEN_PREFIX_FORM:
                return Response(setup.prefix_form())
            case setup.ASK_RESET:
                return Response(setup.confirm_reset(), replaces=True)
            case setup.RESET:
                # A long one would outlast the press, so the clock sees it through, even across a restart.
                await self._servers.ask_for_reset(manager.guild)
                note = _("Poof! The leaderboard will be empty in a moment.")
            case setup.SET_CHANNEL | setup.SET_HOUR | setup.RESUME:
                await self._reschedule(manager, action, arg or text)
            case setup.SET_TABLES:
                tables = tuple(map(int, text.split()))
                await self._servers.change_preferences(manager.guild, table_channels=tables)
            case setup.SET_PREFIX:
                try:
                    await self._servers.change_preferences(manager.guild, prefix=setup.parse_prefix(text))
                except Refusal as refusal:
                    return Response(refusal_screen(refusal), rejected=True)
            case setup.SET_LANGUAGE:
                await self._servers.change_preferences(
                    manager.guild, language=text if text in LANGUAGES else None
                )
            case setup.USE_DEFAULTS:
                await self._servers.change_preferences(manager.guild, prefix=None, table_channels=None)
            case _ if action != setup.OPEN:
                return None
        return Response(await self._panel(manager, note), replaces=True)

    async def _reschedule(self, manager: Manager, action: Action, value: str) -> None:
        await self._servers.add(manager.guild)
        number, saved = int(value) if value else None, False
        while not saved:  # the day's post may go out in between
            old = await self._servers.schedule(manager.guild)
            channel = number if action == setup.SET_CHANNEL else old.channel
            new = old.changed(channel, number if action == setup.SET_HOUR else old.hour, manager.now)
            if channel and (fault := manager.fault_in(channel)):
                new = new.stopped(fault)
            saved = await self._servers.replace_schedule(manager.guild, old, new)

    async def _panel(self, manager: Manager, note: str = "") -> Screen:
        daily = await self._servers.schedule(manager.guild)
        if daily.channel and (fault := manager.fault_in(daily.channel)):
            daily = daily.stopped(fault)
        own, host = self._servers.preferences(manager.guild), self._settings
        tables = host.table_channels if own.table_channels is None else own.table_channels
        reading = setup.MessageSettings(
            prefix=own.prefix or host.command_prefix,
            # The host's list names other servers' channels too.
            tables=tuple(channel for channel in tables if manager.fault_in(channel) != "gone"),
            shut=tuple(channel for channel in tables if manager.fault_in(channel) == "shut"),
            is_default=own.prefix is None and own.table_channels is None,
            has_intent=host.message_content,
        )
        return setup.panel(daily, reading, own.language, note)
