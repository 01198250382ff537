"""The store, on SQLite and on PostgreSQL."""

import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, inspect, make_url, select, text

from bot.games.scores import Standing
from bot.store import StoreError, games, schema, tables
from bot.store.games import Conflict
from engine import Convention
from tests.bot.store.samples import ANN, BOB, BOT, CAT, CHANNEL, HERE, THERE, add, count, game, opened, score
from tests.wire.proxy import Proxy


async def answers(store, person):
    return {role: summary.answers for (_, role), summary in (await store.scores.summaries(person)).items()}


def layout(connection):
    """Everything that the database tells of its tables, and its revision."""
    tells = inspect(connection)
    parts = tells.get_columns, tells.get_pk_constraint, tells.get_foreign_keys, tells.get_indexes
    described = {name: repr([part(name) for part in parts]) for name in tells.get_table_names()}
    return described, MigrationContext.configure(connection).get_current_revision()


async def test_a_new_database_is_what_the_migrations_build(store):
    def rebuild(connection):
        new = layout(connection)
        tables.metadata.drop_all(connection)
        connection.execute(text("DROP TABLE alembic_version"))
        schema.upgrade(connection, "head")
        assert layout(connection) == new
        return compare_metadata(MigrationContext.configure(connection), tables.metadata)

    assert await store.transact(lambda sql: sql.run_sync(rebuild)) == []


async def test_another_programs_table_is_not_adopted(store, address):
    await store.transact(lambda sql: sql.run_sync(tables.metadata.drop_all))
    await store.execute(text("DROP TABLE alembic_version"))
    await store.execute(text("CREATE TABLE scores (team TEXT)"))
    with pytest.raises(StoreError, match="already exists"):
        await opened(address)


async def test_a_game_is_read_back_as_written_after_reopening(store, address):
    record = game(2**60 - 1, message=2**62, guarded_row="3C 8H", state='{"card": "7♣"}')
    await add(store, record)
    await store.close()
    await store.open()
    assert await store.games.load(record.id) == await store.games.on_message(2**62) == record
    assert await store.games.load(2) is await store.games.on_message(2) is None


async def test_a_newer_releases_database_is_refused(store, address):
    await store.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(StoreError, match="newer release"):
        await opened(address)


async def test_of_two_saves_from_one_load_only_one_counts(store, other):
    await add(store, game())
    first, second = await asyncio.gather(
        add(store, game(version=2, state="first"), scores=[score(ANN)]),
        add(other, game(version=2, state="second"), scores=[score(BOB)]),
        return_exceptions=True,
    )
    assert {type(first), type(second)} == {Conflict, type(None)}
    state, winner = ("second", BOB) if first else ("first", ANN)
    assert (await store.games.load(1)).state == state
    assert await store.standings.leaders(HERE, 10) == [Standing(winner, 1, 2.5)]


async def test_a_save_does_not_bring_back_a_deleted_game(store, other):
    await add(store, game())
    await other.games.delete_guild(HERE)
    with pytest.raises(Conflict):
        await add(store, game(version=2), scores=[score()])
    assert await store.games.load(1) is None
    assert await answers(store, ANN) == {}


async def test_a_failed_score_takes_its_state_and_players_with_it(store):
    await add(store, game())
    with pytest.raises(StoreError):
        await add(store, game(version=2), joined=[BOB], scores=[score(), score(seconds=None)])
    assert await store.games.load(1) == game()
    assert await store.games.played_by(BOB) == []
    assert await answers(store, ANN) == {}


async def test_a_conflict_undoes_the_whole_commit(store):
    with pytest.raises(Conflict):
        await add(store, game(1), game(2, version=2), scores=[score()])
    assert await count(store, tables.games) == await count(store, tables.scores) == 0


async def test_a_failure_quotes_no_stored_data(store):
    with pytest.raises(StoreError) as failure:
        await add(store, game(kind=None, state="seven of clubs"))
    assert "seven" not in str(failure.value)


async def test_players_join_and_leave(store):
    await add(store, game(1), game(2), joined=[ANN, BOB])
    await add(store, game(1, version=2), joined=[CAT], left=[BOB])
    assert [sorted(await store.games.played_by(each)) for each in (ANN, BOB, CAT)] == [[1, 2], [2], [1]]


async def test_a_channels_games_are_found_newest_first(store):
    await add(store, game(1, touched=1), game(2, kind="crowd", touched=2), game(3, touched=3), joined=[ANN])
    await add(
        store, game(4, open=False, touched=4), game(5, channel=7), game(6, kind="practice"), joined=[BOB]
    )
    assert [each.id for each in await store.games.open_in(CHANNEL, ["act", "crowd"])] == [3, 2, 1]
    assert [each.id for each in await store.games.played_in(CHANNEL, BOB)] == [6, 4]


async def test_guarded_rows_are_found_by_server_channel_or_the_row_itself(store):
    await add(store, game(1, guarded_row="public"), game(2, guarded_row="private", guild=None))
    assert await store.games.guarded_rows(HERE, 7, CAT, "") == [(1, "public")]
    assert await store.games.guarded_rows(THERE, 7, CAT, "") == []
    assert (2, "private") in await store.games.guarded_rows(None, CHANNEL, CAT, "")
    assert await store.games.guarded_rows(None, 7, CAT, "public") == [(1, "public")]


@pytest.mark.parametrize(("old", "commits"), [(0, 1), (6, 3), (7, 3)])
async def test_a_sweep_takes_old_games_and_their_players_in_batches(store, monkeypatch, old, commits):
    monkeypatch.setattr(games, "SWEEP_BATCH", 3)
    await add(store, *(game(key, touched=9) for key in range(old)), joined=[ANN], scores=[score()])
    await add(store, game(99, touched=10), joined=[ANN])
    committed = []
    await store.transact(
        lambda sql: sql.run_sync(lambda sync: event.listen(sync.engine, "commit", committed.append))
    )
    committed.clear()
    await store.games.sweep(10)
    assert len(committed) == commits
    assert await store.games.played_by(ANN) == [99]
    assert await count(store, tables.games) == 1
    assert await count(store, tables.scores) == old


async def test_deleting_a_hosts_games_spares_those_they_only_joined(store):
    await add(store, game(1), game(2, host=BOB), joined=[ANN, BOB])
    await store.games.delete_hosted_by(ANN)
    assert await store.games.load(1) is None
    assert await store.games.played_by(BOB) == [2]


async def test_leaving_a_server_deletes_its_games_and_challenge_scores_only(store):
    await store.memberships.begin(BOT, [HERE, THERE])
    await store.people.change_convention(ANN, {"ace": "high"})
    await add(store, game(1), joined=[ANN], scores=[score(), score(role="magician")])
    await add(store, game(2, guild=THERE), joined=[ANN], scores=[score(seconds=9, guild=THERE)])
    await store.memberships.end(BOT, HERE)
    assert await store.memberships.on_shard(BOT, 0, 1) == {THERE}
    assert await store.games.played_by(ANN) == [2]
    assert await answers(store, ANN) == {"magician": 1, "challenge": 1}
    assert await store.standings.leaders(HERE, 10) == []
    assert await store.standings.leaders(THERE, 10) == [Standing(ANN, 1, 9)]
    assert await store.people.convention(ANN) == Convention(ace="high")


async def test_memberships_are_listed_by_bot_and_shard(store):
    guilds = [2**62 + (number << 22) + low for number in range(6) for low in (0, 2**22 - 1)]
    for some in (guilds[:5], [], guilds):
        await store.memberships.begin(BOT, some)
    for shard in range(3):
        expected = {guild for guild in guilds if (guild >> 22) % 3 == shard}
        assert await store.memberships.on_shard(BOT, shard, 3) == expected
    assert await store.memberships.on_shard(BOT + 1, 0, 1) == set()


async def test_leaders_rank_by_solved_then_by_best_time(store):
    scores = [score(ANN, seconds=3), score(BOB, seconds=2), score(CAT, seconds=8), score(CAT, seconds=9)]
    await add(store, game(1), scores=[*scores, score(correct=False, seconds=1), score(role="magician")])
    await add(store, game(2, guild=THERE), scores=[score(ANN, guild=THERE)])
    ranked = [Standing(CAT, 2, 8), Standing(BOB, 1, 2), Standing(ANN, 1, 3)]
    assert await store.standings.leaders(HERE, 10) == ranked
    assert await store.standings.leaders(HERE, 2) == ranked[:2]


async def test_scores_from_two_processes_all_count(store, other):
    await asyncio.gather(*(add((store, other)[key % 2], game(key), scores=[score()]) for key in range(10)))
    assert await store.standings.leaders(HERE, 1) == [Standing(ANN, 10, 2.5)]


async def test_changes_to_a_convention_from_two_processes_all_count(store, other):
    steps = ("HLM", "HML", "MLH", "MHL", "LMH", "LHM")
    settings = {"order": "suit", "suits": "HCDS", "ace": "high", "base_slot": 3, "steps": steps}
    await store.people.change_convention(ANN, {"base_slot": "sum"})
    await asyncio.gather(
        *(
            (store, other)[number % 2].people.change_convention(ANN, {name: value})
            for number, (name, value) in enumerate(settings.items())
        )
    )
    assert await other.people.conventions([ANN, BOB]) == {ANN: Convention(**settings), BOB: Convention()}
    await other.people.reset_convention(ANN)
    assert await store.people.convention(ANN) == Convention()


async def test_forgetting_one_person_spares_the_others(store):
    await add(store, game(), scores=[score(ANN), score(ANN, role="magician"), score(BOB)])
    for person in (ANN, BOB):
        await store.people.change_convention(person, {"ace": "high"})
    await store.people.forget(ANN)
    assert [await answers(store, person) for person in (ANN, BOB)] == [{}, {"challenge": 1}]
    assert await store.standings.leaders(HERE, 10) == [Standing(BOB, 1, 2.5)]
    assert await store.people.conventions([ANN, BOB]) == {ANN: Convention(), BOB: Convention(ace="high")}


async def test_stores_that_open_an_empty_postgres_together_all_succeed(postgres_url):
    for store in await asyncio.gather(*(opened(postgres_url) for _ in range(2))):
        assert await store.games.load(1) is None
        await store.close()


@pytest.mark.parametrize("outage", [Proxy.refuse, Proxy.freeze])
async def test_postgres_lost_in_mid_transaction(postgres_url, outage):
    async def interrupted(sql):
        await sql.execute(tables.games.delete())
        outage(proxy)
        await sql.execute(select(1))

    async with Proxy(postgres_url) as proxy:
        store = await opened(proxy.url)
        await add(store, game())
        with pytest.raises(StoreError):
            await asyncio.wait_for(store.transact(interrupted), 30)
        proxy.mend()
        assert await store.games.load(1) == game()
        await store.close()


async def test_an_address_as_hosts_hand_it_out(postgres_url):
    options = {"sslmode": "prefer", "channel_binding": "prefer", "connect_timeout": "15"}
    url = make_url(postgres_url).set(drivername="postgres", query=options)
    await (await opened(url.render_as_string(hide_password=False))).close()


async def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    await (await opened("sqlite:///~/bot.db")).close()
    assert (tmp_path / "home" / "bot.db").exists()


async def test_a_sqlite_address_with_a_slash_missing_is_explained():
    with pytest.raises(StoreError, match="Check DATABASE_URL"):
        await opened("sqlite://bot.db")
