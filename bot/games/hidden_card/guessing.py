"""Naming the secret: as the magician, or as one guess from the audience."""

from dataclasses import replace

from bot.games.common import menu_controls
from bot.games.game import Move, Outcome, Turn
from bot.games.hidden_card import flow
from bot.games.hidden_card.seating import holder_of
from bot.games.hidden_card.state import Guess, HiddenCard
from bot.tricks.menus import Menu
from bot.ui.formatting import code, lines, named, sentences
from bot.ui.pieces import Pieces
from bot.ui.screens import Refusal, Screen
from bot.ui.translation import _


def _still_guessing(game: HiddenCard, turn: Turn) -> None:
    if turn.user in game.seen:
        raise Refusal(_("You have seen it, so no guessing! Enjoy the others' efforts."))
    if guess := game.guesses.get(turn.user):
        raise Refusal(_("One guess each, and yours is in: {guess}.", guess=code(*guess.secret)))


def _magician(game: HiddenCard, turn: Turn) -> None:
    holder_of("magician")(game, turn)
    _still_guessing(game, turn)


def _open_menu(game: HiddenCard, turn: Turn) -> Outcome:
    return replace(_pick(game, turn), replaces=False)


def _pick(game: HiddenCard, turn: Turn) -> Outcome:
    picked = game.trick.pick(turn.arg)
    if not isinstance(picked, Menu):
        return _name(game, turn, picked)
    text = lines(sentences(game.trick.words.name_it(), _("You get one try.")), code(*game.row))
    menu = Screen(text, prompt=picked.prompt, controls=menu_controls(picked, PICK, turn.arg))
    return Outcome(game, menu, replaces=True)


def _name(game: HiddenCard, turn: Turn, secret: Pieces) -> Outcome:
    if turn.user == game.awaited:
        receipt = Screen(_("You name {secret}.", secret=named(secret)))
        return flow.next_turn(replace(game, phase="named", named=secret), receipt, replaces=True)
    guesses = {**game.guesses, turn.user: Guess(secret, max(0, turn.now - game.laid_at))}
    receipt = Screen(_("Your guess is in: {guess}. Now wait for the reveal.", guess=code(*secret)))
    return Outcome(replace(game, guesses=guesses), receipt, replaces=True)


GUESS = Move("guess", apply=_open_menu, by=_still_guessing, phases=["naming"], any_step=True)
NAME_IT = Move("name", apply=_open_menu, by=_magician, phases=["naming"])
PICK = Move("pick", apply=_pick, by=_still_guessing, phases=["naming"], any_step=True)
MOVES = (GUESS, NAME_IT, PICK)
