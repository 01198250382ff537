"""The bot as magician for a row that it is told, or asked about."""

from dataclasses import replace

from bot import commands
from bot.commands.speech import Said
from bot.games import rules
from bot.games.game import Move, Outcome, Turn
from bot.games.hearing import has_pieces, is_a_fresh_start
from bot.games.hidden_card import flow, modes
from bot.games.hidden_card.state import HiddenCard
from bot.games.state import OPEN, OVER
from bot.games.tapping import pressed, tapping_screen
from bot.tricks.menus import Menu
from bot.tricks.tapping import tap_row
from bot.tricks.typed import as_row
from bot.ui.formatting import label, lines, named, sentences, small_print
from bot.ui.pieces import Pieces
from bot.ui.scenes import Reveal
from bot.ui.screens import Button, Form, Refusal, Screen, refusal_screen
from bot.ui.translation import N_, _
from engine.errors import ImpossibleRowError

RANDOM_ROW = N_("Cards picked at random say nothing: an assistant who knows the code has to lay them.")
GUARDED = N_("Nice try! That row is still on the table in this server. Ask me again after the reveal.")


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
    example = " ".join(map(label, game.trick.arrange(game.trick.example).shown))
    return Outcome(game, Form(_("Tell me the row"), _("The row, from left to right"), example, TELL))


def _tell(game: HiddenCard, turn: Turn) -> Outcome:
    return Outcome(read(game, game.trick.parse_row(turn.text)).next_step())


def _tap(game: HiddenCard, turn: Turn) -> Outcome:
    draft = pressed(game.draft, turn.arg)
    row = tap_row(game.trick, draft)
    if not isinstance(row, Menu):
        return Outcome(read(game, row).next_step(), Screen(_("I have them. See below!")), replaces=True)
    menu = tapping_screen(_("The row, from left to right"), row, TAP, draft)
    return Outcome(replace(game, draft=draft), menu, replaces=bool(turn.arg), same_board=True)


def _row_given(game: HiddenCard, arg: str, text: str) -> Pieces | None:
    """None until it is a whole row."""
    row = as_row(game.trick, text) if text else tap_row(game.trick, pressed(game.draft, arg))
    return None if isinstance(row, Menu) else row


def _hears_a_row(game: HiddenCard, said: Said) -> bool:
    """Or a slip for one. A hand, or another trick's row, is taken as a fresh start."""
    if as_row(game.trick, said.text):
        return said.addressed or said.looks_like_a_row or said.has_numbers
    return (
        has_pieces(said, game.trick)
        and (said.addressed or said.looks_like_a_row)
        and not is_a_fresh_start(said)
    )


def _consult(game: HiddenCard, turn: Turn) -> Outcome:
    """Someone asks the bot to read this game's own row."""
    if game.mode.for_a_group and game.guarded_row:
        raise Refusal(GUARDED())
    if not game.row or game.phase == "stopped":
        raise Refusal(_("There is no row on that message for me to read."))
    reading = read(flow.new_game(turn.user, modes.MAGICIAN, game.trick_key, game.convention), game.row)
    if game.over or game.hand_is_public:
        return Outcome(game, sequel=reading)
    return Outcome(game.seen_by(turn.user), private_reading(reading), same_board=True)


OPEN_FORM = Move("tell", apply=_open_form, by=rules.player, phases=["telling"], opens_form=True)
TELL = Move(
    "told",
    apply=_tell,
    by=rules.host,
    phases=["telling"],
    form=OPEN_FORM,
    reads=_row_given,
    hears=_hears_a_row,
)
TAP = Move("tap_row", apply=_tap, by=rules.player, phases=["telling"], reads=_row_given)
CONSULT = Move("consult", apply=_consult, by=rules.anyone, phases=OPEN + OVER)
MOVES = (OPEN_FORM, TELL, TAP, CONSULT)
