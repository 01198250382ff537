"""/help and its doors, the privacy notice, and /forget."""

from bot import commands
from bot.app.context import CommandHandlers, Context, PressHandlers
from bot.app.requests import Press
from bot.app.responses import Response
from bot.panels import help, privacy


async def show_help(context: Context, command: commands.Help) -> Response:
    return Response(help.help_screen(context.caller.typing))


async def back_to_front(context: Context, press: Press) -> Response:
    return Response(help.help_screen(context.caller.typing), replaces=True)


async def open_five_cards(context: Context, press: Press) -> Response:
    return Response(help.five_card_door(), replaces=True)


async def open_for_the_channel(context: Context, press: Press) -> Response:
    return Response(help.channel_door(context.caller.is_alone), replaces=True)


async def show_more(context: Context, press: Press) -> Response:
    return Response(help.more_tricks(), replaces=True)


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


COMMANDS: CommandHandlers = {commands.Help: show_help, commands.Forget: ask_to_forget}
PRESSES: PressHandlers = {
    help.FRONT: back_to_front,
    help.FIVE_CARDS: open_five_cards,
    help.FOR_THE_CHANNEL: open_for_the_channel,
    help.MORE: show_more,
    privacy.POLICY: show_policy,
    privacy.FORGET: forget,
    privacy.KEEP: keep,
}
