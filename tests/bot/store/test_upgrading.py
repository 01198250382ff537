"""Each release's database, upgraded on SQLite and on PostgreSQL."""

import json
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest
from sqlalchemy import select

from bot.games import GAMES
from bot.games.attempts import DAY
from bot.games.schedule import HOUR
from bot.games.scores import Summary
from bot.settings.database_url import parse
from bot.store import tables
from bot.store.copy import copy
from tests.bot.store.samples import count, opened

RELEASES = Path(__file__).parents[2] / "data/releases"
RECORDED = 1_767_225_600  # the day on which the releases' games were played


@asynccontextmanager
async def upgraded(release, address, folder, *changes):
    old = folder / "old.db"
    old.write_bytes((RELEASES / release / "games.sqlite3").read_bytes())
    with closing(sqlite3.connect(old)) as database:
        database.executescript(";".join(changes))
    copied = await copy(parse(f"sqlite:///{old}"), parse(address))
    store = await opened(address)
    try:
        assert {name: await count(store, tables.metadata.tables[name]) for name in copied} == copied
        yield store
    finally:
        await store.close()


async def games_in(store):
    rows = await store.execute(select(tables.games))
    return [(row, GAMES[row.kind].state.from_json(row.state)) for row in rows]


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
async def test_every_game_and_score_is_read(release, address, tmp_path):
    async with upgraded(release, address, tmp_path) as store:
        hidden = [(row, state) for row, state in await games_in(store) if row.kind == "act"]
        assert sorted(state.mode.name for _, state in hidden) == ["assistant", *["challenge"] * 4, "show"]
        assert {json.loads(row.state)["minutes"] for row, _ in hidden} == {24 * 60}
        person = (await store.execute(select(tables.scores.c.person))).scalar()
        assert (await store.scores.summaries(person))["classic", "magician"] == Summary(1, 1, 1, 1, 4.0, 4.0)


@pytest.mark.parametrize(("release", "days", "due"), [("0.1.0", 0.5, 4), ("0.1.0", 2, 0), ("0.2.0", 2, 4)])
async def test_the_clock_owes_no_old_result_that_was_never_promised(
    release, days, due, address, tmp_path, monkeypatch
):
    monkeypatch.setattr("time.time", lambda: RECORDED + days * DAY)
    async with upgraded(release, address, tmp_path) as store:
        assert sum(row.due is not None for row, _ in await games_in(store)) == due


async def test_a_recount_that_was_under_way_is_finished(address, tmp_path):
    begun = 'UPDATE tallies SET answers = 0, "right" = 0, streak = 0, best = NULL, recounted_to = 0'
    async with upgraded("0.2.0", address, tmp_path, begun) as store:
        person = (await store.execute(select(tables.scores.c.person))).scalar()
        assert (await store.scores.summaries(person))["classic", "magician"] == Summary(1, 1, 1, 1, 4.0, 4.0)


async def test_a_daily_post_keeps_its_hour_all_year(address, tmp_path):
    due = RECORDED + 17 * HOUR
    chosen = f"INSERT INTO servers (guild, daily_channel, daily_hour, daily_due) VALUES (1, 2, 17, {due})"
    async with upgraded("0.2.0", address, tmp_path, chosen) as store:
        schedule = await store.servers.schedule(1)
    assert (schedule.channel, schedule.due) == (2, due)
    assert {schedule.time_on(RECORDED // DAY + day) % DAY for day in range(365)} == {17 * HOUR}
