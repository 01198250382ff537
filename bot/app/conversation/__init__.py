"""What a person's message asks of the bot. Their game hears it first; then it may be a command, or cards."""

import re
from dataclasses import replace

from bot import commands
from bot.app import handlers
from bot.app.context import Context, Memory
from bot.app.conversation.game_hearing import button_named, move_hearing, offer
from bot.app.conversation.listeners import Listener, listeners
from bot.app.handlers import cards
from bot.app.requests import Caller, ChatMessage, Tone
from bot.app.responses import Response, scoped
from bot.commands.speech import Said
from bot.commands.typed import command_named, parse_command
from bot.commands.vocabulary import Intent
from bot.games.crack.guessing import ask_for_a_card, point_to_the_table
from bot.games.crack.state import Crack
from bot.games.hearing import is_a_fresh_start
from bot.panels import small_talk
from bot.ui.custom_ids import START
from bot.ui.screens import refusal_screen
from engine import TrickError

_OPTION_LABEL = re.compile(r"\w[:=]\s*\w")
_REPEATS = (Intent.AGAIN, Intent.NEXT)


def _is_a_command(message: ChatMessage) -> bool:
    """True of “show coin”, but not of “show me a trick”, nor in passing of “show your friends”."""
    said = message.said
    named = command_named(said.text) if said.addressed else None
    if named is None or (said.looks_like_a_row and "cards" not in named.options()):
        return False
    if said.intent and len(said.text.split()) > 1 and not _OPTION_LABEL.search(said.text):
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


def _is_a_request(message: ChatMessage) -> bool:
    """After a prefix, “go” and “play something” are more likely for another bot."""
    words = message.said.text.lower().split()
    return not (
        message.has_picture or (message.tone is Tone.PREFIXED and (len(words) < 2 or "play" in words[:1]))
    )


def _asks_for_a_pile(listener: Listener) -> bool:
    return move_hearing(listener, Said("1", addressed=True)) is not None


def _asks_about_its_lie(caller: Caller, said: Said, listener: Listener) -> bool:
    """During the liar, “can I lie now?” asks for no new game."""
    is_under_way = listener.is_live(caller.now) and _asks_for_a_pile(listener)
    is_the_liar = is_under_way and isinstance(listener.state.command, commands.Liar)
    return is_the_liar and command_named(said.command_asked_for or "") is commands.Liar


def _private_puzzle(listener: Listener) -> Crack | None:
    state = listener.state
    return state if isinstance(state, Crack) and not (state.shared or state.over) else None


def may_answer(memory: Memory, message: ChatMessage) -> bool:
    """Most chat is ruled out here, from its words alone, and costs no query."""
    said = message.said
    if message.edited:  # Discord also reports an edit when it adds a link's preview
        return memory.refused_messages.get(message.id, hash(said.text)) != hash(said.text)
    is_understood = said.pile or said.intent or said.has_cards or said.has_numbers or _is_a_command(message)
    return message.tone is Tone.DIRECT or bool(is_understood)


async def hear(context: Context, message: ChatMessage) -> Response:
    context = replace(context, typed=True)
    context.memory.refused_messages.pop(message.id, None)
    if message.said.addressed:
        message = replace(message, said=message.said.in_language(context.caller.language))
    try:
        response = await _answer(context, message)
    except TrickError as error:
        response = Response(refusal_screen(error), rejected=True)
    if response.rejected:
        context.memory.refused_messages[message.id] = hash(message.said.text)
    return response


async def _answer(context: Context, message: ChatMessage) -> Response:
    said = message.said
    if message.withheld:
        return _blank(context, message)
    if _is_a_command(message):
        return await _run(context, said.text)
    in_front = await listeners(context.store.games, context.caller, message.reply_to)
    if response := await offer(context, message, in_front):
        return response
    front = in_front[0] if in_front else None
    if await _is_for_the_cards(context, message, front):
        replied_to = front.state.command if front and message.reply_to else None
        return await cards.bare(context, said.text, like=replied_to)
    if front and front.state.over and said.intent in _REPEATS:
        return await _run(context, front.state.command)
    if front and message.tone is Tone.DIRECT and (button := button_named(front, context.caller, said)):
        if button.action.scope == START:
            return await _run(context, f"{button.action.name} {button.arg}")
        return Response(scoped(small_talk.press_it(button), front.record.id, front.state))
    if front and _asks_about_its_lie(context.caller, said, front):
        return Response(small_talk.about_lying())
    if said.command_asked_for and _is_a_request(message):
        return await _run(context, said.command_asked_for)
    return _small_talk(context, message, in_front)


async def _is_for_the_cards(context: Context, message: ChatMessage, front: Listener | None) -> bool:
    said = message.said
    if said.looks_like_a_row or (said.addressed and is_a_fresh_start(said)):
        return True
    if front and _asks_for_a_pile(front) and not (said.has_numbers and len(said.text.split()) > 2):
        return False  # they are telling the card that they should only think of
    if front and _private_puzzle(front) and not said.has_numbers:
        return False  # they are talking about its cards
    if message.tone is Tone.DIRECT:
        return (said.has_cards and not said.intent) or (said.has_numbers and len(said.text.split()) > 2)
    return said.has_numbers and await cards.is_a_known_row(context, said.text)


async def _run(context: Context, asked: str | commands.Command) -> Response:
    command = parse_command(asked) if isinstance(asked, str) else asked
    assert command is not None
    if command.private and context.caller.guild:
        return Response(public=small_talk.open_privately(command))
    return await handlers.run(context, command)


def _blank(context: Context, message: ChatMessage) -> Response:
    if not message.reply_to:
        return Response(small_talk.role_mention())
    if context.caller.user in context.memory.told_of_blank_replies:
        return Response()
    context.memory.told_of_blank_replies[context.caller.user] = True
    return Response(small_talk.blank_reply())


def _small_talk(context: Context, message: ChatMessage, in_front: list[Listener]) -> Response:
    said = message.said
    is_a_courtesy = said.intent in (Intent.GREETING, Intent.THANKS, Intent.PRAISE)
    if message.tone is not Tone.DIRECT:
        is_brief = message.tone is Tone.IN_PASSING and len(said.text.split()) <= 3
        return Response(small_talk.reply_to(said.intent) if is_a_courtesy and is_brief else None)
    playing = next(
        (each for each in in_front if not each.state.over and each.is_live(context.caller.now)), None
    )
    if message.has_picture:
        screen = small_talk.only_text()
    elif in_front and (puzzle := _private_puzzle(in_front[0])) and not is_a_courtesy:
        way_on = ask_for_a_card() if context.caller.is_alone else point_to_the_table(puzzle)
        screen = scoped(way_on, in_front[0].record.id, puzzle)
    elif playing and not is_a_courtesy and context.caller.user in playing.state.players:
        screen = small_talk.during_a_game(asks_for_a_pile=_asks_for_a_pile(playing))
    else:
        screen = small_talk.no_question() if said.pile else small_talk.reply_to(said.intent)
    return Response(screen, rejected=not is_a_courtesy)
