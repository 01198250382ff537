"""A URL as an SQLAlchemy engine, and a driver's failure as a StoreError."""

import asyncio
import os
import ssl
from collections.abc import AsyncIterator, Coroutine, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from typing import Any, TypeVar

from sqlalchemy import URL, AsyncAdaptedQueuePool, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.settings.database_url import file_of, is_sqlite

T = TypeVar("T")

UNUSABLE = (
    "The database cannot be used ({cause}). Check DATABASE_URL, "
    "and that the database is running and that this user may write to it."
)


class StoreError(Exception):
    """The database failed. The message holds no stored data, so it is safe to log."""


def run_async(main: Coroutine[Any, Any, T]) -> T:
    """`asyncio.run`, on a loop that psycopg can use. Windows' default is not one."""
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        return runner.run(main)


def create_engine(url: URL, pragmas: Sequence[str] = ()) -> AsyncEngine:
    """`pragmas` are for SQLite alone. Whoever waits for a connection sets their own deadline."""
    options = _sqlite_options(url) if is_sqlite(url) else _postgres_options(url)
    engine = create_async_engine(**options, hide_parameters=True, pool_timeout=None)

    def tune(connection: Any, _record: object) -> None:
        with closing(connection.cursor()) as cursor:
            for pragma in pragmas:
                cursor.execute(f"PRAGMA {pragma}")

    if is_sqlite(url):
        event.listen(engine.sync_engine, "connect", tune)
    return engine


def _sqlite_options(url: URL) -> dict[str, Any]:
    # One connection: several would lose writes to each other's locks.
    pool = {"poolclass": AsyncAdaptedQueuePool, "pool_size": 1, "max_overflow": 0}
    return {"url": url.set(drivername="sqlite+aiosqlite"), "connect_args": {"timeout": 1}, **pool}


def _postgres_options(url: URL) -> dict[str, Any]:
    if authorities := ssl.get_default_verify_paths().cafile:
        # For sslrootcert=system: the OpenSSL inside psycopg's wheel does not know where they are kept.
        os.environ.setdefault("SSL_CERT_FILE", authorities)
    arguments = {
        "connect_timeout": 10,
        **url.query,
        "client_encoding": "utf8",  # or an SQL_ASCII database would give bytes for text
        "prepare_threshold": None,  # PgBouncer may give each transaction another connection
    }
    return {"url": "postgresql+psycopg://", "connect_args": arguments, "pool_pre_ping": True}


@asynccontextmanager
async def connected(url: URL, pragmas: Sequence[str] = ()) -> AsyncIterator[AsyncConnection]:
    """One connection, for a command that runs once. What it does not commit is rolled back."""
    engine = create_engine(url, pragmas)
    try:
        async with engine.connect() as connection:
            yield connection
    finally:
        with suppress(OSError):
            await engine.dispose()


def read_only(url: URL) -> URL:
    """For SQLite, an address that can neither make the file nor change it."""
    file = file_of(url)
    return url.set(database=file.as_uri(), query={"uri": "true", "mode": "ro"}) if file else url


def first_line(error: BaseException) -> str:
    """The driver's reason. PostgreSQL quotes the failing row on later lines."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0] or type(cause).__name__


@contextmanager
def explained(message: str = UNUSABLE) -> Iterator[None]:
    """Turns any failure into a StoreError, whose `message` has a place for the `{cause}`."""
    try:
        yield
    except StoreError:
        raise
    except Exception as error:
        raise StoreError(message.format(cause=first_line(error))) from None
