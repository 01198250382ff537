"""Hands and rows that people give the bot: in which trick and convention to take them."""

from dataclasses import replace

from bot import commands
from bot.app import spoilers
from bot.app.context import CommandHandlers, Context
from bot.app.requests import ReadMessage
from bot.app.responses import Response
from bot.app.running.events import Play
from bot.commands.speech import Said
from bot.commands.typed import parse_command
from bot.games.hearing import is_a_fresh_start
from bot.games.hidden_card import flow, modes, reading
from bot.games.hidden_card.laying import hand_screen
from bot.games.hidden_card.state import HiddenCard
from bot.panels import small_talk
from bot.tricks import TRICKS, Classic, Trick, trick_for
from bot.tricks.typed import as_row, likeliest_trick, parse_pieces, row_length, trick_of_hand, trick_of_row
from bot.ui.pieces import BACK, spelled_row
from bot.ui.screens import Refusal, Screen
from bot.ui.translation import _
from engine.cards import TOSSES


async def new_game(
    context: Context, mode: modes.Mode, trick: type[Trick], partner: int | None = None
) -> HiddenCard:
    game = flow.new_game(
        context.caller.user,
        mode,
        trick.key,
        await context.store.people.convention(partner or context.caller.user),
    )
    return replace(game, partner=partner)


async def assistant(context: Context, command: commands.Assistant) -> Response:
    trick = command.trick or trick_of_hand(command.cards) or likeliest_trick(command.cards)
    game = await new_game(context, modes.ASSISTANT, trick, command.partner)
    if not command.cards:
        return await context.runner.start(
            flow.to_volunteer(game, context.caller.now, context.rng), context.caller
        )
    game = replace(game.seen_by(context.caller.user), hand_is_public=context.typed)
    game = flow.to_assistant(game, game.trick.parse_hand(command.cards), context.caller.now)
    await spoilers.check_hand(context, game.hand)
    response = await context.runner.start(game, context.caller)
    # Anyone can read a slash command's options from its first response, so that one is private.
    # Outside a server the magician may be reading this very screen.
    first = (
        hand_screen(game)
        if context.caller.guild
        else Screen(_("Your hand is safe with me, behind **My hand**."))
    )
    return response if context.typed else replace(response, private=first)


async def magician(context: Context, command: commands.Magician, author: int | None = None) -> Response:
    """`author` wrote the row, if the caller did not."""
    game = await _magician_for(context, command, author)
    if command.cards:
        row = game.trick.parse_row(command.cards)
        if aside := await spoilers.divert(context, game, row, context.typed):
            return aside
        game = reading.read(game, row)
    return await context.runner.start(game, context.caller)


async def read_message(context: Context, request: ReadMessage) -> Response:
    """The Apps menu: a message's cards, as a row in its author's convention."""
    if request.author is None:
        return await _read_own_row(context, request.message)
    typed, command = parse_command(request.text), commands.Magician(request.text)
    if isinstance(typed, commands.Assistant | commands.Magician):
        command = commands.Magician(typed.cards, typed.trick, typed.partner)
    said = Said(command.cards, addressed=True)
    if said.has_cards or said.has_numbers or is_a_fresh_start(said):
        return await magician(context, command, author=request.author)
    if request.has_picture:
        return Response(small_talk.only_text())
    raise Refusal(_("I see no cards in that message. Try me on a row of four, like `3C 8H KS 3D`."))


async def _read_own_row(context: Context, message: int) -> Response:
    game = await context.store.games.on_message(message)
    if game and game.kind != HiddenCard.kind and game.guarded_row:
        raise Refusal(reading.GUARDED())
    if game is None or game.kind != HiddenCard.kind:
        raise Refusal(
            _("I read my own row only from a game's newest message. Type the cards into `/magician`.")
        )
    return await context.runner.submit(game.id, Play(context.caller, reading.CONSULT))


async def is_a_known_row(context: Context, text: str) -> bool:
    return await spoilers.laid_here(context, text) is not None


async def bare(context: Context, text: str, like: commands.Command | None) -> Response:
    """Cards alone choose the role. A row that replies to a reading is read `like` that one."""
    if isinstance(like, commands.Magician) and like.trick and as_row(like.trick(), text):
        return await magician(context, replace(like, cards=text))
    if trick_of_row(text) or await is_a_known_row(context, text):
        return await magician(context, commands.Magician(text))
    trick, pieces = trick_of_hand(text) or likeliest_trick(text), parse_pieces(text)
    if trick is Classic and len(pieces) != len(trick.example):
        others = (other for key, other in TRICKS.items() if as_row(trick_for(key), text))
        raise Refusal(
            _(
                "I count {count}. Give me five cards to lay out, or a row of four and I name the fifth.",
                count=len(pieces),
            ),
            *(commands.Magician(spelled_row(pieces), other).button(other.title()) for other in others),
        )
    if sum(piece not in TOSSES for piece in pieces) <= row_length(trick()) or BACK in pieces:
        return await magician(context, commands.Magician(text, trick))
    return await assistant(context, commands.Assistant(text, trick))


async def _magician_for(context: Context, command: commands.Magician, author: int | None) -> HiddenCard:
    text = command.cards
    source = await spoilers.laid_here(context, text) if text and not command.partner else None
    if source and command.trick in (None, type(source.trick)):
        return flow.new_game(context.caller.user, modes.MAGICIAN, source.trick_key, source.convention)
    trick = command.trick or trick_of_row(text) or likeliest_trick(text)
    return await new_game(context, modes.MAGICIAN, trick, command.partner or author)


COMMANDS: CommandHandlers = {commands.Assistant: assistant, commands.Magician: magician}
