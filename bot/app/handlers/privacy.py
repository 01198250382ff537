"""The privacy notice, and /forget."""

from bot import commands
from bot.app.context import CommandHandlers, Context, PressHandlers, showing
from bot.app.requests import Press
from bot.app.responses import Response
from bot.panels import privacy


async def show_policy(context: Context, press: Press) -> Response:
    return Response(privacy.policy(context.settings.privacy_url))


async def forget(context: Context, press: Press) -> Response:
    await context.languages.forget(context.caller.user)
    boards = await context.runner.forget(context.caller.user)
    return Response(privacy.forgotten(), replaces=True, others=boards)


COMMANDS: CommandHandlers = {commands.Forget: showing(privacy.confirm_forget)}
PRESSES: PressHandlers = {
    privacy.POLICY: show_policy,
    privacy.FORGET: forget,
    privacy.KEEP: showing(privacy.kept),
}
