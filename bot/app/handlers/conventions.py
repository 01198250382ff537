"""/convention and Work out mine."""

from dataclasses import asdict

from bot import commands
from bot.app.context import CommandHandlers, Context, PressHandlers, showing
from bot.app.requests import Press
from bot.app.responses import Response
from bot.panels import convention, infer
from bot.tricks import STANDARD
from bot.ui.screens import Button, refusal_screen
from bot.ui.translation import _
from engine import Convention, TrickError


async def show_panel(context: Context, request: object) -> Response:
    return Response(convention.panel(await context.own_convention()), replaces=isinstance(request, Press))


async def change_setting(context: Context, press: Press) -> Response:
    try:
        setting = convention.setting(press.arg or "steps", press.text)
    except TrickError as error:
        again = Button(_("Try again"), convention.OPEN_STEPS_FORM, style="primary")
        return Response(refusal_screen(error, again), rejected=True)
    await context.store.people.change_convention(context.caller.user, setting)
    return await show_panel(context, press)


async def reset(context: Context, press: Press) -> Response:
    stored = await context.own_convention()
    await context.store.people.reset_convention(context.caller.user)
    replaced = convention.unpacked(press.arg) if stored == STANDARD else stored
    return Response(convention.panel(STANDARD, replaced=replaced), replaces=True)


async def undo(context: Context, press: Press) -> Response:
    return await _take_up(context, convention.unpacked(press.arg), _("✅ Restored."))


async def ask(context: Context, press: Press) -> Response:
    return Response(infer.interview(press.arg), replaces=True)


async def confirm(context: Context, press: Press) -> Response:
    found = infer.concluded(press.arg)
    return await (_take_up(context, found, _("✅ Saved.")) if found else ask(context, press))


async def _take_up(context: Context, new: Convention, note: str) -> Response:
    stored = await context.own_convention()
    await context.store.people.change_convention(context.caller.user, asdict(new))
    return Response(convention.panel(new, note, None if stored == STANDARD else stored), replaces=True)


COMMANDS: CommandHandlers = {commands.EditConvention: show_panel}
PRESSES: PressHandlers = {
    convention.OPEN: show_panel,
    convention.OPEN_STEPS_FORM: showing(convention.steps_form),
    convention.SET: change_setting,
    convention.SET_STEPS: change_setting,
    convention.RESET: reset,
    convention.UNDO: undo,
    infer.ASK: ask,
    infer.PREVIOUS: ask,
    infer.CONFIRM: confirm,
}
