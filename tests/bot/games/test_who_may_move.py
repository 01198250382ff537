"""Every move, by every kind of person, in every phase. A new move fails here until it has its row."""

import pytest

from bot.games import GAMES
from bot.games.game import Stale
from bot.games.state import OPEN, OVER
from bot.ui.screens import Refusal
from tests.bot.games.samples import PEOPLE, board, samples, turn

ANYONE = " ".join(PEOPLE)
STOPPERS = "host moderator"
SEATED = "volunteer assistant magician"
NOT_GUESSED = ANYONE.replace("guesser", "")
NOT_SEEN = "host magician moderator stranger"

# Who may make each move, in each phase that has it. In any other phase it is too late for everyone.
PILES = {
    "how": {"revealed": "host"},
    "share": {"revealed": "host"},
    "stop": {"asking": STOPPERS},
}
HIDDEN_CARD = {
    "sit": {"seating": ANYONE},
    "stand": {"seating": SEATED},
    "begin": {"seating": STOPPERS},
    "absent": dict.fromkeys(("choosing", "laying", "naming"), STOPPERS),
    "choose": {"choosing": "volunteer"},
    "chosen": {"choosing": "volunteer"},
    "deal": {"choosing": "volunteer"},
    "look": dict.fromkeys(("naming", "revealed"), "host"),
    "lay": {"laying": "assistant"},
    "guess": {"naming": NOT_GUESSED},
    "pick": {"naming": NOT_GUESSED},
    "name": {"naming": ""},
    "type": {"naming": ANYONE},
    "wrong": {"revealed": "host"},
    "review": {"revealed": "host"},
    "tap_hand": {"choosing": "volunteer"},
    "tap_row": {"telling": "host"},
    "tell": {"telling": "host"},
    "told": {"telling": "host"},
    "consult": dict.fromkeys(OPEN + OVER, ANYONE),
    "reveal": {"naming": "host", "named": "host"},
    "stop": dict.fromkeys(("seating", "choosing", "laying", "telling", "naming", "named"), STOPPERS),
    "board": dict.fromkeys(("seating", "choosing", "laying", "telling", "naming", "named"), "host"),
    "next": {"revealed": "host"},
    "correction": {"revealed": ""},
    "how": {"revealed": "host"},
    "share": {"revealed": "host"},
}
WHO_MAY = {
    "sandwich": PILES
    | {
        "wrong": {"revealed": "host"},
        "pile": {"asking": "host"},
        "again": {"revealed": "host", "stopped": "host"},
    },
    "crowd": PILES
    | {
        "pile": {"asking": ANYONE, "revealed": ANYONE},
        "amend": {"asking": ANYONE, "revealed": ANYONE},
        "late": {"asking": ANYONE},
        "wrong": {"revealed": ANYONE},
        "deal": {"asking": STOPPERS},
        "reveal": {"asking": STOPPERS},
        "mine": {"revealed": ANYONE},
        "board": {"asking": "host"},
    },
    "practice": {
        "press": {"asking": "host"},
        "hint": {"asking": "host"},
        "next": {"answered": "host"},
        "how": {"answered": "host"},
        "stop": {"asking": "host", "answered": "host"},
    },
    "assistant": HIDDEN_CARD,
    "typed_hand": HIDDEN_CARD | {move: {"naming": ANYONE.replace("host", "")} for move in ("guess", "pick")},
    "magician": HIDDEN_CARD,
    "challenge": HIDDEN_CARD | {"look": {"naming": "", "revealed": ""}, "reveal": {"naming": STOPPERS}},
    "show": HIDDEN_CARD
    | {
        "look": dict.fromkeys(("laying", "naming", "named", "revealed"), "volunteer assistant"),
        "guess": {"naming": NOT_SEEN},
        "pick": {"naming": NOT_SEEN},
        "name": {"naming": "magician"},
        "reveal": {"naming": STOPPERS, "named": f"{STOPPERS} {SEATED}"},
        "correction": {"revealed": "assistant"},
    },
}
WHO_MAY["liar"] = WHO_MAY["sandwich"]
SAMPLES = samples()
STATES = [
    pytest.param(name, state, id=f"{name}-{phase}")
    for name in SAMPLES
    for phase, state in SAMPLES[name].items()
]


def allows(move, state, person):
    try:
        move.check(state, turn(person))
    except Refusal:
        return False
    return True


def test_every_game_has_samples():
    assert {state.kind for phases in SAMPLES.values() for state in phases.values()} == set(GAMES)


@pytest.mark.parametrize(("name", "state"), STATES)
def test_who_may_make_each_move(name, state):
    moves = GAMES[state.kind].by_name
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
