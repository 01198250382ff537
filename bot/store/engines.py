"""A URL as an SQLAlchemy engine, and a driver's failure as a StoreError."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL, AsyncAdaptedQueuePool, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.settings.database_url import file_of, is_sqlite

UNUSABLE = (
    "The database cannot be used ({cause}). Check DATABASE_URL, "
    "and that the database is running and that this user may write to it."
)

# Options of a PostgreSQL URL. The driver is asyncpg because psycopg, which would read them all
# itself, cannot run on Windows' default event loop.
_RENAMED = {"sslmode": "ssl", "dbname": "database", "hostaddr": "host"}
_ARGUMENTS = {
    *("host", "port", "user", "password", "passfile", "database", "dsn", "service", "servicefile"),
    *("ssl", "direct_tls", "krbsrvname", "gsslib", "target_session_attrs", "command_timeout"),
}
_IGNORED = {
    *("channel_binding", "client_encoding", "fallback_application_name", "load_balance_hosts"),
    *("keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval", "tcp_user_timeout"),
    *("connect_timeout", "timeout", "sslcompression", "sslsni", "gssdelegation"),
    *(
        "min_protocol_version",
        "max_protocol_version",
        "statement_cache_size",
        "prepared_statement_cache_size",
    ),
}
# PgBouncer may give each transaction another connection, so no prepared statement may outlive one.
_UNPREPARED = {
    "statement_cache_size": 0,
    "prepared_statement_cache_size": 0,
    "prepared_statement_name_func": lambda: "",
}


class StoreError(Exception):
    """The database failed. The message holds no stored data, so it is safe to log."""


def create_engine(url: URL, pragmas: Sequence[str] = ()) -> AsyncEngine:
    """`pragmas` are for SQLite alone. Whoever waits for a connection sets their own deadline."""
    options = _sqlite_options(url) if is_sqlite(url) else _postgres_options(url)
    engine = create_async_engine(**options, hide_parameters=True, pool_timeout=None)

    def tune(connection: Any, _record: object) -> None:
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")

    if is_sqlite(url):
        event.listen(engine.sync_engine, "connect", tune)
    return engine


def _sqlite_options(url: URL) -> dict[str, Any]:
    # One connection: several would lose writes to each other's locks.
    pool = {"poolclass": AsyncAdaptedQueuePool, "pool_size": 1, "max_overflow": 0}
    return {"url": url.set(drivername="sqlite+aiosqlite"), "connect_args": {"timeout": 1}, **pool}


def _postgres_options(url: URL) -> dict[str, Any]:
    query = {_RENAMED.get(name, name): value for name, value in url.query.items() if name not in _IGNORED}
    arguments: dict[str, Any] = {"timeout": 10, **_UNPREPARED}
    if query.get("ssl") == "true":
        query["ssl"] = "require"
    if query.get("gssencmode") in ("disable", "prefer"):
        del query["gssencmode"]
    if query.get("sslrootcert") == "system":
        del query["sslrootcert"]
        arguments["ssl"] = True  # verify-full, against the system's authorities
    # From a DSN, asyncpg takes the certificates and so on. It sends the rest to the server, which
    # takes `application_name` and `options`, and refuses by name what it does not know.
    if rest := {name: query.pop(name) for name in query.keys() - _ARGUMENTS}:
        arguments["dsn"] = f"postgresql://?{urlencode(rest, doseq=True)}"
    url = url.set(drivername="postgresql+asyncpg", query=query)
    return {"url": url, "connect_args": arguments, "pool_pre_ping": True}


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
    except ModuleNotFoundError:
        raise StoreError("PostgreSQL needs its driver: install Fifth Card with its postgres extra.") from None
    except Exception as error:  # asyncpg's refusals to connect are not wrapped by SQLAlchemy
        raise StoreError(message.format(cause=first_line(error))) from None
