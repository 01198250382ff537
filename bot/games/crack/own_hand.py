"""An experiment: the host chooses five cards, and their row joins the table solved."""

from dataclasses import replace
from itertools import combinations

from bot.commands.speech import Said
from bot.games import rules
from bot.games.crack.guessing import LOOK, point_to_the_table
from bot.games.crack.state import Crack
from bot.games.game import Move, Outcome, Turn
from bot.games.likeness import is_too_like
from bot.games.tapping import pressed, tapping_screen
from bot.tricks import Classic, trick_for
from bot.tricks.menus import Menu
from bot.tricks.tapping import tap_hand
from bot.tricks.typed import as_hand
from bot.ui.formatting import code, label, lines, small_print
from bot.ui.pieces import Pieces, cards_of
from bot.ui.screens import Button, Form, Refusal, Screen
from bot.ui.translation import _

_TRICK = trick_for(Classic.key)


def _open_form(state: Crack, turn: Turn) -> Outcome:
    return Outcome(
        state, Form(_("Choose your hand"), _("Any five cards"), " ".join(map(label, _TRICK.example)), CHOOSE)
    )


def _choose(state: Crack, turn: Turn) -> Outcome:
    return _lay(state, _TRICK.parse_hand(turn.text))


def _tap(state: Crack, turn: Turn) -> Outcome:
    draft = pressed(state.draft, turn.arg or "0")
    hand = tap_hand(_TRICK, draft)
    if not isinstance(hand, Menu):
        receipt = Screen(_("I have them. See below!")) if state.shared else None
        return replace(_lay(state, hand), reply=receipt, replaces=True)
    menu = tapping_screen(_("Choose your hand"), hand, TAP, draft)
    purpose = _(
        "Any five cards will do. Their row joins the table solved, and I still ask {row}.",
        row=code(*state.row),
    )
    menu = replace(menu, text=lines(menu.text, small_print(purpose)))
    if not (state.shared or draft):
        menu = replace(menu, controls=[*menu.controls, [Button(_("Back"), LOOK)]])
    return Outcome(replace(state, draft=draft), menu, replaces=bool(turn.arg), same_board=True)


def _lay(state: Crack, hand: Pieces) -> Outcome:
    row = state.engine.arrange(cards_of(hand)).shown
    if any(is_too_like(four, state.row) for four in combinations(hand, len(state.row))):
        raise Refusal(_("Nice try! That hand is too like the row that I am asking. Choose other cards."))
    if row == state.solved[-1]:  # sent twice
        return Outcome(state)
    return Outcome(replace(state.with_solved(row), news="own_hand", last_guesses={}, draft="").next_step())


def _hand_given(state: Crack, arg: str, text: str) -> Pieces | None:
    hand = as_hand(_TRICK, text) if text else tap_hand(_TRICK, pressed(state.draft, arg or "0"))
    return None if isinstance(hand, Menu) else hand


def _hears_a_hand(state: Crack, said: Said) -> bool:
    return said.addressed and as_hand(_TRICK, said.text) is not None


OPEN_FORM = Move("own", apply=_open_form, by=rules.player, phases=["asking"], any_step=True, opens_form=True)
CHOOSE = Move(
    "chosen",
    apply=_choose,
    by=rules.player,
    phases=["asking"],
    any_step=True,
    form=OPEN_FORM,
    lays=_hand_given,
)
PRIVATE_CHOOSE = replace(CHOOSE, hears=_hears_a_hand, in_public=point_to_the_table)
TAP = Move("tap_hand", apply=_tap, by=rules.player, phases=["asking"], lays=_hand_given)
