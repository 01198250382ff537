"""The games that a class plays within itself. Their moves and screens are the class's, under longer names."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.commands.speech import Said
from bot.games import crack
from bot.games.classroom.rules import in_the_class
from bot.games.classroom.state import Classroom, Stage
from bot.games.common import BRING_BACK
from bot.games.crack import guessing, own_hand
from bot.games.crack.state import SharedCrack
from bot.games.game import Game, Move, Outcome, Turn
from bot.games.piles import crowd
from bot.games.piles.crowd import moves as crowd_moves
from bot.games.piles.crowd.board import prompt
from bot.games.piles.crowd.state import MISSING, Crowd
from bot.games.state import State
from bot.ui.custom_ids import Action
from bot.ui.formatting import heading, lines
from bot.ui.screens import Button, Form, Screen
from bot.ui.translation import _

GAMES: dict[Stage, Game[Any]] = {
    "liar": crowd.GAME,
    "crack": {game.state: game for game in crack.GAMES}[SharedCrack],
}

_ANSWERS = (crowd_moves.ANSWER, crowd_moves.AMEND, crowd_moves.CATCH_UP, guessing.GUESS, guessing.PICK)
# Next does the work of the first three, and the teacher's view has the last.
_OFF_THE_BOARD = (crowd_moves.DEAL_AGAIN, crowd_moves.REVEAL, guessing.REVEAL, own_hand.OPEN_FORM)
_FEWEST_TALLIED = 5  # among fewer guesses, everyone can tell whose was wrong


def _inner(state: Classroom, stage: Stage) -> State:
    inner: State = getattr(state, stage)  # each is kept under its stage's name
    return replace(inner, patter=state.patter)


def _renamed(action: Action, stage: Stage) -> Action:
    return Action(f"{stage}_{action.name}")


def _is_kept(action: Action, stage: Stage) -> bool:
    """The class stops as a whole, and offers no way into other games."""
    return action.scope is None and action.name not in (
        GAMES[stage].stop.name,
        BRING_BACK.name,
        own_hand.TAP.name,
    )


def _screen(screen: Screen, stage: Stage) -> Screen:
    def kept(line: Sequence[Button]) -> list[Button]:
        own = (
            button
            for button in line
            if _is_kept(button.action, stage) and button.action not in _OFF_THE_BOARD
        )
        return [
            replace(button, action=_MOVES[_renamed(button.action, stage).name], lasting=False)
            for button in own
        ]

    controls = (kept(line) for line in screen.controls if isinstance(line, Sequence))
    return replace(screen, controls=list(filter(None, controls)))


def _reply(reply: Screen | Form | None, stage: Stage) -> Screen | Form | None:
    if isinstance(reply, Form):
        return replace(reply, action=_renamed(reply.action, stage))
    return reply and _screen(reply, stage)


def _play(move: Move[Any], state: Classroom, turn: Turn) -> Outcome:
    stage, before = state.stage, _inner(state, state.stage)
    outcome = move.play(before, turn)
    after = outcome.state
    if move is own_hand.CHOOSE:  # this takes the place of the view that its form was opened from
        outcome = replace(outcome, reply=Screen(_("I have them. See below!")))
    if after.step != before.step:
        state = state.next_page() if after.page != before.page else state.next_step()
    return replace(
        outcome,
        state=state if after is before else replace(state, **{stage: after}),  # type: ignore[arg-type]
        reply=_reply(outcome.reply, stage),
        announcement=outcome.announcement and _screen(outcome.announcement, stage),
    )


def _as_class_move(move: Move[Any], stage: Stage) -> Move[Classroom]:
    def hears(state: Classroom, said: Said) -> bool:
        inner = _inner(state, stage)
        return bool(move.hears and inner.phase in move.phases and move.hears(inner, said))

    def by(state: Classroom, turn: Turn) -> None:
        if move in _ANSWERS:
            in_the_class(state, turn)
        move.by(_inner(state, stage), turn)

    def in_public(state: Classroom) -> Screen:
        assert move.in_public
        return _screen(move.in_public(_inner(state, stage)), stage)

    return replace(
        move,
        name=_renamed(move, stage).name,
        apply=lambda state, turn: _play(move, state, turn),
        by=by,
        phases=[stage],
        # Typed, a dispute would have its mistakes read out to the class.
        hears=None if move is crowd_moves.DISPUTE else hears,
        in_public=in_public if move.in_public else None,
        form=_as_class_move(move.form, stage) if isinstance(move.form, Move) else None,
    )


def go_on(state: Classroom, turn: Turn) -> Outcome:
    """What Next does within this stage's game."""
    if state.stage == "crack":
        return _play(guessing.REVEAL, state, turn)
    return _play(crowd_moves.REVEAL if state.liar.is_last_deal else crowd_moves.DEAL_AGAIN, state, turn)


def own_hand_button() -> Button:
    return Button(_("My own hand"), _renamed(own_hand.OPEN_FORM, "crack"))


def board(state: Classroom) -> Screen:
    inner = _inner(state, state.stage)
    if isinstance(inner, Crowd):
        return _screen(_liars_board(inner), state.stage)
    assert isinstance(inner, SharedCrack)
    if len(inner.last_guesses) < _FEWEST_TALLIED:
        inner = replace(inner, last_guesses={})
    return _screen(GAMES[state.stage].board(inner), state.stage)


def _liars_board(liar: Crowd) -> Screen:
    """Its reveal names cards and lies, which are the show, but not whose answers went astray."""
    if not liar.over:
        return replace(crowd.GAME.board(liar), prompt=prompt(liar, _("Next")))
    whole = {user: given for user, given in liar.answers.items() if MISSING not in given}
    if found := {user: given for user, given in whole.items() if liar.method.find(list(map(int, given)))}:
        return crowd.GAME.board(replace(liar, answers=found))
    text = _("Nobody answered enough of my questions for me to name a card.")
    return Screen(lines(heading(liar.method.words.crowd_title()), text))


MOVES = [
    _as_class_move(move, stage)
    for stage, game in GAMES.items()
    for move in game.moves
    if _is_kept(move, stage)
]
_MOVES = {move.name: move for move in MOVES}
