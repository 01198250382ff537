"""Offers a message to the games in front of its author, and makes the move that one of them hears."""

from dataclasses import replace
from typing import Any

from bot.app.context import ATTENTION_SPAN, Context
from bot.app.conversation.listeners import Listener
from bot.app.handlers import moves
from bot.app.requests import Caller, ChatMessage, Tone
from bot.app.responses import Response, board_screen, scoped
from bot.app.running.events import Play
from bot.commands.phrases import Meaning
from bot.commands.speech import Said
from bot.games import GAMES
from bot.games.game import Move
from bot.ui.screens import Button, Refusal, refusal_screen
from bot.ui.translation import _, speaking

_MOVES = (Meaning.STOP, Meaning.UNDO, Meaning.START_OVER, Meaning.NEXT, Meaning.REVEAL, Meaning.HINT)


def may_be_a_move(said: Said) -> bool:
    """From its words alone, so that it can be told after a restart."""
    return said.pile is not None or said.meaning in _MOVES


def attended(context: Context, message: ChatMessage, in_front: list[Listener]) -> ChatMessage:
    """Just after asking someone a question, the bot takes its answer or a button's name to be for it."""
    caller, said = context.caller, replace(message.said, addressed=True)
    if message.tone is not Tone.OVERHEARD:
        return message
    for listener in in_front:
        state = listener.state
        if (
            state.over
            or caller.user not in state.players
            or caller.now - (state.shown_at or 0) > ATTENTION_SPAN
        ):
            continue
        move, button = move_hearing(listener, said), button_named(listener, caller, said)
        is_an_answer = (said.pile or said.cards.sure) and move and state.waits_for(caller.user)
        is_stop = move is GAMES[state.kind].stop and said.is_label(_("Stop"))  # which not every board shows
        pressed = move if is_stop else button and button.action
        is_refused = isinstance(pressed, Move) and refusal_of(context, listener, pressed)
        if is_an_answer or (pressed and not is_refused):
            return replace(message, said=said, tone=Tone.DIRECT)
    return message


def move_hearing(listener: Listener, said: Said) -> Move[Any] | None:
    state = listener.state
    said = said.in_language(state.language)
    hearing = (
        move
        for move in GAMES[state.kind].moves
        if move.hears and state.phase in move.phases and move.hears(state, said)
    )
    return next(hearing, None)


def board_buttons(listener: Listener, caller: Caller) -> list[Button]:
    """Of a board that all who can read the answer may see."""
    record, state = listener
    if GAMES[state.kind].private and not caller.is_alone:
        return []
    with speaking(state.language):
        return [button for button in board_screen(record.id, state).buttons if not button.disabled]


def button_named(listener: Listener, caller: Caller, said: Said) -> Button | None:
    return next((button for button in board_buttons(listener, caller) if said.is_label(button.label)), None)


def refusal_of(context: Context, listener: Listener, move: Move[Any]) -> Refusal | None:
    try:
        move.by(listener.state, context.trial_turn())
    except Refusal as refusal:
        return refusal
    return None


async def offer(context: Context, message: ChatMessage, in_front: list[Listener]) -> Response | None:
    caller, said, refusals = context.caller, message.said, []
    # Cards that a game refuses may still be a hand or a row of their own, and “again” a new game.
    is_only_for_a_game = bool(said.pile or said.meaning) and said.meaning is not Meaning.AGAIN
    for listener in in_front:
        move = move_hearing(listener, said)
        if move is None or (said.pile and not (said.addressed or listener.is_live(caller.now))):
            continue
        if (refusal := refusal_of(context, listener, move)) is None:
            return await _play(context, message, listener, move)
        refusals.append(refusal)
        if listener.state.host == caller.user and is_only_for_a_game:
            break  # their own game said no. Another's says only that it is not theirs
    if refusals and message.tone is Tone.DIRECT and is_only_for_a_game:
        return Response(refusal_screen(refusals[0]), rejected=True)
    return None


async def _play(context: Context, message: ChatMessage, listener: Listener, move: Move[Any]) -> Response:
    (record, state), caller, reply = listener, context.caller, message.reply_to
    if move.in_public and context.is_overheard:
        with speaking(state.language):
            return Response(scoped(move.in_public(state), record.id, state))
    play = Play(caller, move, said=message.said.in_language(state.language))
    buttons = [each for each in reply.buttons if each.scope.game == record.id] if reply else []
    if button := next((each for each in buttons if each.action == move.name), None):
        play = replace(play, arg=button.arg if message.said.pile else "", step=button.scope.step)
    elif buttons and GAMES[state.kind].private:
        play = replace(play, step=buttons[0].scope.step)
    elif message.said.pile or move.takes == "answer" or not move.any_step:
        is_to_an_old_message = reply and reply.message != record.message and not buttons
        play = replace(play, seen_at=reply.posted_at if reply and is_to_an_old_message else caller.now)
    return await moves.play(context, record.id, play, message.said.text)
