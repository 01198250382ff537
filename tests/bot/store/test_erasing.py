"""What a person asks us to forget leaves SQLite's files, and what is committed stays."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from random import Random

import pytest
from sqlalchemy import insert, text

from bot.store import erasing, tables
from tests.bot.store.samples import ANN, BOB, count, opened
from tests.wire.standin import until


@pytest.fixture
def file(tmp_path):
    return tmp_path / "Zoë #1 100%.db"


@pytest.fixture
def address(file, monkeypatch):
    monkeypatch.setattr(erasing, "_SHORTEST_PAUSE", 0.01)
    return f"sqlite:///{file}"


def on_disk(file, people):
    """Read by another process: closing a file drops all of a process's locks on it, SQLite's too."""
    program = "import sys; sys.stdout.buffer.writelines(open(name, 'rb').read() for name in sys.argv[1:])"
    stored = subprocess.check_output([sys.executable, "-c", program, *file.parent.iterdir()])
    return {person for person in people if person.to_bytes(8) in stored}


@contextmanager
def backup_reading(file):
    with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM conventions").fetchall()
        yield


async def remember(store, *people):
    for person in people:
        await store.people.change_convention(person, {"ace": "high"})


async def crowd(store, size):
    """In no order, so that SQLite moves their rows from page to page."""
    rng = Random(1)
    people = [rng.getrandbits(60) | 1 << 61 for _ in range(size)]
    rows = [{"person": person, "setting": f"s{n}", "value": "1"} for person in people for n in range(10)]
    await store.execute(insert(tables.conventions), rng.sample(rows, len(rows)))
    return people


async def test_a_commit_is_synced_to_the_disk(store):
    for pragma, value in {"synchronous": 2, "fullfsync": 1}.items():
        assert (await store.execute(text(f"PRAGMA {pragma}"))).scalar() == value


async def test_no_copy_of_a_row_is_left_behind(store, file):
    people = await crowd(store, 600)
    gone = people[::2]
    await store.execute(tables.conventions.delete().where(tables.conventions.c.person.in_(gone[1:])))
    await store.people.forget(gone[0])
    assert on_disk(file, people) == set(people) - set(gone)


async def test_it_is_finished_when_a_backup_ends_and_play_goes_on_meanwhile(store, file, caplog, monkeypatch):
    monkeypatch.setattr(erasing, "_WARN_AFTER", 0)
    await remember(store, ANN)
    with backup_reading(file):
        await store.people.forget(ANN)
        await until(lambda: "such as a backup" in caplog.text)
        await remember(store, BOB)
        assert on_disk(file, [ANN]) == {ANN}
    await until(lambda: on_disk(file, [ANN, BOB]) == {BOB})
    assert len(caplog.records) == 1


async def test_it_is_finished_by_the_next_start(store, file, address):
    await remember(store, ANN, BOB)
    with backup_reading(file):
        await store.people.forget(ANN)
        await store.close()
        restarted = await opened(address)
        assert on_disk(file, [ANN]) == {ANN}
    await until(lambda: on_disk(file, [ANN, BOB]) == {BOB})
    await restarted.close()


async def test_it_gives_way_to_a_request_and_then_goes_on(store, file, caplog, monkeypatch):
    monkeypatch.setattr(erasing, "_WARN_AFTER", 0)
    monkeypatch.setattr(erasing, "_STEPS_BETWEEN_LOOKS", 100)
    monkeypatch.setattr("bot.store.database.DEADLINE", 600)
    gone, *others = await crowd(store, 100)
    await store.execute(tables.conventions.delete().where(tables.conventions.c.person == gone))
    answered = asyncio.Event()
    request = asyncio.create_task(store.transact(lambda sql: answered.wait()))
    await store.flush_deleted()
    await until(lambda: "never idle" in caplog.text)
    answered.set()
    await request
    await until(lambda: on_disk(file, [gone, *others]) == set(others))
    assert await count(store, tables.conventions) == 10 * len(others)


async def test_requests_wait_together_for_a_rebuild_that_is_slow(store, file, monkeypatch):
    monkeypatch.setattr(erasing, "_LONGEST_WAIT", 0)  # so any rebuild counts as slow
    pause_is_over, sleep = asyncio.Event(), asyncio.sleep
    await remember(store, ANN, BOB)
    with monkeypatch.context() as paused:
        paused.setattr(asyncio, "sleep", lambda _seconds: pause_is_over.wait())
        await store.people.forget(ANN)
        await store.people.forget(BOB)
        await sleep(0)
    assert await count(store, tables.conventions) == 0
    assert on_disk(file, [ANN, BOB]) == {ANN, BOB}
    pause_is_over.set()
    await until(lambda: not on_disk(file, [ANN, BOB]))
