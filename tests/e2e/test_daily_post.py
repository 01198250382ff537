import re
from datetime import UTC, datetime

import pytest
from sqlalchemy import insert

from bot.games.attempts import DAY
from bot.games.schedule import HOUR
from bot.store import tables
from tests.e2e import servers
from tests.e2e.servers import choose, manager_of, panel
from tests.e2e.simulation import buttons, text
from tests.e2e.test_daily import daily


async def wait_until(sim, day, hour):
    await sim.env.advance_time(sim.midnight + day * DAY + hour * HOUR - sim.env.now().timestamp())


def posts(sim, channel=None):
    """When each came, as a day and an hour."""
    times = (round(each.created_at.timestamp() - sim.midnight) for each in sim.public(channel or sim.puzzles))
    return [(time // DAY, round(time % DAY / HOUR, 1)) for time in times]


def attempts(sim):
    return sum(entry.path == f"/channels/{sim.puzzles.id}/messages" for entry in sim.env.http_requests)


@pytest.fixture
async def manager(sim):
    """At half past nine on day 0, they have just asked for the puzzle, which makes its hour ten."""
    sim.midnight = (sim.env.now().timestamp() // DAY + 1) * DAY
    sim.puzzles = sim.guild.create_text_channel("puzzles")
    await wait_until(sim, 0, 9.5)
    manager = await manager_of(sim)
    await choose(sim, manager, "channel", sim.puzzles)
    return manager


async def test_one_post_a_day_across_restarts_until_it_is_turned_off(sim, manager):
    assert f"<t:{sim.midnight + 10 * HOUR:.0f}:t>" in text(sim.last(manager))
    for day, hour in [(0, 9.9), (0, 10), (0, 10.1), (2, 12)]:
        await wait_until(sim, day, hour)
        await sim.restart()
    assert "Play" in buttons(sim.last(None, sim.puzzles))
    assert "off" in await choose(sim, manager, "channel")
    await wait_until(sim, 5, 0)
    assert posts(sim) == [(0, 10), (1, 10), (2, 10)]


async def test_a_post_tells_how_this_server_did_yesterday(sim, manager):
    today = int(sim.midnight // DAY)
    played = [
        (1, sim.guild.id, today - 1),
        (2, sim.guild.id, today - 1),
        (3, 5, today - 1),
        (4, sim.guild.id, today),
    ]
    rows = [{"person": person, "guild": guild, "day": day, "marks": "m"} for person, guild, day in played]
    await sim.env.bot.store.execute(insert(tables.attempts), rows)
    await wait_until(sim, 0, 11)
    assert "Yesterday 2 people" in text(sim.last(None, sim.puzzles))


@pytest.mark.parametrize(
    ("at", "presses", "expected"),
    [
        (9.6, ["Later"], [(0, 11), (1, 11)]),
        (9.6, ["Earlier"], [(1, 9)]),
        (9.6, ["Earlier", "Later"], [(0, 10), (1, 10)]),
        (9.6, ["Earlier"] * 11, [(0, 23), (1, 23)]),
        (10.5, ["Later"], [(0, 10), (1, 11)]),
        (10.5, ["Earlier"], [(0, 10), (1, 9)]),
    ],
)
async def test_a_new_hour_never_gives_a_day_two_posts(sim, manager, at, presses, expected):
    await wait_until(sim, 0, at)
    for label in presses:
        await sim.press(manager, label)
    promised = int(re.search(r"<t:(\d+):R>", text(sim.last(manager)))[1]) - sim.midnight
    await wait_until(sim, 1, 23.5)
    assert posts(sim) == expected
    assert divmod(promised / HOUR, 24) == next(post for post in expected if post > (0, at))


async def test_nor_does_a_new_channel_or_turning_it_off_and_on(sim, manager):
    await wait_until(sim, 0, 10.5)
    await choose(sim, manager, "channel")
    await choose(sim, manager, "channel", sim.channel)
    await sim.press(manager, "Later")
    await wait_until(sim, 1, 12)
    assert (posts(sim), posts(sim, sim.channel)) == ([(0, 10)], [(1, 11)])


@pytest.mark.parametrize(("back_at", "first"), [(8, 10), (15, 15)])
async def test_missed_days_are_not_made_up(sim, manager, back_at, first):
    await servers.begin_outage(sim)
    await wait_until(sim, 3, back_at)
    await servers.arrive(sim, as_a_join=False)
    await wait_until(sim, 4, 12)
    assert posts(sim) == [(3, first), (4, 10)]


@pytest.mark.parametrize("permission", ["send_messages", "view_channel"])
async def test_a_shut_channel_stops_it_until_it_is_tried_again(sim, manager, permission):
    servers.shut(sim, sim.puzzles, permission)
    await wait_until(sim, 1, 12)
    assert "may not post" in await panel(sim, manager)
    await sim.press(manager, "Try again")
    assert "may not post" in text(sim.last(manager))
    servers.allow(sim, sim.puzzles)
    await wait_until(sim, 2, 12)
    assert attempts(sim) == 0
    await sim.press(manager, "Try again")
    await wait_until(sim, 3, 12)
    assert posts(sim) == [(3, 10)]


async def test_a_deleted_channel_stops_it_until_another_is_picked(sim, manager):
    servers.delete(sim, sim.puzzles)
    assert "is gone" in await panel(sim, manager)
    await wait_until(sim, 1, 12)
    assert "is gone" in await panel(sim, manager)
    await choose(sim, manager, "channel", sim.channel)
    await wait_until(sim, 2, 12)
    assert (attempts(sim), posts(sim, sim.channel)) == (0, [(2, 10)])


@pytest.mark.parametrize(("status", "reason"), [(403, "may not post"), (404, "is gone")])
async def test_a_refusal_is_asked_for_only_once(sim, manager, status, reason):
    sim.env.inject_error("POST", "/channels/*/messages", status=status, times=None)
    await wait_until(sim, 2, 12)
    assert attempts(sim) == 1
    assert reason in await panel(sim, manager)


@pytest.mark.parametrize(("status", "expected"), [(503, [(0, 10), (1, 10)]), (400, [(1, 10)])])
async def test_only_a_passing_failure_is_tried_again_that_day(sim, manager, status, expected):
    sim.expected_logs.append(f"HTTP {status}")
    sim.env.inject_error("POST", "/channels/*/messages", status=status)
    await wait_until(sim, 1, 12)
    assert posts(sim) == expected


async def name_zone(sim, manager, name):
    await manager.submit_modal(await sim.press(manager, "Time zone"), {"text": name})
    return text(sim.last(manager))


async def test_a_named_zone_keeps_the_local_hour_when_the_clocks_change(sim, manager):
    assert "more than one" in await name_zone(sim, manager, "usa")
    await sim.press(manager, next(label for label in buttons(sim.last(manager)) if "Chicago" in label))
    assert "America/Chicago. I post at 04:00" in text(sim.last(manager))
    eve = int((datetime(2026, 3, 7, tzinfo=UTC).timestamp() - sim.midnight) // DAY)
    sim.env.backend.advance_clock(eve * DAY - HOUR)  # which, unlike waiting, runs nothing on the way
    await sim.restart()
    await wait_until(sim, eve + 2, 12)
    assert posts(sim) == [(eve, 10), (eve + 1, 9), (eve + 2, 9)]


async def test_an_hour_just_before_the_puzzle_changes_is_warned_of(sim, manager):
    warned = []
    for _hour in range(14):  # from 10:00 UTC
        await sim.press(manager, "Later")
        warned.append("just before the puzzle changes" in text(sim.last(manager)))
    assert warned == [False] * 11 + [True, True, False]


async def test_a_zone_that_is_not_known_changes_nothing_and_an_offset_says_what_it_lacks(sim, manager):
    before = text(sim.last(manager))
    assert "I know no time zone" in await name_zone(sim, manager, "Narnia!!")
    await sim.press(manager, "Cancel")
    assert [text(message) for message in sim.seen_by(manager)] == [before]
    assert "UTC+02:00, which has no summer time" in await name_zone(sim, manager, "utc+2")
    await wait_until(sim, 0, 12)
    assert posts(sim) == [(0, 10)]


async def test_a_shared_result_is_not_taken_for_a_post_that_is_late(sim, manager):
    await sim.env.bot.clock.stop()
    await wait_until(sim, 0, 10.5)
    sim.channel = sim.puzzles
    await daily(sim, sim.ann, "hhh")
    await sim.press(sim.ann, "Share")
    await sim.restart()
    assert [text(message).startswith("### The daily puzzle") for message in sim.public()] == [False, True]
