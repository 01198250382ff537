"""What a person's message asks of the bot. Their game hears it first; then it may be a command, or cards."""

import re
import time
from dataclasses import replace
from random import Random
from typing import Any

from bot import commands
from bot.app.cards_handler import CardsHandler
from bot.app.command_handler import CommandHandler
from bot.app.events import Play
from bot.app.limits import Recent
from bot.app.listeners import Listener, listeners
from bot.app.requests import Caller, ChatMessage, Tone
from bot.app.responses import Response, scoped
from bot.app.spoilers import Spoilers
from bot.commands.speech import Said
from bot.commands.typed import command_named, parse_command
from bot.commands.vocabulary import Intent
from bot.games import GAMES
from bot.games.game import Move, Turn
from bot.games.hearing import is_a_fresh_start
from bot.panels import small_talk
from bot.store import Store
from bot.ui.screens import Refusal, refusal_screen
from engine import TrickError

_EDITS_HEARD_FOR = 15 * 60
_ONE_HINT_EVERY = 24 * 3600
_OPTION_LABEL = re.compile(r"\w[:=]\s*\w")
_REPEATS = (Intent.AGAIN, Intent.NEXT)


def _is_a_command(message: ChatMessage) -> bool:
    """True of “show coin”, but not of “show me a trick”, nor in passing of “show your friends”."""
    said = message.said
    if not (said.addressed and command_named(said.text)) or (
        said.intent and not _OPTION_LABEL.search(said.text)
    ):
        return False
    if message.tone is not Tone.IN_PASSING:
        return True
    try:
        command = parse_command(said.text)
    except TrickError:
        return False
    if getattr(command, "cards", ""):
        return said.has_cards or is_a_fresh_start(said)
    return command is not None and (bool(command.options()) or " " not in said.text.strip(" .!?"))


def _move_hearing(listener: Listener, said: Said) -> Move[Any] | None:
    state = listener.state
    moves = GAMES[state.kind].moves
    return next(
        (move for move in moves if move.hears and state.phase in move.phases and move.hears(state, said)),
        None,
    )


class Conversation:
    def __init__(
        self, store: Store, spoilers: Spoilers, cards: CardsHandler, handler: CommandHandler, rng: Random
    ) -> None:
        self._games = store.games
        self._spoilers = spoilers
        self._cards = cards
        self._commands = handler
        self._rng = rng
        self._refused = Recent[int](_EDITS_HEARD_FOR)  # by message, a hash of what it said
        self._hinted = Recent[bool](_ONE_HINT_EVERY)

    def may_answer(self, message: ChatMessage) -> bool:
        """Most chat is ruled out here, from its words alone, and costs no query."""
        said = message.said
        if message.edited:  # Discord also reports an edit when it adds a link's preview
            return self._refused.get(message.id, time.monotonic(), hash(said.text)) != hash(said.text)
        is_understood = (
            said.pile or said.intent or said.has_cards or said.has_numbers or _is_a_command(message)
        )
        return message.tone is Tone.DIRECT or bool(is_understood)

    async def hear(self, caller: Caller, message: ChatMessage) -> Response:
        self._refused.pop(message.id, time.monotonic())
        try:
            response = await self._answer(caller, message)
        except TrickError as error:
            response = Response(refusal_screen(error), rejected=True)
        if response.rejected:
            self._refused.set(message.id, time.monotonic(), hash(message.said.text))
        return response

    async def _answer(self, caller: Caller, message: ChatMessage) -> Response:
        said = message.said
        if message.withheld:
            return self._blank(caller, message)
        if _is_a_command(message):
            return await self._run(caller, said.text)
        in_front = await listeners(self._games, caller, message.reply_to)
        if response := await self._offer_to_games(caller, message, in_front):
            return response
        if await self._is_for_the_cards(caller, message):
            return await self._cards.bare(caller, said.text)
        if said.command_asked_for and not message.has_picture:
            return await self._run(caller, said.command_asked_for)
        return self._small_talk(caller, message, in_front)

    async def _offer_to_games(
        self, caller: Caller, message: ChatMessage, in_front: list[Listener]
    ) -> Response | None:
        said, refusals = message.said, []
        for listener in in_front:
            if listener.state.over and said.intent in _REPEATS:
                return await self._run(caller, listener.state.command)
            move = _move_hearing(listener, said)
            if move is None or (said.pile and not (said.addressed or listener.is_live(caller.now))):
                continue
            try:
                move.by(listener.state, Turn(caller.user, caller.now, self._rng, moderator=caller.moderator))
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                return await self._play(caller, message, listener, move)
        # Cards that are not for this game may still be a hand or a row of their own.
        if refusals and message.tone is Tone.DIRECT and not said.has_cards and (said.pile or said.intent):
            raise refusals[0]
        return None

    async def _play(
        self, caller: Caller, message: ChatMessage, listener: Listener, move: Move[Any]
    ) -> Response:
        record, state = listener
        if move.in_public and caller.guild:
            return Response(scoped(move.in_public(state), record.id, state))
        play, reply = Play(caller, move, text=message.said.text, typed=True), message.reply_to
        button = next((each for each in reply.buttons if each.action == move.name), None) if reply else None
        if button:
            play = replace(play, arg=button.arg, step=button.scope.step)
        elif message.said.pile or not move.any_step:
            is_to_an_old_message = reply and reply.message != record.message
            play = replace(play, seen_at=reply.posted_at if reply and is_to_an_old_message else caller.now)
        return await self._spoilers.play(record.id, play)

    async def _is_for_the_cards(self, caller: Caller, message: ChatMessage) -> bool:
        said = message.said
        if said.looks_like_a_row or (said.addressed and is_a_fresh_start(said)):
            return True
        if message.tone is Tone.DIRECT:
            return (said.has_cards and not said.intent) or (said.has_numbers and len(said.text.split()) > 2)
        return said.has_numbers and await self._cards.is_a_known_row(caller, said.text)

    async def _run(self, caller: Caller, asked: str | commands.AnyCommand) -> Response:
        command = parse_command(asked) if isinstance(asked, str) else asked
        assert command is not None
        if command.private and caller.guild:
            return Response(public=small_talk.open_privately(command))
        return await self._commands.run(caller, command, typed=True)

    def _blank(self, caller: Caller, message: ChatMessage) -> Response:
        if not message.reply_to:
            return Response(small_talk.role_mention())
        if self._hinted.get(caller.user, caller.now, False):
            return Response()
        self._hinted.set(caller.user, caller.now, True)
        return Response(small_talk.blank_reply())

    def _small_talk(self, caller: Caller, message: ChatMessage, in_front: list[Listener]) -> Response:
        said = message.said
        is_a_courtesy = said.intent in (Intent.GREETING, Intent.THANKS, Intent.PRAISE)
        if message.tone is not Tone.DIRECT:
            is_brief = message.tone is Tone.IN_PASSING and len(said.text.split()) <= 3
            return Response(small_talk.reply_to(said.intent) if is_a_courtesy and is_brief else None)
        playing = next((each for each in in_front if not each.state.over and each.is_live(caller.now)), None)
        if message.has_picture:
            screen = small_talk.only_text()
        elif playing and not is_a_courtesy and caller.user in playing.state.players:
            screen = small_talk.during_a_game(
                asks_for_a_pile=bool(_move_hearing(playing, Said("pile 1", True)))
            )
        else:
            screen = small_talk.no_question() if said.pile else small_talk.reply_to(said.intent)
        return Response(screen, rejected=not is_a_courtesy)
