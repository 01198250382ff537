"""A move in a stored game. Any cards that come with it are made sure of first."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.app.cards import intake
from bot.app.cards.given import Given, carried, fetched
from bot.app.context import Context
from bot.app.handlers import photos
from bot.app.requests import Press
from bot.app.responses import Response, board_screen, scoped
from bot.app.running.events import AskAgain, Play
from bot.app.running.transaction import state_of
from bot.commands.options import Upload
from bot.games import GAMES
from bot.games.common import point_to_the_game
from bot.games.game import Move, Stale
from bot.games.hearing import GIVEN, NOT_COUNTED, confirming
from bot.games.hidden_card.state import HiddenCard
from bot.games.state import State
from bot.panels import unsure
from bot.tricks import Classic
from bot.tricks.typed import readings_of, trick_named_in
from bot.ui.pieces import Pieces
from bot.ui.screens import Button, Form, Refusal, Screen
from bot.ui.translation import _, speaking
from engine import TrickError
from engine.notation import read_cards

_LONGEST_ANSWER = 4  # pieces


async def press(move: Move[Any], context: Context, press: Press) -> Response:
    assert press.custom_id
    (_kind, game, step), pressed = press.custom_id.scope, None if press.in_private else press.message
    if not press.arg.startswith(GIVEN):
        return await play(
            context, game, Play(context.caller, move, press.arg, step, pressed), press.text, press.photo
        )
    pieces = fetched(context, press.arg.removeprefix(GIVEN))
    response = await play(context, game, Play(context.caller, move, "", step, pressed, pieces=pieces))
    if isinstance(response.private, Form):
        return replace(response, private=unsure.filled_in(response.private, pieces))
    return response


async def play(
    context: Context, game: int, play: Play, text: str = "", photo: Upload | None = None
) -> Response:
    """`text` is from a form or a message, and `photo` from a form."""
    move = play.move
    if move.takes and (text or play.pieces or move.tapped or move.form):
        record = await context.store.games.load(game)
        if record and _may_play(context, state := state_of(record), play):
            try:
                if photo and not read_cards(text).is_row:
                    return await photos.read(context, given_to(context, state, move), photo)
                checked = await _with_cards(context, game, state, play, text)
            except TrickError as error:
                return Response(scoped(move.refused(error), game, state), rejected=True)
            if isinstance(checked, Response):
                return checked
            play = checked
    return await context.runner.submit(game, play)


def _may_play(context: Context, state: State, play: Play) -> bool:
    """If not, the game says why."""
    try:
        play.move.check(state, context.trial_turn())
    except (Stale, Refusal):
        return False
    return play.move.any_step or play.step in (None, state.step)


async def _with_cards(context: Context, game: int, state: State, play: Play, text: str) -> Play | Response:
    move, given = play.move, given_to(context, state, play.move, text)
    pieces = move.tapped(state, play.arg) if move.tapped else play.pieces
    if text or (move.form and not pieces):
        typed = read_cards(text, context.caller.languages)
        if not (readings := readings_of(typed)):
            raise typed.slip or Refusal(_("I see no cards there. Type them like `7C` or `queen of spades`."))
        if not typed.sure:
            return await _make_sure(context, game, state, move, given, readings)
        pieces = readings[0]
    if not pieces or move.takes == "answer":
        return replace(play, pieces=pieces or ())
    cards = await intake.admit(context, given._replace(pieces=pieces))
    if isinstance(cards, Response):
        return cards
    return replace(play, pieces=pieces, trick=cards.trick)


def given_to(context: Context, state: State, move: Move[Any], text: str = "") -> Given:
    """As if the cards had come with the command that began the game."""
    given = Given(context.caller.user, role="row" if move.takes == "row" else "hand", is_public=context.typed)
    if not isinstance(state, HiddenCard):
        return given._replace(trick=Classic)
    trick = state.named_trick or trick_named_in(text) if move.takes == "row" else type(state.trick)
    return given._replace(trick=trick, partner=state.partner)


async def _make_sure(
    context: Context, game: int, state: State, move: Move[Any], given: Given, readings: Sequence[Pieces]
) -> Response:
    if move.form is None:
        answers = (each for each in readings if len(each) <= _LONGEST_ANSWER)
        return replace(
            await ask_again(context, game, state, NOT_COUNTED(), *confirming(move, answers)), rejected=True
        )

    def arg(role: unsure.Role, pieces: Pieces) -> str:
        return GIVEN + carried(context, pieces, is_secret=role == "hand")

    playable = await intake.playable(context, given, readings)
    screen = unsure.screen(playable, move, arg, unsure.correct_button(move.form, arg(*playable[0])))
    return Response(scoped(screen, game, state), rejected=True)


async def ask_again(context: Context, game: int, state: State, note: str, *offers: Button) -> Response:
    """The open question comes back at the foot of the channel, with a line and perhaps more buttons."""
    is_private = GAMES[state.kind].private
    if is_private and context.is_overheard:
        pointer = point_to_the_game(state)
        return Response(
            scoped(Screen(note, None, pointer.text, pointer.controls).noted("", *offers), game, state)
        )
    if not (is_private or state.paged):
        return await context.runner.submit(game, AskAgain(note, offers))
    # A group's board stays where the others know it to be, and this person gets a copy.
    with speaking(context.caller.language if is_private else state.language):
        return Response(board_screen(game, state).noted(note, *offers), asks=True)
