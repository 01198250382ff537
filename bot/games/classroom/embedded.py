"""The games that a class plays within itself. Their moves and screens are the class's, under longer names."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.commands.speech import Said
from bot.games import crack
from bot.games.classroom.state import Classroom, Stage, during
from bot.games.common import BRING_BACK
from bot.games.crack import guessing
from bot.games.crack.state import SharedCrack
from bot.games.game import Game, Move, Outcome, Turn
from bot.games.piles import crowd
from bot.games.piles.crowd import moves as crowd_moves
from bot.games.piles.crowd.state import MISSING, Crowd
from bot.games.state import State
from bot.ui.custom_ids import Action
from bot.ui.screens import Button, Form, Screen

GAMES: dict[Stage, Game[Any]] = {
    "liar": crowd.GAME,
    "crack": next(game for game in crack.GAMES if game.state is SharedCrack),
}


def _inner(state: Classroom, stage: Stage) -> State:
    inner: State = getattr(state, stage)  # each is kept under its stage's name
    return replace(inner, patter=state.patter)


def _renamed(action: Action, stage: Stage) -> Action:
    return Action(f"{stage}_{action.name}")


def _is_kept(action: Action, stage: Stage) -> bool:
    """The class stops as a whole, and offers no way into other games."""
    return action.scope is None and action.name not in (GAMES[stage].stop.name, BRING_BACK.name)


def _screen(screen: Screen, stage: Stage) -> Screen:
    def kept(line: Sequence[Button]) -> list[Button]:
        own = (button for button in line if _is_kept(button.action, stage))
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

    def in_public(state: Classroom) -> Screen:
        assert move.in_public
        return _screen(move.in_public(_inner(state, stage)), stage)

    return replace(
        move,
        name=_renamed(move, stage).name,
        apply=lambda state, turn: _play(move, state, turn),
        by=lambda state, turn: move.by(_inner(state, stage), turn),
        phases=during(stage),
        # Typed, a dispute would have its mistakes read out to the class.
        hears=None if move is crowd_moves.DISPUTE else hears,
        in_public=in_public if move.in_public else None,
        form=_as_class_move(move.form, stage) if isinstance(move.form, Move) else None,
    )


def go_on(state: Classroom, turn: Turn) -> Outcome | None:
    """What Next does within this stage's game. None if nothing there is waiting for it."""
    if state.stage == "liar" and not state.liar.over:
        return _play(crowd_moves.REVEAL if state.liar.is_last_deal else crowd_moves.DEAL_AGAIN, state, turn)
    if state.stage == "crack" and state.crack.guesses:
        return _play(guessing.REVEAL, state, turn)
    return None


def board(state: Classroom) -> Screen:
    return _screen(GAMES[state.stage].board(_fit_to_show(_inner(state, state.stage))), state.stage)


def _fit_to_show(inner: State) -> State:
    """The liar's reveal names cards and lies, which are the show, but not whose answers went astray."""
    if not (isinstance(inner, Crowd) and inner.over):
        return inner
    whole = {user: given for user, given in inner.answers.items() if MISSING not in given}
    found = {user: given for user, given in whole.items() if inner.method.find(list(map(int, given)))}
    return replace(inner, answers=found)


MOVES = [
    _as_class_move(move, stage)
    for stage, game in GAMES.items()
    for move in game.moves
    if _is_kept(move, stage)
]
_MOVES = {move.name: move for move in MOVES}
