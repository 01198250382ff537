"""Addresses as hosts have them, a look that changes nothing, and whose fault a missed deadline is."""

import asyncio
import socket
import time
from contextlib import asynccontextmanager
from urllib.parse import quote

import pytest
from sqlalchemy import func, inspect, make_url, select, text

from bot.settings.database_url import describe, parse
from bot.store import Store, StoreError, database, schema
from bot.store.engines import connected
from bot.store.inspection import examine
from tests.wire.pgbouncer import PASSWORD, make_certificate


@asynccontextmanager
async def opened(address):
    store = Store(address)
    await store.open()
    try:
        yield store
    finally:
        await store.close()


async def ask(address, question="SELECT count(*) FROM games"):
    async with opened(address) as store:
        return (await store.execute(text(question))).scalar()


@pytest.fixture(params=["sqlite", "postgres"])
def address(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path / 'Zoë #1' / 'bot.db'}"


@pytest.mark.parametrize(
    ("scheme", "query"),
    [
        ("postgresql+asyncpg", "ssl=prefer&prepared_statement_cache_size=50&command_timeout=30"),
        ("postgresql+psycopg2", "sslmode=disable&target_session_attrs=read-write"),
        ("postgres", "keepalives=1&keepalives_idle=30&gssencmode=disable&client_encoding=utf8&sslsni=1"),
    ],
)
async def test_options_of_asyncpg_and_of_psql(postgres_url, scheme, query):
    assert await ask(f"{scheme}://{postgres_url.partition('://')[2]}?{query}") == 0


async def test_options_for_the_server_reach_it(postgres_url):
    address = f"{postgres_url}?application_name=Fifth%20Card@home&options=-c%20statement_timeout%3D7s"
    assert await ask(address, "SHOW application_name") == "Fifth Card@home"
    assert await ask(address, "SHOW statement_timeout") == "7s"


async def test_an_option_that_cannot_be_honoured_is_refused_by_name(postgres_url):
    with pytest.raises(StoreError, match="require_auth"):
        await ask(f"{postgres_url}?require_auth=scram-sha-256")


async def test_psqls_other_ways_to_name_a_server(postgres_url):
    url = make_url(postgres_url)
    login = postgres_url.rpartition("@")[0]
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        servers = f"127.0.0.1:{closed.getsockname()[1]},{url.host}:{url.port or 5432}"
        for rest in (f"{servers}/{url.database}", f"?host={url.host}&port={url.port}&dbname={url.database}"):
            assert await ask(f"{login}@{rest}", "SELECT current_database()") == url.database
    assert parse("postgresql://%2Frun%2Fpostgresql/cards").host == "/run/postgresql"


async def test_tls_is_verified_as_the_address_asks(pgbouncer_url, tmp_path):
    own, strangers = tmp_path / "server.crt", await make_certificate(tmp_path, "stranger")
    for query in ("ssl=require", "ssl=true", f"sslmode=verify-full&sslrootcert={quote(str(own))}"):
        assert await ask(f"{pgbouncer_url}?{query}") == 0
    for authority in (quote(str(strangers)), "system"):
        with pytest.raises(StoreError, match="CERTIFICATE_VERIFY_FAILED"):
            await ask(f"{pgbouncer_url}?sslmode=verify-full&sslrootcert={authority}")


async def test_the_password_may_come_from_the_environment(pgbouncer_url, monkeypatch):
    address = f"postgres://dealer@{pgbouncer_url.rpartition('@')[2]}"
    monkeypatch.setenv("PGPASSWORD", "wrong")
    with pytest.raises(StoreError, match="authentication"):
        await ask(address)
    monkeypatch.setenv("PGPASSWORD", PASSWORD)
    assert await ask(address) == await ask(f"{address}?application_name=cards") == 0


@pytest.mark.parametrize(
    "address",
    ["postgres://me:hunter2@db:6432/cards", "postgres:///?host=db&port=6432&dbname=cards&password=hunter2"],
)
def test_a_description_holds_no_password(address):
    assert describe(parse(address)) == "PostgreSQL database cards on db:6432"


async def test_a_look_neither_makes_nor_migrates(address, tmp_path, monkeypatch):
    url = parse(address)
    assert "holds nothing yet" in await examine(url)
    assert list(tmp_path.iterdir()) == []
    async with opened(address) as store:
        assert store.was_new
        assert "up to date" in await examine(url)
        known = schema.revisions()
        monkeypatch.setattr(schema, "revisions", lambda: ["next", *known])
        assert "older release" in await examine(url)


async def test_a_look_finds_what_would_stop_a_start(postgres_url, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy more cards.\n" * 100)
    for address, reason in {
        f"{postgres_url}?options=-c%20default_transaction_read_only%3Don": "read-only",
        f"{postgres_url}?options=-c%20role%3Dpg_read_all_data": "may not create",
        f"{postgres_url}_gone": "does not exist",
        f"sqlite:///{notes}": "not a database",
        f"sqlite:///{notes}/bot.db": "not a folder",
        f"sqlite:///file:{notes}?mode=ro&uri=true": "read-only",
        "sqlite://bot.db": "Check DATABASE_URL",
    }.items():
        with pytest.raises(StoreError, match=reason):
            await examine(parse(address))
        with pytest.raises(StoreError):
            await ask(address)
    async with connected(parse(postgres_url)) as connection:
        assert await connection.run_sync(lambda sql: inspect(sql).get_table_names()) == []


async def test_a_process_that_is_not_given_time_still_does_its_work(address, monkeypatch):
    async def stalled(sql):
        time.sleep(1.2)  # noqa: ASYNC251 - the stall
        return await sql.scalar(select(func.abs(-7)))

    async with opened(address) as store:
        monkeypatch.setattr(database, "DEADLINE", 1)
        assert await store.transact(stalled) == 7


async def test_starvation_that_goes_on_is_named(monkeypatch):
    async def starved(sql):
        while True:
            time.sleep(0.02)  # noqa: ASYNC251 - the stall
            await asyncio.sleep(0)

    async with opened("sqlite://") as store:
        monkeypatch.setattr(database, "DEADLINE", 0.05)
        with pytest.raises(StoreError, match="starved of CPU"):
            await store.transact(starved)


async def test_a_queue_for_a_database_that_answers_is_overload(tmp_path, monkeypatch):
    async with opened(f"sqlite:///{tmp_path / 'bot.db'}") as store:
        monkeypatch.setattr(database, "DEADLINE", 1)
        requests = [store.transact(lambda sql: asyncio.sleep(0.05)) for _ in range(300)]
        outcomes = await asyncio.gather(*requests, return_exceptions=True)
    assert outcomes[0] is None
    assert {str(outcome).partition(":")[0] for outcome in outcomes} == {"None", "The bot is overloaded"}
