"""What a person's message asks of the bot: a command, a move in their game, cards, or else it is talk."""

import re
from dataclasses import replace

from bot.app import handlers
from bot.app.cards import intake
from bot.app.cards.given import Given
from bot.app.context import Context, Memory
from bot.app.conversation import game_hearing, talk
from bot.app.conversation.listeners import Listener, listeners, open_question
from bot.app.handlers import cards, moves, photos
from bot.app.requests import ChatMessage, Tone
from bot.app.responses import Response
from bot.commands import Assistant, Command, Magician
from bot.commands.meanings import understand
from bot.commands.phrases import Meaning
from bot.commands.typed import command_named, parse_command
from bot.games.hidden_card.reading import TELL
from bot.panels import small_talk
from bot.tricks import trick_for
from bot.tricks.typed import is_a_fresh_start, is_row
from bot.ui.screens import Screen, refusal_screen
from bot.ui.translation import ENGLISH
from engine import TrickError

_OPTION = re.compile(r"\w[:=]\s*\w|^\S+ \d+$")  # labelled, or a bare number
_LONGEST_LABEL = 6  # words


def may_answer(memory: Memory, channel: int, author: int, message: ChatMessage) -> bool:
    """Most chat in a table channel is ruled out here, from its words alone, and costs no query."""
    said = message.said
    if message.edited:  # Discord also reports an edit when it adds a link's preview
        return memory.refused_messages.get(message.id, hash(said.text)) != hash(said.text)
    if said.addressed or said.pile or said.has_cards:
        return True
    if said.has_numbers and (said.cards.sure or said.cards.is_row):
        return True
    if len(said.text.split()) > _LONGEST_LABEL:
        return False
    as_if_asked = replace(said, addressed=True)
    return (channel, author) in memory.just_answered or game_hearing.may_be_a_move(as_if_asked)


async def hear(context: Context, message: ChatMessage) -> Response:
    context.memory.refused_messages.pop(message.id, None)
    if message.withheld:
        return _blank(context, message)
    try:
        if command := await _command_in(context, message):
            response = await handlers.run(context, command)
        else:
            in_front = await listeners(context.store.games, context.caller, message.reply_to)
            response = await _answer(context, game_hearing.attended(context, message, in_front), in_front)
    except TrickError as error:
        response = Response(refusal_screen(error), rejected=True)
    if response.rejected:
        context.memory.refused_messages[message.id] = hash(message.said.text)
    return response


async def _command_in(context: Context, message: ChatMessage) -> Command | None:
    """Said to the bot, the name of a button on their board means that button."""
    if not _is_a_command(message):
        return None
    if message.tone is Tone.DIRECT:
        in_front = await listeners(context.store.games, context.caller, message.reply_to)
        if in_front and game_hearing.button_named(in_front[0], context.caller, message.said):
            return None
    command = parse_command(message.said.text)
    return replace(command, photo=message.photo) if isinstance(command, Assistant | Magician) else command


async def _answer(context: Context, message: ChatMessage, in_front: list[Listener]) -> Response:
    asking = open_question(in_front, context.caller, message)
    if _is_a_photo_to_read(message):
        return await _read_photo(context, message, asking)
    if response := await game_hearing.offer(context, message, in_front):
        refusal = response.private
        if asking and response.rejected and isinstance(refusal, Screen) and not refusal.controls:
            asked = await moves.ask_again(context, asking.record.id, asking.state, refusal.text)
            return replace(asked, rejected=True)
        return response
    given = Given(context.caller.user, is_public=True)
    if await _is_for_the_cards(context, message, given, asking):
        return await cards.read(
            context, _like_the_reading_replied_to(given, message, in_front), message.said.text
        )
    if message.tone is Tone.OVERHEARD:
        return Response()
    return await talk.reply(context, message, in_front, asking)


def _is_a_photo_to_read(message: ChatMessage) -> bool:
    """A table channel's pictures are left alone, and so are those that may be for another bot."""
    is_for_the_bot = message.tone in (Tone.DIRECT, Tone.IN_PASSING, Tone.SPOKEN_OF)
    return bool(message.photo) and is_for_the_bot and not message.said.is_row


async def _read_photo(context: Context, message: ChatMessage, asking: Listener | None) -> Response:
    assert message.photo
    given = Given(context.caller.user, is_public=True)
    if asking and asking.state.phase in TELL.phases:
        given = moves.given_to(context, asking.state, TELL)
    return await photos.read(context, given, message.photo)


def _is_a_command(message: ChatMessage) -> bool:
    """True of “show coin”, but not of “show me a trick”, nor in passing of “show your friends”."""
    said = message.said
    named = command_named(said.text) if said.addressed else None
    if named is None or (said.is_row and "cards" not in named.options()):
        return False
    is_in_passing = message.tone in (Tone.IN_PASSING, Tone.SPOKEN_OF)
    try:
        command = parse_command(said.text)
    except TrickError:
        return not is_in_passing and (bool(_OPTION.search(said.text)) or not _is_talk(message))
    if getattr(command, "cards", ""):
        return not is_in_passing or said.has_cards or said.has_numbers
    is_bare = " " not in said.text.strip(" .!?/")
    return is_bare or command != named() or not (is_in_passing or _is_talk(message))


def _is_talk(message: ChatMessage) -> bool:
    """Though it begins with a command's name. After a prefix, only a request for a trick is."""
    meanings, is_clear, _language = understand(message.said.text, message.said.language or ENGLISH, "nothing")
    is_a_request = is_clear and meanings[0] in (Meaning.START, Meaning.AGAIN)
    return is_a_request or (message.tone is Tone.DIRECT and (is_clear or message.said.meaning is not None))


async def _is_for_the_cards(
    context: Context, message: ChatMessage, given: Given, asking: Listener | None
) -> bool:
    said = message.said
    if said.is_row:
        return True
    if said.addressed and any(map(is_a_fresh_start, said.readings)):
        return said.cards.sure or not _is_talk(message)
    pieces = next(iter(said.readings), ())
    if message.tone is Tone.DIRECT and len(pieces) > 2:
        return said.cards.sure or (said.has_cards and not _is_talk(message))
    if message.tone is Tone.DIRECT:  # one card, mid-game, is most likely the one that they think of
        return not (asking or said.meaning) and said.has_cards and (said.cards.sure or not pieces)
    return (
        len(pieces) > 2 and await intake.trick_that_laid(context, given._replace(pieces=pieces)) is not None
    )


def _like_the_reading_replied_to(given: Given, message: ChatMessage, in_front: list[Listener]) -> Given:
    like = in_front[0].state.command if message.reply_to and in_front else None
    if isinstance(like, Magician) and (like.trick or like.partner):
        trick = trick_for(like.trick.key if like.trick else "classic")
        if any(is_row(trick, each) for each in message.said.readings):
            return given._replace(role="row", trick=like.trick, partner=like.partner)
    return given


def _blank(context: Context, message: ChatMessage) -> Response:
    if not message.reply_to:
        return Response(Screen(small_talk.ROLE_MENTION()))
    told = context.memory.told_of_blank_replies
    if context.caller.user in told:
        return Response()
    told[context.caller.user] = True
    return Response(Screen(small_talk.BLANK_REPLY()))
