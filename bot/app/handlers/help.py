"""/help and its doors."""

from bot import commands
from bot.app.context import CommandHandlers, Context, PressHandlers, showing
from bot.app.requests import Press
from bot.app.responses import Response
from bot.panels import help


async def show_front(context: Context, request: object) -> Response:
    return Response(help.help_screen(context.caller.typing), replaces=isinstance(request, Press))


async def open_for_the_channel(context: Context, press: Press) -> Response:
    return Response(help.channel_door(context.caller.is_alone), replaces=True)


COMMANDS: CommandHandlers = {commands.Help: show_front}
PRESSES: PressHandlers = {
    help.FRONT: show_front,
    help.FIVE_CARDS: showing(help.five_card_door),
    help.FOR_THE_CHANNEL: open_for_the_channel,
    help.MORE: showing(help.more_tricks),
}
