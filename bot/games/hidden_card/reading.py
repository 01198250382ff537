"""The bot as magician for a row that it is told."""

from dataclasses import replace

from bot import commands
from bot.commands.speech import Said
from bot.games import rules
from bot.games.game import Move, Outcome, Turn
from bot.games.hearing import has_pieces
from bot.games.hidden_card.state import HiddenCard
from bot.games.tapping import Taps
from bot.tricks.typed import is_a_fresh_start, is_row
from bot.ui.formatting import lines, named, sentences, small_print, written
from bot.ui.pieces import Pieces
from bot.ui.scenes import Reveal
from bot.ui.screens import Button, Form, Refusal, Screen, refusal_screen
from bot.ui.translation import N_, _
from engine.errors import ImpossibleRowError

RANDOM_ROW = N_("Cards picked at random say nothing: an assistant who knows the code has to lay them.")


def try_the_sandwich() -> Button:
    return commands.Sandwich().button(_("Try the sandwich trick"))


def read(game: HiddenCard, row: Pieces) -> HiddenCard:
    try:
        secret = game.trick.identify(row)
    except ImpossibleRowError as error:
        # The cause gives away the method, so it is covered from whoever holds the phone.
        cause = _("For the assistant: ||{cause}||", cause=sentences(refusal_screen(error).text, RANDOM_ROW()))
        text = lines(
            _("Those cards will not speak to me. Are they in the order that they were laid?"),
            small_print(cause),
        )
        raise Refusal(text, try_the_sandwich()) from None
    return replace(game, phase="revealed", row=row, secret=secret)


def private_reading(reading: HiddenCard) -> Screen:
    text = _(
        "Between us, as the others are still guessing: that row hides ||{secret}.||",
        secret=named(reading.secret),
    )
    return Screen(text, Reveal(reading.secret, reading.row))


def _open_form(game: HiddenCard, turn: Turn) -> Outcome:
    title, label = _("Tell me the row"), _("The row, from left to right")
    return Outcome(game, Form(title, label, written(game.trick.example_row), TELL, takes_a_photo=True))


def _tell(game: HiddenCard, turn: Turn) -> Outcome:
    trick = turn.trick or game.trick
    game = replace(game, trick_key=trick.key, convention=trick.convention, taps=Taps())
    return Outcome(read(game, turn.pieces).next_step())


def _tap(game: HiddenCard, turn: Turn) -> Outcome:
    if turn.pieces:
        return replace(_tell(game, turn), reply=Screen(_("I have them. See below!")), replaces=True)
    title = _("The row, from left to right")
    taps, menu = game.taps.menu(turn.arg, game.trick, game.trick.example_row, title, TAP)
    return Outcome(replace(game, taps=taps), menu, replaces=bool(turn.arg), same_board=True)


def _hears_a_row(game: HiddenCard, said: Said) -> bool:
    """Or a slip for one. A hand, or another trick's row, is taken as a fresh start."""
    if any(is_row(game.trick, each) for each in said.readings):
        return said.addressed or said.is_row or said.cards.sure
    is_tried = said.is_row or (said.addressed and (said.cards.sure or said.cards.slip is not None))
    return is_tried and has_pieces(said, game.trick) and not any(map(is_a_fresh_start, said.readings))


OPEN_FORM = Move("tell", apply=_open_form, by=rules.player, phases=["telling"], opens_form=True)
TELL = Move(
    "told", apply=_tell, by=rules.host, phases=["telling"], form=OPEN_FORM, takes="row", hears=_hears_a_row
)
TAP = Move(
    "tap_row",
    apply=_tap,
    by=rules.player,
    phases=["telling"],
    takes="row",
    tapped=lambda game, arg: game.taps.entered(arg, game.trick, game.trick.example_row),
)
MOVES = (OPEN_FORM, TELL, TAP)
