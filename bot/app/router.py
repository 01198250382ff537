"""Finds what a request does: a command, a game's move, a panel's button, or the conversation."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot import commands
from bot.app import handlers
from bot.app.context import Context, Handler
from bot.app.conversation import messages, typed_presses
from bot.app.handlers import cards, moves
from bot.app.requests import ChatMessage, Press, ReadMessage, Request, SlashCommand
from bot.app.responses import Response
from bot.commands.typed import parse_command
from bot.games import GAMES
from bot.ui.custom_ids import START, Action
from bot.ui.screens import Refusal, Screen
from bot.ui.translation import _
from engine import TrickError


class Route(NamedTuple):
    handle: Callable[[Context], Awaitable[Response]]
    posts: bool = False  # it counts towards a person's limit. A game's steps do not, as it has only so many
    opens_form: bool = False  # so its answer cannot be deferred


def route_for(request: Request) -> Route:
    match request:
        case SlashCommand(command):
            return _command_route(command) if command else Route(_changed_command)
        case Press():
            return _press_route(request)
        case ChatMessage():
            return Route(partial(_hear, message=request), posts=True)
        case ReadMessage():
            return Route(partial(cards.read_message, request=request), posts=True)


def _command_route(command: commands.Command) -> Route:
    return Route(partial(handlers.run, command=command), command.posts)


def _press_route(press: Press) -> Route:
    if press.custom_id is None:
        return Route(_unknown_button)
    scope, name, arg = press.custom_id
    if scope == START:
        try:
            command = parse_command(f"{name} {arg}")
        except TrickError:
            command = None
        return _command_route(command) if command else Route(_unknown_button)
    if (scope.kind, name) not in _BUTTONS:
        return Route(_unknown_button)
    action, handle = _BUTTONS[scope.kind, name]
    return Route(lambda context: handle(context, press), action.posts, action.opens_form)


async def _hear(context: Context, message: ChatMessage) -> Response:
    caller = context.caller
    said = replace(message.said, authors_languages=caller.languages)
    message = replace(message, said=said.in_language(caller.language) if said.addressed else said)
    match None if message.edited or message.photo else typed_presses.press_for(context, message):
        case Press() as press:
            return await _press_route(press).handle(context)
        case Screen() as screen:
            return Response(screen)
    return await messages.hear(context, message)


async def _changed_command(context: Context) -> Response:
    raise Refusal(_("That command has changed. Reload Discord, then try `/help`."))


async def _unknown_button(context: Context) -> Response:
    raise Refusal(
        _("I don't know that button any more. Shall we start afresh?"), commands.Help().button(_("Help"))
    )


# Every button but those that run a command, by the kind and the name in its id.
_BUTTONS: dict[tuple[str, str], tuple[Action, Handler[Press]]] = {
    **{
        (kind, move.name): (move, partial(moves.press, move))
        for kind, game in GAMES.items()
        for move in game.moves
    },
    **{
        (each.scope.kind, each.name): (each, handle)
        for each, handle in handlers.PRESSES.items()
        if each.scope
    },
}
