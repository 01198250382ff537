"""What holds for every screen of every game, whatever its words."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import get_args

import pytest

from bot.games import GAMES
from bot.games.game import Stale
from bot.ui.screens import Form, Style, refusal_screen
from bot.ui.translation import N_
from engine import TrickError
from tests.bot.games.cases import CASES
from tests.bot.games.playing import PEOPLE, board, outcome


def screens(case, state):
    """The board, and whatever anyone can be shown one move on."""
    yield board(state)
    for move in GAMES[state.kind].moves:
        if move.in_public and state.phase in move.phases:
            yield move.in_public(state)
        for person in PEOPLE.values():
            with suppress(Stale):
                try:
                    result = outcome(state, move.name, person, *case.usual_input(state, move.name))
                except TrickError as error:
                    yield refusal_screen(error)
                else:
                    yield from filter(None, (result.reply, result.announcement, board(result.state)))


@pytest.mark.parametrize("name", CASES)
def test_no_screen_has_a_gap(name):
    for state in CASES[name].states().values():
        for shown in screens(CASES[name], state):
            if isinstance(shown, Form):
                words = [shown.title, shown.label, shown.example]
            else:
                words = [shown.text, *shown.prompt.splitlines(), *(button.label for button in shown.buttons)]
                assert {button.style for button in shown.buttons} <= set(get_args(Style))
                assert all(button.action.name for button in shown.buttons)
            assert words[0]
            assert not any("None" in each or "{" in each for each in words)


def test_patter_is_the_same_on_a_redraw_and_varies_by_step_and_game():
    state, choices = CASES["sandwich"].states()["asking"], (N_("a"), N_("b"), N_("c"))
    by_step = [replace(state, step=step).say(choices) for step in range(9)]
    assert by_step[0] == replace(state, shown_at=5).say(choices)
    assert all(earlier != later for earlier, later in pairwise(by_step))
    assert (
        set(by_step[::3]) == {replace(state, patter=patter).say(choices) for patter in range(9)} == set("abc")
    )
