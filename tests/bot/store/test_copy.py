"""`fifthcard copy`, between every two kinds of database."""

import asyncio
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import Boolean, Double, Integer, LargeBinary, insert, inspect, select, text

from bot.cli import main
from bot.settings.database_url import parse
from bot.store import Store, StoreError, tables
from bot.store import copy as copying
from bot.store.copy import copy
from bot.store.engines import connected

RELEASED = Path(__file__).parents[2] / "data/releases/0.1.0/games.sqlite3"
ROWS = 7


def sample(column, number):
    """So that a table added later is filled too. The same `number` gives a key and what refers to it."""
    for kind, value in {
        Boolean: number % 2 == 0,
        Double: 1_800_000_000.1 + number,
        Integer: number + (2**62 if "BIG" in str(column.type) else 0),
        LargeBinary: bytes([number]),
    }.items():
        if isinstance(column.type, kind):
            return None if column.nullable and number == 1 else value
    return f"7♣ 'Zoë' %s \\ {number}"


async def add_rows(address, numbers=range(ROWS)):
    store = Store(address)
    await store.open()
    for table in tables.metadata.sorted_tables:
        given = [column for column in table.c if column is not table.autoincrement_column]
        await store.execute(insert(table), [{each.name: sample(each, n) for each in given} for n in numbers])
    await store.close()


async def contents(address):
    async with connected(parse(address)) as sql:
        names = await sql.run_sync(lambda sync: inspect(sync).get_table_names())
        found = [table for table in tables.metadata.sorted_tables if table.name in names]
        return {table.name: set(await sql.execute(select(table))) for table in found}


@pytest.fixture
def new_database(request, tmp_path):
    def make(kind, name):
        return (
            f"sqlite:///{tmp_path / name / 'bot.db'}" if kind == "sqlite" else request.getfixturevalue(name)
        )

    return make


@pytest.fixture(params=["sqlite", "postgres"])
def source(request, new_database):
    return new_database(request.param, "postgres_url")


@pytest.fixture(params=["sqlite", "postgres"])
def target(request, new_database):
    return new_database(request.param, "second_postgres_url")


async def test_everything_arrives_and_new_rows_get_new_ids(source, target, monkeypatch):
    monkeypatch.setattr(copying, "BATCH", 3)
    await add_rows(source)
    before = await contents(source)
    assert await copy(parse(source), parse(target)) == dict.fromkeys(tables.metadata.tables, ROWS)
    assert await contents(target) == await contents(source) == before
    await add_rows(target, [ROWS])
    assert {len(rows) for rows in (await contents(target)).values()} == {ROWS + 1}


async def test_what_a_running_bot_writes_meanwhile_is_wholly_left_out(source, tmp_path, monkeypatch):
    await add_rows(source)
    before, target, copy_rows = await contents(source), f"sqlite:///{tmp_path}/copy.db", copying._copy_rows
    numbers = iter(range(ROWS, 100))

    def after_a_write(*arguments):
        with ThreadPoolExecutor() as elsewhere:
            elsewhere.submit(asyncio.run, add_rows(source, [next(numbers)])).result()
        return copy_rows(*arguments)

    monkeypatch.setattr(copying, "_copy_rows", after_a_write)
    await copy(parse(source), parse(target))
    assert await contents(target) == before != await contents(source)


async def test_a_target_that_holds_data_is_refused_and_untouched(tmp_path, target):
    source = f"sqlite:///{tmp_path}/source.db"
    await add_rows(source)
    await add_rows(target, [50])
    before = await contents(target)
    for origin in (source, target):
        with pytest.raises(StoreError, match="already holds data"):
            await copy(parse(origin), parse(target))
    assert await contents(target) == before


async def test_a_target_that_the_bot_set_up_but_never_used_is_empty(tmp_path, target):
    source, store = f"sqlite:///{tmp_path}/source.db", Store(target)
    await add_rows(source)
    await store.open()
    await store.close()
    await copy(parse(source), parse(target))
    assert await contents(target) == await contents(source)


async def test_a_failure_part_way_leaves_nothing(tmp_path, target):
    source = f"sqlite:///{tmp_path}/source.db"
    await add_rows(source)
    async with connected(parse(source)) as sql, sql.begin():
        await sql.execute(text("INSERT INTO players (game, person) VALUES (404, 1)"))
    with pytest.raises(StoreError, match="Nothing was copied"):
        await copy(parse(source), parse(target))
    if target.startswith("sqlite"):
        assert list((tmp_path / "second_postgres_url").iterdir()) == []
    else:
        assert await contents(target) == {}


async def test_through_pgbouncer_and_back(tmp_path, pgbouncer_url, monkeypatch):
    monkeypatch.setattr(copying, "BATCH", 3)
    first, last = (f"sqlite:///{tmp_path}/{name}.db" for name in ("first", "last"))
    await add_rows(first)
    await copy(parse(first), parse(pgbouncer_url))
    await copy(parse(pgbouncer_url), parse(last))
    assert await contents(last) == await contents(first)


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", "sqlite:///old.db")
    shutil.copy(RELEASED, "old.db")
    return lambda target: (main(["copy", target]), "".join(capsys.readouterr()))


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return sorted(line for line in database.iterdump() if line.startswith("INSERT"))


def test_the_first_releases_file_is_backed_up_as_it_is(command):
    status, said = command("backups/Zoë 100%?.db")
    assert status == 0
    assert str(Path("backups/Zoë 100%?.db").absolute()) in said
    assert Path("old.db").read_bytes() == RELEASED.read_bytes()
    assert [path.name for path in Path("backups").iterdir()] == ["Zoë 100%?.db"]
    assert dump("backups/Zoë 100%?.db") == dump("old.db")


@pytest.mark.parametrize(
    ("target", "reason"),
    [
        ("old.db", "already holds data"),
        ("notes.txt", "not a database"),
        ("crashed.db", "earlier database"),
        (".", "Check TARGET"),
        ("sqlite://", "names no file"),
        ("mysql://me:hunter2@127.0.0.1/cards", "should look like"),
        ("backups/", "is a folder"),
        ("sqlite:///$HOME/x.db", "TARGET: $HOME is not expanded"),
        ("postgres//me:hunter2@127.0.0.1/cards", "should look like"),
        ("me:hunter2@127.0.0.1/cards", "should look like"),
        ("host=127.0.0.1 dbname=cards password=hunter2", "should look like"),
        ("postgres:/me:hunter2@127.0.0.1/cards", "should look like"),
    ],
)
def test_a_bad_target_is_one_line(command, target, reason):
    for name in ("notes.txt", "crashed.db-wal"):
        Path(name).write_text("Buy more cards.\n" * 100)
    status, said = command(target)
    assert (status, said.count("\n")) == (1, 1)
    assert reason in said
    assert "hunter2" not in said
    assert Path("notes.txt").read_text() == "Buy more cards.\n" * 100
    assert Path("old.db").read_bytes() == RELEASED.read_bytes()


@pytest.mark.parametrize("leave", [Path.unlink, lambda file: file.write_bytes(b"")], ids=["missing", "empty"])
def test_no_source_is_no_backup(command, leave):
    leave(Path("old.db"))
    before = set(Path().iterdir())
    status, said = command("backup.db")
    assert status == 1
    assert "Check DATABASE_URL" in said
    assert set(Path().iterdir()) == before


def test_a_backup_is_as_private_as_its_original(command):
    Path("old.db").chmod(0o600)
    assert command("cards@2026-01-01.db")[0] == 0
    assert Path("cards@2026-01-01.db").stat().st_mode == Path("old.db").stat().st_mode
