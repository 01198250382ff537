"""The games that a class plays within itself. It stops as a whole, and offers no way into other games."""

from dataclasses import replace
from typing import Any

from bot.games import crack
from bot.games.classroom.rules import in_the_class
from bot.games.classroom.state import Classroom
from bot.games.common import BRING_BACK
from bot.games.crack import guessing, own_hand
from bot.games.crack.state import SharedCrack
from bot.games.game import Move, Outcome, Turn
from bot.games.piles import crowd
from bot.games.piles.crowd import moves as crowd_moves
from bot.games.piles.crowd.board import invitation, question
from bot.games.piles.crowd.state import Crowd
from bot.games.stages import Part
from bot.ui.formatting import heading, lines
from bot.ui.screens import Button, Screen
from bot.ui.translation import _

_SHARED_CRACK = {game.state: game for game in crack.GAMES}[SharedCrack]
_ANSWERS = (crowd_moves.ANSWER, crowd_moves.AMEND, crowd_moves.CATCH_UP, guessing.GUESS, guessing.PICK)
_FEWEST_TALLIED = 5  # among fewer guesses, everyone can tell whose was wrong


def _admit(state: Classroom, move: Move[Any], turn: Turn) -> None:
    if move in _ANSWERS:
        in_the_class(state, turn)


def _after_cracking(state: Classroom, move: Move[Any], turn: Turn, outcome: Outcome) -> Outcome:
    """An own hand's receipt takes the place of the view that its form was opened from."""
    is_own_hand = move is own_hand.CHOOSE
    return replace(outcome, reply=Screen(_("I have them. See below!"))) if is_own_hand else outcome


LIAR = Part[Classroom, Crowd](
    stage="liar",
    offers=[move for move in crowd.GAME.moves if move not in (crowd_moves.STOP, BRING_BACK)],
    unlisted=(crowd_moves.DEAL_AGAIN, crowd_moves.REVEAL),  # Next does their work
    unheard=(crowd_moves.DISPUTE,),  # or their mistakes would be read out to the class
    admit=_admit,
)
CRACK = Part[Classroom, SharedCrack](
    stage="crack",
    offers=[move for move in _SHARED_CRACK.moves if move not in (guessing.STOP, own_hand.TAP)],
    unlisted=(guessing.REVEAL, own_hand.OPEN_FORM),
    admit=_admit,
    after=_after_cracking,
)
MOVES = (*LIAR.moves.values(), *CRACK.moves.values())


def go_on(state: Classroom, turn: Turn) -> Outcome:
    """What Next does within this stage's game."""
    if state.stage == "crack":
        return CRACK.apply(guessing.REVEAL.play, state, turn)
    return LIAR.apply(crowd_moves.go_on, state, turn)


def own_hand_button() -> Button:
    return CRACK.button(_("My own hand"), own_hand.OPEN_FORM)


def board(state: Classroom) -> Screen:
    if state.stage == "liar":
        return LIAR.screen(_liars_board(LIAR.game(state), state.pupils))
    table = CRACK.game(state)
    if len(table.last_guesses) < _FEWEST_TALLIED:
        table = replace(table, last_guesses={})
    return CRACK.screen(_SHARED_CRACK.board(table))


def _liars_board(liar: Crowd, pupils: tuple[int, ...]) -> Screen:
    """Its reveal names cards and lies, which are the show, but not whose answers went astray."""
    if not liar.over:
        return question(liar, pupils, invitation(liar, _("Next")))
    if found := liar.findings():
        return crowd.GAME.board(replace(liar, answers={user: liar.answers[user] for user in found}))
    text = _("Nobody answered enough of my questions for me to name a card.")
    return Screen(lines(heading(liar.method.words.crowd_title()), text))
