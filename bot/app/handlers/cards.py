"""/assistant and /magician, and cards that come in a message, through the Apps menu or on a button."""

from dataclasses import replace

from bot import commands
from bot.app.cards import intake
from bot.app.cards.given import THE_BOT, Given
from bot.app.context import CommandHandlers, Context, PressHandlers
from bot.app.conversation.listeners import listeners
from bot.app.handlers import photos
from bot.app.requests import Press, ReadMessage
from bot.app.responses import Response
from bot.app.running.events import Play
from bot.app.running.transaction import state_of
from bot.commands.options import Upload
from bot.commands.typed import parse_command
from bot.games.hidden_card import flow, modes, reading
from bot.games.hidden_card.laying import hand_screen
from bot.games.hidden_card.state import HiddenCard
from bot.panels import unsure
from bot.tricks import Classic, Trick, trick_for
from bot.tricks.typed import hands_and_rows, readings_of, trick_named_in
from bot.ui.screens import Refusal, Screen, refusal_screen
from bot.ui.translation import _
from engine import TrickError
from engine.notation import read_cards


async def assistant(context: Context, command: commands.Assistant) -> Response:
    if command.cards or command.photo:
        given = Given(context.caller.user, (), "hand", command.trick, command.partner, context.typed)
        return await _read_either(context, given, command.cards, command.photo)
    game = await _new_game(context, modes.ASSISTANT, command.trick, command.partner)
    return await context.start(flow.to_volunteer(game, context.caller.now, context.rng))


async def magician(context: Context, command: commands.Magician) -> Response:
    if command.cards or command.photo:
        given = Given(context.caller.user, (), "row", command.trick, command.partner, context.typed)
        return await _read_either(context, given, command.cards, command.photo)
    return await context.start(await _new_game(context, modes.MAGICIAN, command.trick, command.partner))


async def _new_game(
    context: Context, mode: modes.Mode, trick: type[Trick] | None, partner: int | None
) -> HiddenCard:
    user = context.caller.user
    convention = await context.store.people.convention(partner or user)
    game = flow.new_game(user, mode, (trick or Classic).key, convention)
    return replace(game, partner=partner, trick_was_named=trick is not None)


async def _read_either(
    context: Context, given: Given, text: str, photo: Upload | None, press: Press | None = None
) -> Response:
    """Typed cards are surer than a photo of them."""
    if photo and not read_cards(text).is_row:
        if press is None:
            return await photos.read(context, given, photo)
        # What is put in a form is private, whatever message the form was opened from.
        response = await photos.read(context, given._replace(is_public=False), photo)
        return replace(response, replaces=press.in_private)
    return await read(context, given, text, press)


async def read(context: Context, given: Given, text: str, press: Press | None = None) -> Response:
    """Acts on text that is sure, and otherwise shows how it was read."""
    languages = context.caller.languages
    if given.author != context.caller.user:
        languages |= {await context.store.people.language(given.author)}
    typed = read_cards(text, languages)
    readings, given = readings_of(typed), given._replace(trick=given.trick or trick_named_in(text))
    if not readings:
        raise typed.slip or _no_cards()
    if attempts := hands_and_rows(readings[0]):
        reviews = [
            given._replace(pieces=hand + row, role="review", trick=trick) for trick, hand, row in attempts
        ]
        if len(reviews) == 1 and not context.is_overheard:
            return await take(context, reviews[0], press)
        rows = (row for _trick, _hand, row in attempts)
        return Response(
            unsure.offer_review(dict(zip(rows, (each.packed(context) for each in reviews), strict=True)))
        )
    if typed.sure:
        return await take(context, given._replace(pieces=readings[0]), press)
    playable = await intake.playable(context, given, readings)
    correct = unsure.correct_button(unsure.OPEN_FORM, given._replace(pieces=playable[0][1]).packed(context))
    screen = unsure.screen(playable, unsure.TAKE, given.packer(context), correct)
    return Response(screen, replaces=press is not None, rejected=True)


async def take(context: Context, given: Given, press: Press | None = None) -> Response:
    """Names the card, or lays the row. The result takes the place of a public message that was pressed."""
    caller, cards = context.caller, await intake.admit(context, given)
    if isinstance(cards, Response):
        return cards
    if cards.role == "review":
        return Response(intake.in_private(context, cards))
    mode = modes.MAGICIAN if cards.role == "row" else modes.ASSISTANT
    game = flow.new_game(caller.user, mode, cards.trick.key, cards.trick.convention)
    game = replace(game, partner=given.partner, trick_was_named=given.trick is not None)
    is_in_private = press is not None and press.in_private
    receipt = Screen(_("I have them. See below!")) if is_in_private else None
    if cards.role == "row":
        response = await _name_the_card(context, given, reading.read(game, cards.row))
    else:
        game = replace(game.seen_by(caller.user), hand_is_public=given.is_public)
        game = flow.to_assistant(game, cards.hand, caller.now)
        receipt = receipt if given.is_public else _hand_receipt(context, game)
        response = await context.start(game)
    if press and response.board and not is_in_private:
        response.board.message = press.message
    return replace(response, private=None if context.typed else receipt, replaces=is_in_private)


async def _name_the_card(context: Context, given: Given, named: HiddenCard) -> Response:
    """In their own **Real cards** game, which would otherwise go on asking for the row. Or in a new one."""
    for record, state in await listeners(context.store.games, context.caller, None):
        if (
            isinstance(state, HiddenCard)
            and (state.phase, state.partner) == ("telling", given.partner)
            and state.host == given.author == context.caller.user
            and state.named_trick in (None, type(named.trick))
        ):
            told = Play(context.caller, reading.TELL, pieces=named.row, trick=named.trick)
            response = await context.runner.submit(record.id, told)
            if response.board and response.board.state.row_on_show == named.row:  # or another row came first
                return response
    return await context.start(named)


def _hand_receipt(context: Context, game: HiddenCard) -> Screen:
    """Anyone can read a slash command's options from its first response, so that one is private.

    Outside a server the magician may be reading this very screen.
    """
    return (
        hand_screen(game)
        if context.caller.guild
        else Screen(_("Your hand is safe with me, behind **My hand**."))
    )


async def read_message(context: Context, request: ReadMessage) -> Response:
    """The Apps menu: a message's cards, as a row in its author's convention."""
    if request.author is None:
        return await _read_own_row(context, request.message)
    given, text = Given(request.author, role="row", is_public=True), request.text
    if isinstance(command := parse_command(text), commands.Assistant | commands.Magician):
        given, text = given._replace(trick=command.trick, partner=command.partner), command.cards
    return await _read_either(context, given, text, request.photo)


async def _read_own_row(context: Context, message: int) -> Response:
    record = await context.store.games.on_message(message)
    if record is None:
        raise Refusal(
            _("I read my own row only from a game's newest message. Type the cards into `/magician`.")
        )
    if not (row := state_of(record).row_on_show):
        raise Refusal(_("There is no row on that message for me to read."))
    return await take(context, Given(THE_BOT, row, "row"))


def _no_cards() -> Refusal:
    return Refusal(_("I see no cards in that message. Try me on a row of four, like `3C 8H KS 3D`."))


async def confirm(context: Context, press: Press) -> Response:
    return await take(context, Given.pressed(context, press, press.arg), press)


async def open_form(context: Context, press: Press) -> Response:
    given = Given.pressed(context, press, press.arg)
    example = trick_for((given.trick or Classic).key).example_row
    return Response(unsure.form(given.pieces, example, press.arg))


async def submit_form(context: Context, press: Press) -> Response:
    given = Given.pressed(context, press, press.arg)
    try:
        return await _read_either(context, given, press.text, press.photo, press)
    except TrickError as error:
        return Response(refusal_screen(error, unsure.try_again_button(press.arg)), rejected=True)


async def whisper(context: Context, press: Press) -> Response:
    answer = await intake.admit(context, Given.unpacked(context, press.arg), has_agreed=True)
    assert isinstance(answer, Response)
    return answer


COMMANDS: CommandHandlers = {commands.Assistant: assistant, commands.Magician: magician}
PRESSES: PressHandlers = {
    unsure.TAKE: confirm,
    unsure.OPEN_FORM: open_form,
    unsure.SUBMIT_FORM: submit_form,
    unsure.WHISPER: whisper,
}
