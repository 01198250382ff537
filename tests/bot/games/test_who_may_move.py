"""Every move, by every kind of person, in every phase. A new move fails here until it has its row."""

import pytest

from bot.games import GAMES
from bot.games.game import Stale
from bot.ui.screens import Refusal
from tests.bot.games.cases import CASES
from tests.bot.games.playing import PEOPLE, board, moves_of, turn

WHO_MAY = {name: case.who_may for name, case in CASES.items()}
STATES = [
    pytest.param(name, state, id=f"{name}-{phase}")
    for name, case in CASES.items()
    for phase, state in case.states().items()
]


def allows(move, state, person):
    try:
        move.check(state, turn(person))
    except Refusal:
        return False
    return True


def test_every_game_has_a_case():
    assert {state.kind for case in CASES.values() for state in case.states().values()} == set(GAMES)


@pytest.mark.parametrize(("name", "state"), STATES)
def test_who_may_make_each_move(name, state):
    moves = moves_of(state.kind)
    assert set(WHO_MAY[name]) == set(moves)
    for key, move in moves.items():
        if state.phase in WHO_MAY[name][key]:
            allowed = {kind for kind, person in PEOPLE.items() if allows(move, state, person)}
            assert allowed == set(WHO_MAY[name][key][state.phase].split()), key
            continue
        for person in PEOPLE.values():
            with pytest.raises(Stale):
                move.play(state, turn(person))


@pytest.mark.parametrize(("name", "state"), STATES)
def test_every_button_on_a_board_is_a_move_that_someone_may_make_now(name, state):
    for button in board(state).buttons:
        if button.action.scope is None:
            assert button.action in GAMES[state.kind].moves
            assert WHO_MAY[name][button.action.name][state.phase]


@pytest.mark.parametrize(("name", "state"), STATES)
def test_a_state_is_read_back_as_it_was_stored(name, state):
    assert type(state).from_json(state.to_json()) == state
