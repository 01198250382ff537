"""The privacy notice, and /forget."""

from bot import commands
from bot.app.context import CommandHandlers, Context, PressHandlers
from bot.app.requests import Press
from bot.app.responses import Response
from bot.panels import privacy


async def show_policy(context: Context, press: Press) -> Response:
    return Response(privacy.policy(context.settings.privacy_url))


async def ask_to_forget(context: Context, command: commands.Forget) -> Response:
    return Response(privacy.confirm_forget())


async def forget(context: Context, press: Press) -> Response:
    await context.languages.forget(context.caller.user)
    boards = await context.runner.forget(context.caller.user)
    return Response(privacy.forgotten(), replaces=True, others=boards)


async def keep(context: Context, press: Press) -> Response:
    return Response(privacy.kept(), replaces=True)


COMMANDS: CommandHandlers = {commands.Forget: ask_to_forget}
PRESSES: PressHandlers = {privacy.POLICY: show_policy, privacy.FORGET: forget, privacy.KEEP: keep}
