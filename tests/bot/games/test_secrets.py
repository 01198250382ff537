"""Two states that differ only in a secret look the same to anyone who may not know it."""

from dataclasses import replace
from random import Random

import pytest

from bot.games import GAMES
from bot.games.game import Stale
from bot.games.hidden_card.state import HiddenCard
from bot.pictures import draw
from bot.tricks import TRICKS
from bot.ui.screens import Screen, refusal_screen
from engine import TrickError
from tests.bot.games.samples import GUESSER, PEOPLE, board, outcome, samples, usual_input

MAY_KNOW = {
    "assistant": {"host"},
    "typed_hand": {"host"},
    "show": {"volunteer", "assistant"},
    "crowd": {"guesser"},
}
# What these are for is to give away a row's meaning, at a price that other tests hold.
TELLING = {"consult", "hint"}


def other_secret(state):
    """Nothing else changes, so the row need not fit it."""
    if state.kind == "crowd":
        return replace(state, answers={GUESSER: "20"})
    if not getattr(state, "hand", ()):
        return None
    hand = state.trick.deal(Random(9))
    if not isinstance(state, HiddenCard):
        return replace(state, hand=hand)
    secret = state.trick.arrange(hand).hidden if state.secret else ()
    assert secret != state.secret or not secret
    return replace(state, hand=hand, secret=secret)


def as_received(shown):
    if not isinstance(shown, Screen):
        return shown
    picture = shown.scene and (shown.scene.alt, draw(shown.scene))
    return shown.text, shown.prompt, shown.controls, picture


def sight(state, move, person):
    """All that a person is shown when they try a move, unless it ends the secrecy."""
    try:
        result = outcome(state, move, person, *usual_input(state, move))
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
    for name, phases in samples(key).items()
    for phase, state in phases.items()
    if phase not in ("revealed", "answered") and (other := other_secret(state))
]


@pytest.mark.parametrize(("name", "state", "other"), PAIRS)
def test_nothing_shown_depends_on_the_secret(name, state, other):
    assert as_received(board(state)) == as_received(board(other))
    for kind in PEOPLE.keys() - MAY_KNOW.get(name, set()):
        for move in GAMES[state.kind].by_name.keys() - TELLING:
            assert sight(state, move, PEOPLE[kind]) == sight(other, move, PEOPLE[kind]), (kind, move)


@pytest.mark.parametrize("name", ["assistant", "challenge", "show"])
def test_a_stopped_games_row_is_never_read(name):
    for person in PEOPLE.values():
        with pytest.raises(TrickError):
            outcome(samples()[name]["stopped"], "consult", person)


@pytest.mark.parametrize("name", ["assistant", "challenge", "show"])
def test_another_persons_guess_does_not_show(name):
    state = samples()[name]["naming"]
    other = replace(state, guesses={GUESSER: state.guesses[GUESSER]._replace(secret=state.row[:1])})
    assert as_received(board(state)) == as_received(board(other))
