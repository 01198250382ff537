"""Days, weeks, and when a server's daily puzzle is posted."""

from datetime import UTC, datetime

import pytest

from bot.games.attempts import Attempt, Streak, day_of, streak_of
from bot.games.schedule import Schedule
from bot.games.scores import ALL_TIME, week_of

MONDAY = 20003


def at(day, hour, second=0):
    """Counted from that Monday."""
    return int(datetime(2024, 10, 7 + day, hour, tzinfo=UTC).timestamp()) + second


def test_days_and_weeks_turn_at_midnight_utc():
    assert [day_of(at(0, 0, second)) for second in (-1, 0)] == [MONDAY - 1, MONDAY]
    times = at(0, 0, -1), at(0, 0), at(7, 0, -1), at(7, 0)
    assert list(map(week_of, times)) == [2857, 2858, 2858, 2859]
    assert week_of(0) == ALL_TIME


def test_a_puzzle_that_was_only_opened_is_not_played():
    attempts = {1: Attempt(1), 2: Attempt(2, "m"), 3: Attempt(3, "hhh")}
    assert streak_of(attempts, 3) == Streak(played=2, cracked=1, current=1, longest=1)


@pytest.mark.parametrize(
    ("posted", "now", "is_owed", "due"),
    [
        (None, at(0, 9, -1), False, at(0, 9)),
        (None, at(0, 9), True, at(1, 9)),
        (MONDAY - 3, at(0, 8), False, at(0, 9)),
        (MONDAY - 1, at(0, 23), True, at(1, 9)),
        (MONDAY, at(0, 8), False, at(1, 9)),
        (MONDAY, at(0, 10), False, at(1, 9)),
        (MONDAY + 1, at(0, 10), False, at(1, 9)),
    ],
)
def test_one_post_a_day_from_its_hour_on(posted, now, is_owed, due):
    schedule = Schedule(5, 9, posted=posted, fault="shut")
    assert schedule.is_owed(now) == is_owed
    assert schedule.planned(now) == Schedule(5, 9, due, posted)


def test_a_post_plans_the_next_and_a_fault_plans_none():
    schedule = Schedule(5, 0).after_post(at(0, 3))
    assert schedule == Schedule(5, 0, at(1, 0), MONDAY)
    assert schedule.stopped("gone") == Schedule(5, 0, None, MONDAY, "gone")
    assert schedule._replace(fault="gone").changed(None, 7, at(0, 4)) == Schedule(None, 0, None, MONDAY)


@pytest.mark.parametrize(("now", "hour", "due"), [(at(0, 9), 10, at(0, 10)), (at(0, 23, 5), 0, at(1, 0))])
def test_with_no_hour_chosen_it_takes_the_next(now, hour, due):
    assert Schedule().changed(5, None, now) == Schedule(5, hour, due)


@pytest.mark.parametrize(
    ("was_due", "hour", "due"),
    [(at(0, 9), 8, at(0, 9)), (at(0, 9), 11, at(0, 11)), (at(0, 10), 8, at(1, 8)), (None, 8, at(1, 8))],
)
def test_a_change_keeps_a_post_that_is_waiting_its_turn(was_due, hour, due):
    assert Schedule(5, 9, was_due).changed(6, hour, at(0, 9)) == Schedule(6, hour, due)
