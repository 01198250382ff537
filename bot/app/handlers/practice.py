"""/practice: a drill with the bot, or turns with a partner."""

from dataclasses import replace

from bot import commands
from bot.app.context import CommandHandlers, Context
from bot.app.handlers.groups import require_company
from bot.app.responses import Response
from bot.games import pairs
from bot.games.drills import card_drill, pile_drill
from bot.tricks.topics import Topic
from bot.ui.screens import Refusal
from bot.ui.translation import _


async def practice(context: Context, command: commands.Practice) -> Response:
    user, now, rng = context.caller.user, context.caller.now, context.rng
    if command.partner:
        return await _invite(context, command, command.partner)
    if isinstance(command.trick, Topic):
        return await context.start(pile_drill.start(user, command.trick, now, rng))
    return await context.start(card_drill.start(user, command, await context.own_convention(), now, rng))


async def _invite(context: Context, command: commands.Practice, partner: int) -> Response:
    require_company(context)
    caller, alone = context.caller, replace(command, partner=None).button(_("Practice"), "primary")
    if partner == caller.user or partner in caller.bots_named:
        raise Refusal(_("Your partner must be another person. Or practise with me."), alone)
    if isinstance(command.trick, Topic):
        raise Refusal(_("That drill is for one, as nobody lays a row in it."), alone)
    state = pairs.start(caller.user, partner, command.role, command.trick.key, await context.own_convention())
    response = await context.start(state)
    assert response.board
    return replace(response, board=replace(response.board, notify=(partner,)))


COMMANDS: CommandHandlers = {commands.Practice: practice}
