from dataclasses import replace
from datetime import date
from random import Random

import pytest

from bot.games import crack
from bot.games.attempts import Attempt, date_of, streak_of
from bot.games.crack import daily
from bot.ui.pieces import spelled_row
from engine import Convention, FiveCardTrick
from tests.bot.games.cases.crack import guess
from tests.bot.games.playing import HOST, board, outcome, play
from tests.e2e.cracking import PATTERNS, codes_that_fit, fifth_of, lines_of
from tests.sweeps import sweep

MONDAY = 20003


def words_of(state):
    return board(state).text.replace("\ufe0e", "")


def puzzle(day, marks=""):
    return daily.start(HOST, daily.draw(day, Random(day)), Attempt(day, marks))


def test_a_year_of_puzzles_can_be_deduced_from_the_screen_and_never_by_the_standard_code():
    standard = FiveCardTrick()
    for day in sweep(range(MONDAY, MONDAY + 366), 40):
        state = puzzle(day)
        [code] = codes_that_fit(words_of(state))
        assert state.convention != Convention()
        assert 4 <= len(state.solved) <= 8
        assert len(set(state.asked) - set(state.solved)) == 12
        for row in state.asked:
            fifth = state.engine.identify(row)
            assert fifth_of(spelled_row(row).split(), code) == fifth.code
            assert standard.read(row).target != fifth


def test_each_weekday_keeps_its_own_secrets():
    assert date_of(MONDAY) == date(2024, 10, 7)
    place, way, order, steps = "the base's place", "whether to count", "whether to compare", "the table"
    week = [[place], [place, way], [place, way, order], [steps], [place, steps], [place, way, steps]]
    for day, secrets in enumerate([*week, [place, way, order, steps]], MONDAY):
        words = words_of(puzzle(day))
        assert [each for each in (place, way, order, steps) if f"Secret:** {each}" in words] == secrets


@pytest.mark.parametrize("marks", ["", "msh", "shhh", "mshhmshhmshh"])
def test_an_attempt_is_rebuilt_from_its_marks(marks):
    state = puzzle(MONDAY, marks)
    assert (state.marks, state.turned, state.over) == (marks, len(marks), Attempt(0, marks).finished)
    assert board(state).scene.alt


def test_a_crowded_table_stays_within_a_message_however_long_it_is_played():
    state, rng = crack.start(10**18, True, Random(1)), Random(2)
    for _ in range(4):
        state = play(state, "clue", state.host)
    for _ in range(60):
        crowd = {10**18 + n: state.secret if n < 150 else state.row[n % 4 :][:1] for n in range(200)}
        state = replace(state, guesses=crowd).turned_over(rng)
    for screen in (board(state), board(play(state, "table")), outcome(state, "guess").reply):
        assert len(screen.text + screen.prompt) < 3300  # of 4,000, which leaves room for other languages
        assert len(screen.scene.alt) <= 1024
    assert lines_of(words_of(state), 5)[-1][-1] == state.table[-1].hidden.code


def test_three_right_in_a_row_need_three_different_steps():
    for seed in range(30):
        state = crack.start(HOST, False, Random(seed))
        while not state.over:
            state = guess(state, *state.secret)
        assert len({state.engine.read(row).step for row in state.solved[-3:]}) == 3


@pytest.mark.parametrize(
    ("days", "current", "longest"),
    [
        ({}, 0, 0),
        ({8: "hhh", 9: "shhh", 10: "hhh"}, 3, 3),
        ({8: "hhh", 9: "hhh"}, 2, 2),
        ({8: "hhh", 9: "hhh", 10: "m"}, 2, 2),
        ({8: "hhh", 9: "hhh", 10: "m" * 12}, 0, 2),
        ({7: "hhh", 8: "hhh"}, 2, 2),
        ({6: "hhh", 7: "hhh"}, 0, 2),
        ({6: "hhh", 7: "hhh", 9: "hh", 10: "hhh"}, 1, 2),
    ],
)
def test_a_streak_on_day_ten(days, current, longest):
    streak = streak_of({day: Attempt(day, marks) for day, marks in days.items()}, 10)
    assert (streak.current, streak.longest) == (current, longest)


def test_a_puzzle_names_its_weekday_and_the_patterns_whose_steps_are_secret():
    words = words_of(puzzle(MONDAY + 3))
    assert all(each in words for each in ("Thursday", *PATTERNS))
