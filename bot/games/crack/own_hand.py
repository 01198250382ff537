"""An experiment: the host chooses five cards, and their row joins the table solved."""

from dataclasses import replace

from bot.commands.speech import Said
from bot.games import rules
from bot.games.common import point_to_the_game
from bot.games.crack.guessing import LOOK
from bot.games.crack.state import Crack
from bot.games.game import Move, Outcome, Turn
from bot.games.likeness import holds_the_row
from bot.games.tapping import Taps
from bot.tricks import Classic, trick_for
from bot.tricks.typed import is_hand
from bot.ui.formatting import code, lines, small_print, written
from bot.ui.pieces import cards_of
from bot.ui.screens import Button, Form, Refusal, Screen
from bot.ui.translation import _

_TRICK = trick_for(Classic.key)
_AFRESH = "0/"


def _open_form(state: Crack, turn: Turn) -> Outcome:
    return Outcome(state, Form(_("Choose your hand"), _("Any five cards"), written(_TRICK.example), CHOOSE))


def _tap(state: Crack, turn: Turn) -> Outcome:
    if turn.pieces:
        receipt = Screen(_("I have them. See below!")) if state.shared else None
        return replace(_choose(state, turn), reply=receipt, replaces=True)
    taps, menu = state.taps.menu(turn.arg or _AFRESH, _TRICK, _TRICK.example, _("Choose your hand"), TAP)
    purpose = _(
        "Any five cards will do. Their row joins the table solved, and I still ask {row}.",
        row=code(*state.row),
    )
    menu = replace(menu, text=lines(menu.text, small_print(purpose)))
    if not state.shared and turn.arg in ("", _AFRESH):
        menu = replace(menu, controls=[*menu.controls, [Button(_("Back"), LOOK)]])
    return Outcome(replace(state, taps=taps), menu, replaces=bool(turn.arg), same_board=True)


def _choose(state: Crack, turn: Turn) -> Outcome:
    hand = turn.pieces
    row = state.engine.arrange(cards_of(hand)).shown
    if holds_the_row(hand, state.row):
        raise Refusal(_("Nice try! That hand is too like the row that I am asking. Choose other cards."))
    if row == state.solved[-1]:  # sent twice
        return Outcome(state)
    return Outcome(replace(state.with_solved(row), news="own_hand", last_guesses={}, taps=Taps()).next_step())


def _hears_a_hand(state: Crack, said: Said) -> bool:
    return said.addressed and any(is_hand(_TRICK, each) for each in said.readings)


OPEN_FORM = Move("own", apply=_open_form, by=rules.player, phases=["asking"], any_step=True, opens_form=True)
CHOOSE = Move(
    "chosen",
    apply=_choose,
    by=rules.player,
    phases=["asking"],
    any_step=True,
    form=OPEN_FORM,
    takes="hand",
)
PRIVATE_CHOOSE = replace(CHOOSE, hears=_hears_a_hand, in_public=point_to_the_game)
TAP = Move(
    "tap_hand",
    apply=_tap,
    by=rules.player,
    phases=["asking"],
    takes="hand",
    tapped=lambda state, arg: state.taps.entered(arg or _AFRESH, _TRICK, _TRICK.example),
)
