"""A full class stays within Discord's limits, with the longest ids and every kind of mistake."""

from dataclasses import replace
from random import Random

import pytest

from bot.games import classroom
from bot.games.classroom.state import MOST_PUPILS
from bot.games.crack.state import MOST_SOLVED
from bot.tricks import STANDARD, trick_for
from bot.tricks.lesson import example_cards
from bot.tricks.slips import SLIP_NAMES
from bot.ui.formatting import mention
from engine import Convention, Layout
from tests.bot.games.playing import HOST, board, play, typed

PUPILS = [9 * 10**18 + number for number in range(MOST_PUPILS)]


def fits(screen):
    components = 3 + len(screen.controls) + len(screen.buttons)
    return len(screen.text + screen.prompt) <= 4000 and components <= 40


def busiest(state, rng):
    if state.stage == "liar" and not state.liar.over:
        for pupil in PUPILS:
            state = play(state, "liar_pile", pupil, str(rng.randint(1, 3)))
    if state.stage == "crack":
        for _clue in range(4):
            state = play(state, "crack_clue")
        for guessers in [PUPILS[:1]] * MOST_SOLVED + [PUPILS]:
            for pupil in guessers:
                state = play(state, "crack_type", pupil, text=typed(state.crack.secret))
            state = play(state, "next")
    if state.stage == "lesson" and state.lesson[state.lesson_page].quiz:
        for pupil in PUPILS:
            state = play(state, "quiz", pupil, str(rng.randrange(3)))
    if state.stage == "pairs":
        for pupil in PUPILS:
            state = play(state, "alone", pupil, now=1000)
    marks = {pupil: tuple(tuple(rng.sample(sorted(SLIP_NAMES), 3)) for _ in range(5)) for pupil in PUPILS}
    return replace(state, marks=marks, check_marks=marks if state.stage == "check" else {})


@pytest.mark.parametrize("convention", [STANDARD, Convention(base_slot="sum", order="suit", ace="high")])
def test_every_board_and_view_fits_and_the_view_leaves_nobody_out(convention):
    state, rng = classroom.start(HOST, convention, Random(1)), Random(2)
    for pupil in PUPILS:
        state = play(state, "join", pupil)
    while not state.over:
        for each in (state, state := busiest(state, rng)):
            view = classroom.teachers_view(each)
            assert fits(board(each))
            assert fits(view)
            assert all(mention(pupil) in view.text for pupil in PUPILS)
        state = play(state, "next")
    view = classroom.teachers_view(state)
    assert fits(view)
    assert all(view.text.count(mention(pupil)) > 1 for pupil in PUPILS)  # for scores, and for a mistake


@pytest.mark.parametrize(
    ("row", "answer", "kinds"),
    [
        ("3C 8H KS 3D", "7H", "suit"),
        ("3C 8H KS 3D", "QC", "direction"),
        ("3C 8H KS 3D", "6C", "short order"),
        ("3C 8H KS 3D", "8C", "far order"),
        ("3C KS 8H 3D", "10C", "direction far"),
        ("3C 8H KS 3D", "4C", "order"),
        ("3C 8H KS 3D", "JC", "unknown"),
        ("3C AH 5S 9D", "8C", "ace order"),
        ("3C 5D 5S 9H", "6C", "tie order"),
    ],
)
def test_the_kinds_of_a_wrong_answer(row, answer, kinds):
    slips = trick_for("classic").slips_in_answer(example_cards(row), example_cards(answer))
    assert [slip.kind for slip in slips] == kinds.split()


@pytest.mark.parametrize(
    ("row", "hidden", "kinds"),
    [
        ("8H 3C KS 3D", "7C", "base suit"),
        ("7C 8H KS 3D", "3C", "pair direction"),
        ("7C 3D 8H KS", "3C", "pair"),
        ("3C 3D 8H KS", "7C", "order"),
        ("3C KS 3D 8H", "7C", "short order"),
        ("3C 8H 3D KS", "7C", "far order"),
    ],
)
def test_the_kinds_of_a_wrong_row(row, hidden, kinds):
    laid = Layout(example_cards(row), example_cards(hidden))
    slips = trick_for("classic").slips_in_row((*laid.shown, *laid.hidden), laid)
    assert [slip.kind for slip in slips] == kinds.split()
