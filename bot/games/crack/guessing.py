"""Naming the fifth card, turning it over, taking a clue, and stopping."""

from dataclasses import replace

from bot.commands.phrases import Meaning
from bot.commands.speech import Said
from bot.games import rules
from bot.games.common import menu_controls, point_to_guess, point_to_the_game, stopping
from bot.games.crack.state import Crack, DailyCrack
from bot.games.crack.table import table_scene
from bot.games.crack.wording import evidence, own_run, question
from bot.games.game import Move, Outcome, Stale, Turn
from bot.games.hearing import confirming, guessed_path, is_a_guess, saying
from bot.tricks.classic.clues import CLUES
from bot.tricks.menus import Menu, pick_card
from bot.ui.formatting import code, lines, mention
from bot.ui.pieces import cards_of
from bot.ui.screens import Button, Refusal, Screen
from bot.ui.translation import _


def _at_the_table(state: Crack, turn: Turn) -> None:
    if not state.shared:
        rules.player(state, turn)


def _may_guess(state: Crack, turn: Turn) -> None:
    _at_the_table(state, turn)
    if turn.user in state.told:
        raise Refusal(_("You have seen it, so no guessing! Enjoy the others' efforts."))
    if guess := state.guesses.get(turn.user):
        raise Refusal(_("One guess each, and yours is in: {guess}.", guess=code(*guess)))


def leader(state: Crack, turn: Turn) -> None:
    """The host, or at a shared table a moderator too."""
    _at_the_table(state, turn)
    if turn.user != state.host and not turn.moderator:
        # A way on, in case the host has gone. A class's table, the only anonymous one, offers no other game.
        way_on = [] if state.anonymous else [state.command.button(_("New table"))]
        raise Refusal(_("Only {host} or a moderator can do that.", host=mention(state.host)), *way_on)


def _may_stop(state: Crack, turn: Turn) -> None:
    leader(state, turn)
    if isinstance(state, DailyCrack):
        raise Refusal(_("Leave whenever you like: `/daily` brings you back to where you were."))


def _may_have_a_clue(state: Crack, turn: Turn) -> None:
    leader(state, turn)
    if not state.helped:
        raise Refusal(_("The daily puzzle has no clues. The solved rows tell all that you need."))


def _open_menu(state: Crack, turn: Turn) -> Outcome:
    return replace(_choose(state, turn, ""), replaces=False)


def _pick(state: Crack, turn: Turn) -> Outcome:
    """A menu belongs to its row, and outlasts a clue."""
    turned, _dot, path = turn.arg.partition(".")
    if turned != str(state.turned):
        raise Stale
    return _choose(state, turn, path)


def _type(state: Crack, turn: Turn) -> Outcome:
    """A second guess is refused only here, in private, as the refusal repeats the first."""
    _may_guess(state, turn)
    if (
        turn.typed
        and state.turned
        and turn.pieces in (state.last_guesses.get(turn.user), state.table[-1][1:])
    ):
        note = _("That was a card from the last row, so I have not counted it. Do you mean it for this one?")
        return Outcome(state, _menu(state, turn, "").noted(note, *confirming(TYPE, [turn.pieces])))
    return _choose(state, turn, guessed_path(turn.pieces, pick_card))


def _menu(state: Crack, turn: Turn, path: str) -> Screen:
    menu = pick_card(path)
    assert isinstance(menu, Menu)
    back = [] if state.shared or path else [Button(_("Back"), LOOK)]
    controls = menu_controls(menu, PICK, path, *back, prefix=f"{state.turned}.")
    prompt = lines(question(state), own_run(state, turn.user), menu.prompt)
    return Screen(evidence(state), table_scene(state), prompt, controls)


def _choose(state: Crack, turn: Turn, path: str) -> Outcome:
    picked = pick_card(path)
    if isinstance(picked, Menu):
        return Outcome(state, _menu(state, turn, path), replaces=True)
    state = replace(state, guesses={**state.guesses, turn.user: cards_of(picked)})
    if not state.shared:
        return _turn_over(state, turn)
    receipt = _("Your guess is in: {guess}. Now wait for the reveal.", guess=code(*picked))
    return Outcome(at_rest(state), Screen(lines(receipt, own_run(state, turn.user))), replaces=True)


def _turn_over(state: Crack, turn: Turn) -> Outcome:
    if not state.guesses:
        raise Refusal(_("Nobody has guessed yet, so the card stays face down."))
    state = state.turned_over(turn.rng)
    return Outcome(state.next_step(), scores=state.results)


def at_rest(state: Crack) -> Crack:
    """The table's picture takes back its place from the card that was turning over."""
    return replace(state, news="turned") if state.news == "turning" else state


def _look(state: Crack, turn: Turn) -> Outcome:
    return Outcome(at_rest(state))


def _clue(state: Crack, turn: Turn) -> Outcome:
    return Outcome(replace(at_rest(state), clues=min(state.clues + 1, CLUES)).next_step())


def _stop(state: Crack, turn: Turn) -> Outcome:
    """Whoever has named a card is owed its turning over."""
    state = state.turned_over(turn.rng) if state.guesses else replace(state, news="", last_guesses={})
    return Outcome(replace(state, phase="stopped").next_step())


def _hears_a_guess(state: Crack, said: Said) -> bool:
    return (state.shared or said.addressed) and is_a_guess(said, pick_card)


def look_button() -> Button:
    return Button(_("Show the table"), LOOK)


GUESS = Move("guess", apply=_open_menu, by=_may_guess, phases=["asking"], any_step=True)
PICK = Move("pick", apply=_pick, by=_may_guess, phases=["asking"], any_step=True)
TYPE = Move(
    "type",
    apply=_type,
    by=_at_the_table,
    phases=["asking"],
    hears=_hears_a_guess,
    in_public=point_to_guess,
    takes="answer",
)
LOOK = Move("table", apply=_look, by=_at_the_table, phases=["asking", "revealed"], any_step=True)
REVEAL = Move(
    "reveal", apply=_turn_over, by=leader, phases=["asking"], hears=saying(Meaning.REVEAL, Meaning.NEXT)
)
CLUE = Move("clue", apply=_clue, by=_may_have_a_clue, phases=["asking"], hears=saying(Meaning.HINT))
PRIVATE_CLUE = replace(CLUE, in_public=point_to_the_game)
STOP = stopping(_stop, by=_may_stop)
