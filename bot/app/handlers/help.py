"""/help and its doors."""

from bot import commands
from bot.app.context import CommandHandlers, Context, PressHandlers
from bot.app.requests import Press
from bot.app.responses import Response
from bot.panels import help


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


COMMANDS: CommandHandlers = {commands.Help: show_help}
PRESSES: PressHandlers = {
    help.FRONT: back_to_front,
    help.FIVE_CARDS: open_five_cards,
    help.FOR_THE_CHANNEL: open_for_the_channel,
    help.MORE: show_more,
}
