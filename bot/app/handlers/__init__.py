"""What each command and each button of a panel does: plain functions, a module for each feature."""

from collections import ChainMap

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

_FEATURES = (cards, conventions, groups, help, lessons, photos, practice, privacy, puzzles, records, setup)
COMMANDS: CommandHandlers = dict(ChainMap(*(getattr(feature, "COMMANDS", {}) for feature in _FEATURES)))
PRESSES: PressHandlers = dict(ChainMap(*(getattr(feature, "PRESSES", {}) for feature in _FEATURES)))
if unhandled := [name for name, command in commands.COMMANDS.items() if command not in COMMANDS]:
    raise LookupError(f"No module in bot.app.handlers._FEATURES lists /{unhandled[0]} in its COMMANDS.")


async def run(context: Context, command: commands.Command) -> Response:
    if command.private and context.is_overheard:
        return Response(public=small_talk.open_privately(command))
    return await COMMANDS[type(command)](context, command)
