"""Days, weeks, and when a server's daily puzzle is posted."""

from collections import Counter
from datetime import UTC, datetime

import pytest

from bot.games.attempts import DAY, Attempt, Streak, day_of, streak_of
from bot.games.schedule import Schedule, zone_named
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


@pytest.mark.parametrize(
    ("days", "current", "longest"),
    [
        ({8: "hhh", 10: "hhh"}, 2, 2),
        ({4: "hhh", 6: "hhh", 8: "hhh"}, 3, 3),
        ({8: "hhh", 9: "hh", 10: "hhh"}, 2, 2),
        ({6: "hhh", 7: "hhh"}, 0, 2),
        ({6: "hhh", 7: "hhh", 10: "hhh"}, 1, 2),
        ({7: "hhh", 8: "hhh", 9: "m" * 12}, 0, 2),
        ({8: "hhh", 9: "m" * 12, 10: "hhh"}, 1, 1),
    ],
)
def test_a_streak_survives_one_missed_day_but_not_two_nor_a_failure(days, current, longest):
    streak = streak_of({day: Attempt(day, marks) for day, marks in days.items()}, 10)
    assert (streak.current, streak.longest) == (current, longest)


@pytest.mark.parametrize("hour", range(24))
@pytest.mark.parametrize(
    "zone", ["Europe/London", "America/New_York", "Australia/Lord_Howe", "Pacific/Auckland", "UTC-03:30"]
)
def test_a_year_has_one_post_for_each_puzzle_at_the_local_hour(zone, hour):
    schedule, posts = Schedule(5, hour, posted=MONDAY - 1, zone=zone).planned(at(0, 0, -1)), []
    while schedule.due < at(0, 0) + 365 * DAY:
        assert (schedule.is_owed(schedule.due - 1), schedule.is_owed(schedule.due)) == (False, True)
        posts.append(schedule.due)
        schedule = schedule.after_post(schedule.due)
    assert list(map(day_of, posts)) == list(range(MONDAY, MONDAY + 365))
    hours = Counter(datetime.fromtimestamp(post, zone_named(zone)).hour for post in posts)
    assert hours[hour] >= 364  # on one day of the year, the hour may not exist


@pytest.mark.parametrize(
    ("zone", "hour", "later_by"), [("America/Chicago", 4, 0), ("Asia/Kolkata", 15, 1800)]
)
def test_naming_a_zone_leaves_the_next_post_where_it_was(zone, hour, later_by):
    moved = Schedule(5, 9, at(0, 9)).in_zone(zone, at(0, 8)).planned(at(0, 8))
    assert (moved.hour, moved.due) == (hour, at(0, 9) + later_by)


def test_a_post_that_lands_after_it_was_turned_off_plans_no_other():
    assert Schedule(None, 9).after_post(at(0, 9)) == Schedule(None, 9, None, MONDAY)
