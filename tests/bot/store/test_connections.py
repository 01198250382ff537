"""Addresses as hosts have them, a look that changes nothing, and the deadline."""

import asyncio
import os
import socket
import ssl
import time
from contextlib import asynccontextmanager
from urllib.parse import quote

import pytest
from sqlalchemy import func, inspect, make_url, select, text

from bot.settings.database_url import describe, parse
from bot.store import Store, StoreError, database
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
        ("postgresql+asyncpg", "sslmode=prefer&connect_timeout=5&load_balance_hosts=random"),
        ("postgresql+psycopg2", "sslmode=disable&target_session_attrs=read-write"),
        ("postgres", "keepalives=1&keepalives_idle=30&gssencmode=disable&client_encoding=utf8&sslsni=1"),
    ],
)
async def test_psqls_options_under_any_scheme(postgres_url, scheme, query):
    assert await ask(f"{scheme}://{postgres_url.partition('://')[2]}?{query}") == 0


async def test_options_for_the_server_reach_it(postgres_url):
    address = f"{postgres_url}?application_name=Fifth%20Card@home&options=-c%20statement_timeout%3D7s"
    assert await ask(address, "SHOW application_name") == "Fifth Card@home"
    assert await ask(address, "SHOW statement_timeout") == "7s"


@pytest.mark.parametrize(
    ("demand", "reason"),
    [("channel_binding=require", "channel binding"), ("require_auth=gss", "requirement")],
)
async def test_a_demand_that_the_server_does_not_meet_stops_the_connection(pgbouncer_url, demand, reason):
    with pytest.raises(StoreError, match=reason):
        await ask(f"{pgbouncer_url}?sslmode=disable&{demand}")


async def test_a_service_is_looked_up(pgbouncer_url, tmp_path, monkeypatch):
    services = tmp_path / "services.conf"
    port = make_url(pgbouncer_url).port
    services.write_text(f"[x]\nhost=127.0.0.1\nport={port}\ndbname=cards\nuser=dealer\npassword={PASSWORD}\n")
    monkeypatch.setenv("PGSERVICEFILE", str(services))
    assert await ask("postgres://?service=x") == 0
    with pytest.raises(StoreError, match='service "y" not found'):
        await ask("postgres://?service=y")


async def test_with_hostaddr_the_certificate_is_checked_against_the_name(pgbouncer_url, tmp_path):
    address = f"{pgbouncer_url}?hostaddr=127.0.0.1&sslmode=verify-full&sslrootcert={tmp_path}/server.crt"
    assert await ask(f"{address}&host=localhost") == 0
    with pytest.raises(StoreError, match="does not match host name"):
        await ask(f"{address}&host=other.localhost")


async def test_text_is_text_in_any_client_encoding(postgres_url):
    assert await ask(f"{postgres_url}?client_encoding=SQL_ASCII", "SELECT '7♣'") == "7♣"


async def test_psqls_other_ways_to_name_a_server(postgres_url):
    url = make_url(postgres_url)
    login = postgres_url.rpartition("@")[0]
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        servers = f"127.0.0.1:{closed.getsockname()[1]},{url.host}:{url.port or 5432}"
        for rest in (f"{servers}/{url.database}", f"?host={url.host}&port={url.port}&dbname={url.database}"):
            assert await ask(f"{login}@{rest}", "SELECT current_database()") == url.database
    assert describe(parse("postgresql://%2Frun%2Fpostgresql/cards")).endswith("on /run/postgresql")


async def test_tls_is_verified_as_the_address_asks(pgbouncer_url, tmp_path):
    own, strangers = tmp_path / "server.crt", await make_certificate(tmp_path, "stranger")
    for query in ("sslmode=require", "ssl=true", f"sslmode=verify-full&sslrootcert={quote(str(own))}"):
        assert await ask(f"{pgbouncer_url}?{query}") == 0
    for authority in (quote(str(strangers)), "system"):
        with pytest.raises(StoreError, match="certificate verify failed"):
            await ask(f"{pgbouncer_url}?sslmode=verify-full&sslrootcert={authority}")


async def test_the_systems_authorities_are_the_ones_that_python_trusts(pgbouncer_url, tmp_path, monkeypatch):
    system = ssl.get_default_verify_paths()._replace(cafile=str(tmp_path / "server.crt"))
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: system)
    monkeypatch.setenv("SSL_CERT_FILE", "")  # so that it is put back afterwards
    del os.environ["SSL_CERT_FILE"]
    assert await ask(f"{pgbouncer_url}?sslrootcert=system") == 0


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


async def test_a_look_neither_makes_nor_migrates(address, tmp_path):
    url = parse(address)
    assert "holds nothing yet" in await examine(url)
    assert list(tmp_path.iterdir()) == []
    async with opened(address) as store:
        assert store.was_new
        assert "up to date" in await examine(url)
        await store.execute(text("UPDATE alembic_version SET version_num = '0001'"))
        assert "older release" in await examine(url)
        assert (await store.execute(text("SELECT * FROM alembic_version"))).scalar() == "0001"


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
    }.items():
        with pytest.raises(StoreError, match=reason):
            await examine(parse(address))
        with pytest.raises(StoreError):
            await ask(address)
    async with connected(parse(postgres_url)) as connection:
        assert await connection.run_sync(lambda sql: inspect(sql).get_table_names()) == []


async def test_a_process_that_is_not_given_time_still_does_its_work(address, monkeypatch):
    async def stalled(sql):
        time.sleep(2)  # noqa: ASYNC251 - the stall
        return await sql.scalar(select(func.abs(-7)))

    async with opened(address) as store:
        monkeypatch.setattr(database, "DEADLINE", 1)
        assert await store.transact(stalled) == 7


async def test_a_request_past_its_deadline_is_undone(address, monkeypatch):
    async def stuck(sql):
        await sql.execute(text("INSERT INTO memberships VALUES (1, 2)"))
        await asyncio.Event().wait()

    async with opened(address) as store:
        with monkeypatch.context() as hurried:
            hurried.setattr(database, "DEADLINE", 0.1)
            with pytest.raises(StoreError, match="no answer"):
                await store.transact(stuck)
        assert (await store.execute(text("SELECT count(*) FROM memberships"))).scalar() == 0
