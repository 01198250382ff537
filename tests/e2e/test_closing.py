"""Challenges end by themselves."""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.games.attempts import DAY
from tests.e2e import servers
from tests.e2e.simulation import buttons, named, row, secret_of, text
from tests.e2e.test_releases import RELEASES, finish


async def open_challenge(sim, **options):
    """Ann has solved it. Returns its row and when it closes."""
    await sim.slash(sim.host, "challenge", **options)
    laid, due = row(sim.board), int(re.search(r"<t:(\d+):R>", text(sim.board))[1])
    await sim.guess(sim.ann, *secret_of(laid))
    return laid, due


async def wait_until(sim, time):
    await sim.env.advance_time(time - sim.env.now().timestamp())


def stored(sim, query):
    with closing(sqlite3.connect(sim.database.removeprefix("sqlite:///"))) as database:
        return database.execute(query).fetchall()


def scores(sim):
    return stored(sim, "SELECT person, correct FROM scores")


@pytest.mark.parametrize(("options", "lasts"), [({"minutes": 5}, 300), ({}, DAY)])
@pytest.mark.parametrize("restarts", [False, True])
async def test_it_reveals_and_scores_on_time_and_once(sim, options, lasts, restarts):
    laid, due = await open_challenge(sim, **options)
    assert due == pytest.approx(sim.board.created_at.timestamp() + lasts, abs=2)
    if restarts:
        await sim.restart()
    await wait_until(sim, due - 2)
    assert (named(sim.board), scores(sim)) == ([], [])
    await wait_until(sim, due + 2)
    await sim.restart()
    question, result = sim.public()
    assert (buttons(question), named(result)) == ({}, secret_of(laid))
    assert scores(sim) == [(sim.ann.id, True)]
    await sim.slash(sim.bob, "leaderboard")
    assert sim.ann.mention in text(sim.board)


async def test_the_host_can_reveal_early_and_the_next_lasts_as_long(sim):
    _, due = await open_challenge(sim, minutes=5)
    await sim.press(sim.host, "Reveal")
    await wait_until(sim, due + 60)
    assert (len(sim.public()), len(scores(sim))) == (2, 1)
    await sim.press(sim.host, "Next")
    laid = row(sim.board)
    await sim.env.advance_time(302)
    assert named(sim.board) == secret_of(laid)


async def test_a_shorter_one_closes_before_an_older_one(sim):
    await open_challenge(sim, minutes=60)
    laid, due = await open_challenge(sim, minutes=1)
    await wait_until(sim, due + 2)
    assert (named(sim.board), len(scores(sim))) == (secret_of(laid), 1)


async def test_a_guess_that_is_finished_too_late_is_not_scored(sim):
    laid, due = await open_challenge(sim, minutes=1)
    await sim.press(sim.bob, "Guess")
    await sim.press(sim.bob, "♣ Clubs")
    await wait_until(sim, due + 2)
    await sim.press(sim.bob, "7♣")
    assert (scores(sim), named(sim.board)) == ([(sim.ann.id, True)], secret_of(laid))


async def test_where_it_cannot_post_it_scores_on_time_and_shows_at_the_next_press(sim):
    laid, due = await open_challenge(sim, minutes=5)
    servers.shut(sim, sim.channel, "view_channel")
    await sim.pause()
    requests = len(sim.env.http_requests)
    await wait_until(sim, due + 2)
    assert (scores(sim), len(sim.env.http_requests)) == ([(sim.ann.id, True)], requests)
    await sim.press(sim.bob, "Guess", on=sim.board)
    assert [named(message) for message in sim.public()] == [secret_of(laid)]


async def test_a_press_that_beats_the_clock_to_it_shows_the_result_and_settles_the_debt(sim):
    laid, _ = await open_challenge(sim, minutes=1)
    await sim.env.bot.clock.stop()
    await sim.env.advance_time(70)
    await sim.press(sim.bob, "Guess", on=sim.board)
    assert stored(sim, "SELECT due FROM games") == [(None,)]
    await sim.restart()
    assert [named(message) for message in sim.public()] == [secret_of(laid)]


async def test_a_result_waits_for_the_end_of_an_outage(sim):
    laid, due = await open_challenge(sim, minutes=1)
    await servers.begin_outage(sim)
    await wait_until(sim, due + 600)
    await servers.arrive(sim, as_a_join=False)
    await sim.pause()
    question, result = sim.public()
    assert (buttons(question), named(result), len(scores(sim))) == ({}, secret_of(laid), 1)


async def test_a_refused_result_is_asked_for_once_and_left_to_the_next_press(sim):
    laid, due = await open_challenge(sim, minutes=1)
    sim.expected_logs.append("HTTP 403")
    sim.env.inject_error("POST", "/channels/*/messages", status=403, times=None)
    await wait_until(sim, due + 2)
    requests = len(sim.env.http_requests)
    await wait_until(sim, due + 600)
    assert (len(sim.env.http_requests), stored(sim, "SELECT due FROM games")) == (requests, [(None,)])
    await sim.press(sim.bob, "Guess", on=sim.board)
    assert named(sim.board) == secret_of(laid)


async def test_its_row_is_guarded_only_until_then(sim):
    laid, due = await open_challenge(sim, minutes=5)
    assert named((await sim.slash(sim.bob, "magician", cards=" ".join(laid))).response) == []
    await wait_until(sim, due + 2)
    assert named((await sim.slash(sim.bob, "magician", cards=" ".join(laid))).response) == secret_of(laid)


async def test_many_that_came_due_together_all_close(sim):
    for host in sim.people(12):
        await sim.slash(host, "challenge", minutes=1)
    await sim.env.advance_time(70)
    assert sum(bool(named(message)) for message in sim.public()) == 12


async def test_an_upgrade_posts_no_long_dead_result_but_a_press_still_gets_it(sim, tmp_path):
    sim.database = f"sqlite:///{shutil.copy(RELEASES / '0.1.0/games.sqlite3', tmp_path)}"
    await sim.restart()
    await sim.env.advance_time(2 * DAY)
    solved = "SELECT count(*) FROM scores WHERE role = 'challenge' AND correct"
    assert (sim.public(), stored(sim, solved)) == ([], [(0,)])
    await finish(sim, json.loads((RELEASES / "0.1.0/endings.json").read_text())[2:3])
    assert stored(sim, solved) == [(1,)]
