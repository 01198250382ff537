"""Offers a message to the games in front of its author, and makes the move that one of them hears."""

from dataclasses import replace
from typing import Any

from bot.app import spoilers
from bot.app.context import Context
from bot.app.conversation.listeners import Listener
from bot.app.requests import Caller, ChatMessage, Tone
from bot.app.responses import Response, board_screen, scoped
from bot.app.running.events import Play
from bot.commands.speech import Said
from bot.commands.vocabulary import Intent
from bot.games import GAMES
from bot.games.game import Move, Turn
from bot.ui.screens import Button, Refusal
from bot.ui.translation import speaking


def move_hearing(listener: Listener, said: Said) -> Move[Any] | None:
    state = listener.state
    said = said.in_language(state.language)
    hearing = (
        move
        for move in GAMES[state.kind].moves
        if move.hears and state.phase in move.phases and move.hears(state, said)
    )
    return next(hearing, None)


def button_named(listener: Listener, caller: Caller, said: Said) -> Button | None:
    """The button whose label was typed, on a board that all who can read the answer may see."""
    record, state = listener
    if GAMES[state.kind].private and not caller.is_alone:
        return None
    with speaking(state.language):
        buttons = board_screen(record.id, state).buttons
    return next((button for button in buttons if said.is_label(button.label) and not button.disabled), None)


def _is_only_for_a_game(said: Said) -> bool:
    """Cards that a game refuses may still be a hand or a row of their own, and “again” a new game."""
    return bool(said.pile or said.intent) and not said.has_cards and said.intent is not Intent.AGAIN


async def offer(context: Context, message: ChatMessage, in_front: list[Listener]) -> Response | None:
    said, refusals = message.said, []
    for listener in in_front:
        move = move_hearing(listener, said)
        if move is None or (said.pile and not (said.addressed or listener.is_live(context.caller.now))):
            continue
        try:
            move.by(
                listener.state,
                Turn(
                    context.caller.user, context.caller.now, context.rng, moderator=context.caller.moderator
                ),
            )
        except Refusal as refusal:
            refusals.append(refusal)
            if listener.state.host == context.caller.user and _is_only_for_a_game(said):
                break  # their own game said no. Another's says only that it is not theirs
        else:
            return await _play(context, message, listener, move)
    if refusals and message.tone is Tone.DIRECT and _is_only_for_a_game(said):
        raise refusals[0]
    return None


async def _play(context: Context, message: ChatMessage, listener: Listener, move: Move[Any]) -> Response:
    record, state = listener
    if move.in_public and context.caller.guild:
        with speaking(state.language):
            return Response(scoped(move.in_public(state), record.id, state))
    play, reply = Play(context.caller, move, text=message.said.text, typed=True), message.reply_to
    button = next((each for each in reply.buttons if each.action == move.name), None) if reply else None
    if button:
        play = replace(play, arg=button.arg, step=button.scope.step)
    elif message.said.pile or not move.any_step:
        is_to_an_old_message = reply and reply.message != record.message
        play = replace(
            play, seen_at=reply.posted_at if reply and is_to_an_old_message else context.caller.now
        )
    return await spoilers.submit_unless_spoiling(context, record.id, play)
