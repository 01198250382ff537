"""/setup, and each press on its panel. Every one checks who asks."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from bot import commands
from bot.app.context import CommandHandlers, Context, Handler, PressHandlers
from bot.app.requests import Manager, Press
from bot.app.responses import Response
from bot.games.schedule import Schedule
from bot.panels import setup
from bot.ui.screens import Form, Refusal, Screen, refusal_screen
from bot.ui.translation import LANGUAGES, _


def _manager(context: Context) -> Manager:
    caller = context.caller
    if not caller.bot_is_member:
        raise Refusal(_("Setup is for a server that I have joined. Add me to yours, and ask me there."))
    if not isinstance(caller, Manager):
        raise Refusal(
            _("Setup needs the Manage Server permission. The tricks are for everyone!"),
            commands.Help().button(_("Help")),
        )
    return caller


def _for_managers(screen: Callable[[], Screen | Form]) -> Handler[Press]:
    async def show(context: Context, press: Press) -> Response:
        _manager(context)
        return Response(screen(), replaces=True)

    return show


async def show_panel(context: Context, request: object) -> Response:
    return replace(await _panel(context), replaces=isinstance(request, Press))


async def reset(context: Context, press: Press) -> Response:
    """A long reset would outlast the press, so the clock sees it through, even across a restart."""
    await context.store.servers.ask_for_reset(_manager(context).guild)
    return await _panel(context, _("Poof! The leaderboard will be empty in a moment."))


async def set_tables(context: Context, press: Press) -> Response:
    return await _prefer(context, table_channels=tuple(map(int, press.text.split())))


async def set_prefix(context: Context, press: Press) -> Response:
    _manager(context)
    try:
        prefix = setup.parse_prefix(press.text)
    except Refusal as refusal:
        return Response(refusal_screen(refusal), rejected=True)
    return await _prefer(context, prefix=prefix)


async def set_language(context: Context, press: Press) -> Response:
    return await _prefer(context, language=press.text if press.text in LANGUAGES else None)


async def use_defaults(context: Context, press: Press) -> Response:
    return await _prefer(context, prefix=None, table_channels=None)


async def _prefer(context: Context, **changes: str | tuple[int, ...] | None) -> Response:
    await context.store.servers.change_preferences(_manager(context).guild, **changes)
    return await _panel(context)


async def set_channel(context: Context, press: Press) -> Response:
    return await _reschedule(context, channel=int(press.text) if press.text else None)


async def set_hour(context: Context, press: Press) -> Response:
    return await _reschedule(context, hour=int(press.arg))


async def resume(context: Context, press: Press) -> Response:
    return await _reschedule(context)


async def set_zone(context: Context, press: Press) -> Response:
    now = _manager(context).now
    try:  # in a thread, as the first look-up reads every zone's file
        zone = await asyncio.to_thread(setup.parse_zone, press.arg or press.text, now)
    except Refusal as refusal:
        # In the panel's place, as its Earlier and Later would be wrong in another zone.
        return Response(refusal_screen(refusal), replaces=True, rejected=True)
    return await _reschedule(context, zone)


async def _reschedule(context: Context, zone: str | None = None, **changes: int | None) -> Response:
    manager, servers = _manager(context), context.store.servers

    def change(old: Schedule) -> Schedule:
        old = old.in_zone(zone, manager.now) if zone else old
        new = old.changed(changes.get("channel", old.channel), changes.get("hour", old.hour), manager.now)
        return new.stopped(fault) if new.channel and (fault := manager.fault_in(new.channel)) else new

    await servers.add(manager.guild)
    await servers.change_schedule(manager.guild, change)
    return await _panel(context)


async def _panel(context: Context, note: str = "") -> Response:
    manager, servers, host = _manager(context), context.store.servers, context.settings
    daily = await servers.schedule(manager.guild)
    if daily.channel and (fault := manager.fault_in(daily.channel)):
        daily = daily.stopped(fault)
    own = servers.preferences(manager.guild)
    tables = host.table_channels if own.table_channels is None else own.table_channels
    messages = setup.MessageSettings(
        prefix=own.prefix or host.command_prefix,
        # The host's list names other servers' channels too.
        tables=tuple(channel for channel in tables if manager.fault_in(channel) != "gone"),
        shut=tuple(channel for channel in tables if manager.fault_in(channel) == "shut"),
        is_default=own.prefix is None and own.table_channels is None,
        has_intent=host.message_content,
    )
    return Response(setup.panel(daily, messages, own.language, note), replaces=True)


COMMANDS: CommandHandlers = {commands.Setup: show_panel}
PRESSES: PressHandlers = {
    setup.OPEN: show_panel,
    setup.SET_CHANNEL: set_channel,
    setup.SET_HOUR: set_hour,
    setup.OPEN_ZONE_FORM: _for_managers(setup.zone_form),
    setup.SET_ZONE: set_zone,
    setup.RESUME: resume,
    setup.SET_TABLES: set_tables,
    setup.OPEN_PREFIX_FORM: _for_managers(setup.prefix_form),
    setup.SET_PREFIX: set_prefix,
    setup.SET_LANGUAGE: set_language,
    setup.USE_DEFAULTS: use_defaults,
    setup.ASK_RESET: _for_managers(setup.confirm_reset),
    setup.RESET: reset,
}
