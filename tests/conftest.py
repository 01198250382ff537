import os
import shutil
from contextlib import asynccontextmanager
from uuid import uuid4

import psycopg
import pytest
from hypothesis import settings
from sqlalchemy import make_url

from bot import Settings
from tests.wire.pgbouncer import pooling

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _without_the_developers_settings(monkeypatch):
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


def skip_outside_ci(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture
def chromium():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    return found or skip_outside_ci("no Chromium on PATH")


@asynccontextmanager
async def _new_postgres_database():
    server = os.environ.get("TEST_POSTGRES_URL") or skip_outside_ci("TEST_POSTGRES_URL names no PostgreSQL")
    name = f"fifthcard_{uuid4().hex}"
    async with await psycopg.AsyncConnection.connect(server, autocommit=True) as admin:
        await admin.execute(f"CREATE DATABASE {name}")
        yield make_url(server).set(database=name).render_as_string(hide_password=False)
        await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
async def postgres_url():
    """An empty database of this test's own."""
    async with _new_postgres_database() as url:
        yield url


@pytest.fixture
async def second_postgres_url():
    async with _new_postgres_database() as url:
        yield url


@pytest.fixture
async def pgbouncer_url(postgres_url, tmp_path):
    """That database, behind PgBouncer in transaction mode."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    async with pooling(program or skip_outside_ci("no pgbouncer on PATH"), postgres_url, tmp_path) as url:
        yield url
