"""What each command and each button of a panel does: plain functions, a module for each feature."""

from bot import commands
from bot.app.context import CommandHandlers, Context, PressHandlers
from bot.app.handlers import (
    cards,
    conventions,
    groups,
    help,
    lessons,
    photos,
    practice,
    privacy,
    puzzles,
    records,
    setup,
)
from bot.app.responses import Response
from bot.panels import small_talk

COMMANDS: CommandHandlers = {
    **cards.COMMANDS,
    **conventions.COMMANDS,
    **groups.COMMANDS,
    **help.COMMANDS,
    **lessons.COMMANDS,
    **practice.COMMANDS,
    **privacy.COMMANDS,
    **puzzles.COMMANDS,
    **records.COMMANDS,
    **setup.COMMANDS,
}
PRESSES: PressHandlers = {
    **cards.PRESSES,
    **conventions.PRESSES,
    **help.PRESSES,
    **lessons.PRESSES,
    **photos.PRESSES,
    **privacy.PRESSES,
    **puzzles.PRESSES,
    **records.PRESSES,
    **setup.PRESSES,
}

if unhandled := [name for name, command in commands.COMMANDS.items() if command not in COMMANDS]:
    raise LookupError(f"No module of bot.app.handlers lists /{unhandled[0]} in its COMMANDS.")


async def run(context: Context, command: commands.Command) -> Response:
    if command.private and context.is_overheard:
        return Response(public=small_talk.open_privately(command))
    return await COMMANDS[type(command)](context, command)
