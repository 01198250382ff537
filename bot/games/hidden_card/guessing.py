"""Naming the secret: as the magician, or as one guess from the audience."""

from dataclasses import replace

from bot.commands.speech import Said
from bot.games import rules
from bot.games.common import convention_note, menu_controls, point_to_guess
from bot.games.game import Move, Outcome, Turn
from bot.games.hearing import guessed_path, is_a_guess
from bot.games.hidden_card import flow, modes
from bot.games.hidden_card.seating import holder_of
from bot.games.hidden_card.state import Guess, HiddenCard
from bot.tricks.menus import Menu
from bot.ui.custom_ids import Action
from bot.ui.formatting import code, heading, lines, named, sentences
from bot.ui.pieces import Pieces
from bot.ui.screens import Button, Refusal, Screen, Style
from bot.ui.translation import _

GUIDE = Action("guide")  # `guiding` has its move


def guide_button(action: Action = GUIDE, style: Style = "secondary") -> Button:
    return Button(_("Guide me"), action, style=style)


def still_guessing(game: HiddenCard, turn: Turn) -> None:
    if turn.user in game.seen:
        raise Refusal(_("You have seen it, so no guessing! Enjoy the others' efforts."))
    if guess := game.guesses.get(turn.user):
        raise Refusal(_("One guess each, and yours is in: {guess}.", guess=code(*guess.secret)))


def _magician(game: HiddenCard, turn: Turn) -> None:
    holder_of("magician")(game, turn)
    still_guessing(game, turn)


def _open_menu(game: HiddenCard, turn: Turn) -> Outcome:
    return replace(_pick(game, turn), replaces=False)


def _pick(game: HiddenCard, turn: Turn) -> Outcome:
    picked = game.trick.pick(turn.arg)
    if not isinstance(picked, Menu):
        return name(game, turn, picked)
    text = lines(
        sentences(game.trick.words.name_it(), _("You get one try.")),
        code(*game.row),
        convention_note(game.trick),
        game.trick.reminder if game.first_steps else "",
    )
    guide = [guide_button()] if game.offers_a_guide and not turn.arg else []
    menu = Screen(text, prompt=picked.prompt, controls=menu_controls(picked, PICK, turn.arg, *guide))
    return Outcome(game, menu, replaces=True)


def name(game: HiddenCard, turn: Turn, secret: Pieces, was_guided: bool = False) -> Outcome:
    if turn.user == game.awaited:
        receipt = Screen(_("You name {secret}.", secret=named(secret)))
        return flow.next_turn(replace(game, phase="named", named=secret), receipt, replaces=True)
    guesses = {**game.guesses, turn.user: Guess(secret, max(0, turn.now - game.laid_at))}
    is_alone = game.mode is modes.ASSISTANT and guesses.keys() == {game.host}
    if is_alone and (was_guided or game.first_steps):
        return _turn_it_over(
            replace(game, guesses=guesses, first_steps="guided" if was_guided else "unaided"), secret
        )
    receipt = Screen(_("Your guess is in: {guess}. Now wait for the reveal.", guess=code(*secret)))
    return Outcome(replace(game, guesses=guesses), receipt, replaces=True)


def _turn_it_over(game: HiddenCard, secret: Pieces) -> Outcome:
    cause = "" if secret == game.secret else game.trick.diagnose_answer(game.row, secret)
    receipt = Screen(lines(_("You name {secret}.", secret=named(secret)), cause))
    return Outcome(replace(game, phase="revealed").next_step(), receipt, replaces=True)


def _type(game: HiddenCard, turn: Turn) -> Outcome:
    still_guessing(game, turn)
    return _pick(game, replace(turn, arg=guessed_path(turn.pieces, game.trick.pick)))


def _hears_a_guess(game: HiddenCard, said: Said) -> bool:
    return not game.hand_is_public and is_a_guess(said, game.trick.pick)


def _rules(game: HiddenCard, turn: Turn) -> Outcome:
    return Outcome(game, Screen(lines(heading(_("The code")), game.trick.house_rules)))


GUESS = Move("guess", apply=_open_menu, by=still_guessing, phases=["naming"], any_step=True)
NAME_IT = Move("name", apply=_open_menu, by=_magician, phases=["naming"])
PICK = Move("pick", apply=_pick, by=still_guessing, phases=["naming"], any_step=True)
# Open to anyone, as a refusal could repeat their guess in public.
TYPE = Move(
    "type",
    apply=_type,
    by=rules.anyone,
    phases=["naming"],
    hears=_hears_a_guess,
    in_public=point_to_guess,
    takes="answer",
)
RULES = Move("rules", apply=_rules, by=rules.anyone, phases=["naming"], any_step=True)
MOVES = (GUESS, NAME_IT, PICK, TYPE, RULES)
