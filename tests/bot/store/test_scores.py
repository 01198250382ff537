"""The running figures always equal those worked out the slow way, from every score."""

import asyncio
import sqlite3
from collections import defaultdict
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from itertools import count as counting
from pathlib import Path
from random import Random
from statistics import median

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import event, insert, select

from bot.games.scores import ALL_TIME, Place, Score, Standing, Summary, week_of
from bot.store import database, tables
from tests.bot.store.samples import ANN, BOB, CAT, HERE, THERE, add, count, game, opened, score
from tests.sweeps import trials

PEOPLE = ANN, BOB, CAT
FIRST_RELEASE = Path(__file__).parents[2] / "data/releases/0.1.0/games.sqlite3"
MONDAY = datetime(2027, 1, 4, tzinfo=UTC).timestamp()
WEEK = 7 * 24 * 3600
_game_ids = counting(1)


@pytest.fixture(autouse=True)
def _without_deadlines(monkeypatch):
    monkeypatch.setattr(database, "DEADLINE", 600)


@pytest.fixture
def small_steps(monkeypatch):
    for name in ("scores.BATCH", "standings.BATCH"):
        monkeypatch.setattr(f"bot.store.{name}", 3)


def summary_of(scores):
    streak = longest = 0
    for each in scores:
        streak = streak + (not each.hinted) if each.correct else 0
        longest = max(longest, streak)
    times = [each.seconds for each in scores if each.correct and not each.hinted]
    right = sum(each.correct for each in scores)
    return Summary(len(scores), right, streak, longest, min(times, default=None), median(times or [None]))


def leaders_of(scores, guild):
    times = defaultdict(list)
    for each in scores:
        if each.guild == guild and each.correct:
            times[each.person].append(each.seconds)
    standings = (Standing(person, len(solves), min(solves)) for person, solves in times.items())
    return sorted(standings, key=lambda each: (-each.solved, each.best, each.person))


async def assert_figures(store, scores, people=PEOPLE):
    runs = defaultdict(lambda: defaultdict(list))
    for each in scores:
        runs[each.person][each.trick, each.role].append(each)
    for person in people:
        expected = {key: summary_of(run) for key, run in runs[person].items()}
        for key, summary in expected.items():
            assert await store.scores.streak(person, *key) == summary.streak
        assert await store.scores.summaries(person) == expected
    for guild in (HERE, THERE):
        assert await store.standings.leaders(guild, 10**6) == leaders_of(scores, guild)


def random_scores(rng, number, people=PEOPLE):
    def one():
        guild = rng.choice([HERE, THERE, None])
        role = "challenge" if guild else rng.choice(["challenge", "magician"])
        seconds = rng.choice([0.0, 2.25, rng.randrange(9) / 2, rng.uniform(0, 9), rng.uniform(0, 9)])
        trick, correct, hinted = rng.choice(["classic", "four"]), rng.random() < 0.8, rng.random() < 0.1
        return Score(rng.choice(people), trick, role, correct, hinted, seconds, guild)

    return [one() for _ in range(number)]


async def commit(store, scores):
    await add(store, game(next(_game_ids), guild=None), scores=scores)


async def stored_scores(store):
    query = select(*tables.scores.c[Score._fields[:7]]).order_by(tables.scores.c.id)
    return [Score(*row) for row in await store.execute(query)]


async def listen(store, name, listener):
    await store.transact(lambda sql: sql.run_sync(lambda sync: event.listen(sync.engine, name, listener)))


async def test_figures_follow_any_history(store, small_steps):
    rng, kept = Random(1), []
    for turn in range(1, 41):
        new = random_scores(rng, rng.choice([1, 2, 30]))
        await commit(store, new)
        kept += new
        if turn % 9 == 0:
            await store.games.delete_guild(guild := rng.choice([HERE, THERE]))
            kept = [each for each in kept if each.guild != guild]
        elif turn % 17 == 0:
            await store.people.forget(person := rng.choice(PEOPLE))
            kept = [each for each in kept if each.person != person]
        elif turn % 2 == 0:
            await assert_figures(store, kept)


async def test_leaving_a_server_joins_the_streaks_that_its_miss_had_parted(store):
    await commit(store, [score(guild=THERE), score(correct=False), score(guild=THERE, seconds=3.5)])
    assert await store.scores.streak(ANN, "classic", "challenge") == 1
    await store.games.delete_guild(HERE)
    assert await store.scores.summaries(ANN) == {("classic", "challenge"): Summary(2, 2, 2, 2, 2.5, 3.0)}
    assert await store.scores.streak(ANN, "classic", "magician") == 0


async def test_two_processes_write_read_and_delete_at_once(store, other, small_steps):
    async def play(process, rng):
        for _ in range(15):
            await commit(process, [each for each in random_scores(rng, 8) if each.guild != HERE])
            await process.scores.summaries(rng.choice(PEOPLE))

    await commit(store, random_scores(Random(0), 150))
    await asyncio.gather(
        *(play(process, Random(seed)) for seed, process in enumerate([store, other] * 2)),
        *(process.games.delete_guild(HERE) for process in (store, other)),
    )
    kept = await stored_scores(store)
    assert {each.guild for each in kept} == {THERE, None}
    await assert_figures(store, kept)


async def test_a_deletion_is_batched_and_if_cut_short_leaves_stats_true(store, small_steps):
    await commit(store, [score(seconds=seconds) for seconds in range(20)])
    commits = []

    def cut_the_third(_connection):
        commits.append(None)
        if len(commits) == 3:
            raise OSError

    await listen(store, "begin", cut_the_third)
    with pytest.raises(database.StoreError):
        await store.scores.delete_person(ANN)
    left = await stored_scores(store)
    assert len(left) == 17
    assert await store.scores.summaries(ANN) == {("classic", "challenge"): summary_of(left)}
    await store.scores.delete_person(ANN)
    assert [await count(store, table) for table in (tables.scores, tables.tallies, tables.standings)] == [
        0
    ] * 3


async def test_a_crowd_is_scored_in_a_few_statements(store):
    crowd, statements = [score(ANN + number) for number in range(2000)], []
    await listen(store, "before_cursor_execute", lambda *details: statements.append(details))
    await commit(store, crowd)
    assert len(statements) < 10
    await assert_figures(store, crowd)


async def test_a_reset_empties_one_leaderboard_and_leaves_stats_alone(store, small_steps):
    await commit(store, [*(score(ANN + number) for number in range(7)), score(guild=THERE)])
    before = await store.scores.summaries(ANN)
    await store.standings.reset_leaderboard(HERE)
    assert await store.standings.leaders(HERE, 10) == []
    assert await store.standings.leaders(THERE, 10) == [Standing(ANN, 1, 2.5)]
    assert await store.scores.summaries(ANN) == before
    await commit(store, [score(seconds=9)])
    assert await store.standings.leaders(HERE, 10) == [Standing(ANN, 1, 9)]


async def test_a_week_runs_from_monday_and_undated_scores_are_in_none(store):
    times = {1: 0, 2: MONDAY - 0.001, 3: MONDAY, 4: MONDAY + WEEK - 0.001, 5: MONDAY + WEEK}
    await commit(store, [score(seconds=seconds)._replace(at=at) for seconds, at in times.items()])
    week = week_of(MONDAY)
    expected = {ALL_TIME: (5, 1), week - 1: (1, 2), week: (2, 3), week + 1: (1, 5)}
    for each, figures in expected.items():
        assert await store.standings.leaders(HERE, 10, each) == [Standing(ANN, *figures)]
    await store.standings.reset_leaderboard(HERE)
    assert await count(store, tables.standings) == 0


async def test_an_unranked_score_is_in_stats_alone_and_goes_with_its_server(store):
    await commit(store, [score()._replace(at=MONDAY, ranked=False)])
    assert await count(store, tables.standings) == 0
    assert await store.scores.streak(ANN, "classic", "challenge") == 1
    await store.games.delete_guild(HERE)
    assert await store.scores.summaries(ANN) == {}
    assert await count(store, tables.tallies) == 0


async def test_everyones_place_agrees_with_the_list_as_far_as_places_are_counted(store, monkeypatch):
    monkeypatch.setattr("bot.store.standings.PLACES_COUNTED", 20)
    scores = random_scores(Random(3), 200, range(ANN, ANN + 30))
    await commit(store, scores)
    ranking = leaders_of(scores, HERE)
    assert len(ranking) > 21
    for number, standing in enumerate(ranking, 1):
        expected = Place(number if number <= 20 else None, standing)
        assert await store.standings.place(HERE, standing.person) == expected
    assert await store.standings.place(HERE, ranking[0].person, week_of(MONDAY)) is None


@asynccontextmanager
async def upgraded(address, monkeypatch, scores):
    """A store that had these scores in format 1."""

    def first_format(connection):
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "bot.store:migrations")
        command.upgrade(config, "0001")
        connection.execute(insert(tables.scores), [each._asdict() for each in scores])

    with monkeypatch.context() as patch:
        patch.setattr(database, "_migrate", first_format)
        await (await opened(address)).close()
    store = await opened(address)
    try:
        yield store
    finally:
        await store.close()


async def test_the_first_releases_scores_are_carried_over(address, monkeypatch):
    with closing(sqlite3.connect(f"{FIRST_RELEASE.as_uri()}?immutable=1", uri=True)) as release:
        old = [
            Score(*row)
            for row in release.execute("SELECT person, trick, role, correct, hinted, seconds FROM scores")
        ]
    async with upgraded(address, monkeypatch, old) as store:
        expected = {("classic", "magician"): Summary(1, 1, 1, 1, 4.0, 4.0)}
        assert await store.scores.summaries(old[0].person) == expected


async def test_a_large_first_format_database_is_carried_over_and_played_on(address, monkeypatch):
    rng, people = Random(2), range(ANN, ANN + 2000)
    old = random_scores(rng, trials(30_000, 3000), [ANN] * 4000 + [*people])
    async with upgraded(address, monkeypatch, old) as store:
        assert await stored_scores(store) == old
        await assert_figures(store, old, people[:40])
        await commit(store, new := random_scores(rng, 300, people[:80]))
        await assert_figures(store, old + new, people[:80])
