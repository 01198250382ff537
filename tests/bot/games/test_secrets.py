"""Two states that differ only in a secret look the same to anyone who may not know it."""

from dataclasses import replace

import pytest

from bot.games.game import Stale
from bot.pictures import draw
from bot.tricks import TRICKS
from bot.ui.screens import Screen, refusal_screen
from engine import TrickError
from tests.bot.games.cases import CASES
from tests.bot.games.playing import GUESSER, PEOPLE, board, moves_of, outcome


def as_received(shown):
    if not isinstance(shown, Screen):
        return shown
    picture = shown.scene and (shown.scene.alt, draw(shown.scene))
    return shown.text, shown.prompt, shown.controls, picture


def sight(case, state, move, person):
    """All that a person is shown when they try a move, unless it ends the secrecy."""
    try:
        result = outcome(state, move, person, *case.usual_input(state, move))
    except Stale:
        return "too late"
    except TrickError as error:
        return as_received(refusal_screen(error))
    if result.state.phase in ("revealed", "answered") or getattr(result.state, "row", 0) != getattr(
        state, "row", 0
    ):
        return result.state.phase
    return [as_received(shown) for shown in (result.reply, result.announcement, board(result.state))]


PAIRS = [
    pytest.param(name, state, other, id=f"{name}-{phase}-{key}")
    for key in TRICKS
    for name, case in CASES.items()
    for phase, state in case.states(key).items()
    if phase not in ("revealed", "answered") and (other := case.other_secret(state))
]


@pytest.mark.parametrize(("name", "state", "other"), PAIRS)
def test_nothing_shown_depends_on_the_secret(name, state, other):
    case = CASES[name]
    assert as_received(board(state)) == as_received(board(other))
    for kind in PEOPLE.keys() - set(case.may_know.split()):
        for move in moves_of(state.kind).keys() - set(case.telling.split()):
            assert sight(case, state, move, PEOPLE[kind]) == sight(case, other, move, PEOPLE[kind]), (
                kind,
                move,
            )


@pytest.mark.parametrize("name", ["assistant", "challenge", "show"])
def test_a_stopped_games_row_is_no_longer_there_to_be_read(name):
    states = CASES[name].states()
    assert (states["naming"].row_on_show, states["stopped"].row_on_show) == (states["naming"].row, ())


@pytest.mark.parametrize("name", ["assistant", "challenge", "show"])
def test_another_persons_guess_does_not_show(name):
    state = CASES[name].states()["naming"]
    other = replace(state, guesses={GUESSER: state.guesses[GUESSER]._replace(secret=state.row[:1])})
    assert as_received(board(state)) == as_received(board(other))
