"""Where every request arrives, and is sent on to a command, a game, a panel or the conversation."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from bot import commands
from bot.app.cards_handler import CardsHandler
from bot.app.command_handler import CommandHandler
from bot.app.conversation import Conversation
from bot.app.conversation.typed_presses import TypedPresses
from bot.app.panel_handler import PanelHandler
from bot.app.requests import Caller, ChatMessage, Press, ReadMessage, Request, SlashCommand
from bot.app.responses import Response
from bot.app.running.events import Play
from bot.app.running.runner import GameRunner
from bot.app.spoilers import Spoilers
from bot.commands.typed import parse_command
from bot.games import GAMES
from bot.games.game import Move
from bot.settings import Settings
from bot.store import Store
from bot.ui.custom_ids import START, Action, CustomId
from bot.ui.screens import Form, Refusal
from bot.ui.translation import _
from engine import TrickError


def move_for(custom_id: CustomId) -> Move[Any] | None:
    game = GAMES.get(custom_id.scope.kind)
    return game.by_name.get(custom_id.action) if game else None


def _command_for(custom_id: CustomId) -> commands.AnyCommand | None:
    scope, action, arg = custom_id
    with suppress(TrickError):
        return parse_command(f"{action} {arg}") if scope == START else None
    return None


def posts_in_public(request: Request) -> bool:
    """Whether it counts towards a person's limit. A game's steps do not, as it has only so many."""
    match request:
        case SlashCommand(command):
            return command is not None and command.posts
        case Press(CustomId(scope, action) as custom_id):
            declared = _command_for(custom_id) or move_for(custom_id)
            return declared.posts if declared else Action(action, scope) in PanelHandler.POSTING
        case _:
            return not isinstance(request, Press)


class Router:
    def __init__(self, store: Store, runner: GameRunner, rng: Random, settings: Settings) -> None:
        self._spoilers = Spoilers(store, runner)
        self._cards = CardsHandler(store, runner, self._spoilers, rng)
        self._commands = CommandHandler(store, runner, self._cards, rng, settings)
        self._panels = PanelHandler(store, runner, settings.privacy_url)
        self._typed_presses = TypedPresses()
        self.conversation = Conversation(store, self._spoilers, self._cards, self._commands, rng)

    async def route(self, caller: Caller, request: Request) -> Response:
        if isinstance(request, SlashCommand | ChatMessage):
            caller = replace(caller, bots_named=request.bots_named)
        press = None
        if isinstance(request, ChatMessage) and not request.reply_to:
            press = self._typed_presses.press_for(caller, request.said)
        response = await self._response_to(caller, press or request)
        if press and isinstance(response.private, Form):
            raise Refusal(_("That one opens a form, so its button needs a real press."))
        self._typed_presses.note(caller, response)
        return response

    async def _response_to(self, caller: Caller, request: Request) -> Response:
        match request:
            case SlashCommand(command):
                if command is None:
                    raise Refusal(_("That command has changed. Reload Discord, then try `/help`."))
                return await self._commands.run(caller, command)
            case Press():
                return await self._press(caller, request)
            case ChatMessage():
                return await self.conversation.hear(caller, request)
            case ReadMessage():
                return await self._cards.read_message(caller, request)

    async def _press(self, caller: Caller, press: Press) -> Response:
        if press.custom_id:
            scope, action, arg = press.custom_id
            if move := move_for(press.custom_id):
                pressed = None if press.in_private else press.message
                return await self._spoilers.submit_unless_spoiling(
                    scope.game, Play(caller, move, arg, press.text, scope.step, pressed)
                )
            if command := _command_for(press.custom_id):
                return await self._commands.run(caller, command)
            others = self._commands
            for handler in (self._panels, others.drills, others.puzzles, others.setup):
                if response := await handler.press(caller, Action(action, scope), arg, press.text):
                    return response
        raise Refusal(
            _("I don't know that button any more. Shall we start afresh?"), commands.Help().button(_("Help"))
        )
