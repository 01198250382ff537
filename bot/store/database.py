"""The connection to SQLite or PostgreSQL: opened, migrated, and quick to give up."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import (
    URL,
    AsyncAdaptedQueuePool,
    Connection,
    CursorResult,
    Executable,
    Table,
    delete,
    event,
    false,
    func,
    make_url,
    select,
    text,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store import tables

T = TypeVar("T")
Values = Mapping[str, Any] | Sequence[Mapping[str, Any]]

# Short enough to leave time for an apology within Discord's three seconds.
DEADLINE = 2.0
_MIGRATION_LOCK = 0x5CA2D
_UNUSABLE = (
    "The database cannot be used ({cause}). Check DATABASE_URL, "
    "and that the database is running and that this user may write to it."
)


class StoreError(Exception):
    """The database failed. The message holds no stored data, so it is safe to log."""


def _async_url(address: str) -> URL:
    url = make_url(address)
    if url.get_backend_name() == "sqlite":
        if url.database and url.database.startswith("~/"):
            url = url.set(database=str(Path(url.database).expanduser()))
        return url.set(drivername="sqlite+aiosqlite")
    # Hosts hand out libpq's options, and asyncpg knows only this one, by another name.
    query = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items()}
    for optional in ("channel_binding", "connect_timeout"):
        query.pop(optional, None)
    return url.set(drivername="postgresql+asyncpg", query=query)


def _tune_sqlite(connection: Any, _record: object) -> None:
    # secure_delete overwrites what a person asks us to forget.
    for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _engine(url: URL) -> AsyncEngine:
    if url.get_backend_name() != "sqlite":
        return create_async_engine(
            url, hide_parameters=True, pool_pre_ping=True, connect_args={"timeout": 10}
        )
    # One connection: several would lose writes to each other's locks.
    engine = create_async_engine(
        url,
        hide_parameters=True,
        poolclass=AsyncAdaptedQueuePool,
        pool_size=1,
        max_overflow=0,
        connect_args={"timeout": 1},
    )
    event.listen(engine.sync_engine, "connect", _tune_sqlite)
    return engine


def _migrate(connection: Connection) -> None:
    # Of processes that start together, one migrates while the others wait. On SQLite this also
    # makes the migration one transaction, which its driver would not.
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "bot.store:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
        raise StoreError(
            "The database was written by a newer release of Fifth Card. Upgrade, or restore an older backup."
        )
    command.upgrade(config, "head")
    connection.execute(delete(tables.games).where(false()))  # fails now if it is read-only


def _first_line(error: BaseException) -> str:
    """The driver's reason. PostgreSQL quotes the failing row on later lines."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0] or type(cause).__name__


def _is_failure(error: Exception) -> bool:
    """SQLAlchemy lets some of asyncpg's errors through, and asyncpg may not be there to import."""
    return isinstance(error, SQLAlchemyError | OSError) or type(error).__module__.startswith("asyncpg.")


class Database:
    def __init__(self, address: str) -> None:
        self._url = _async_url(address)
        self._transactions: set[asyncio.Task[Any]] = set()

    async def open(self) -> None:
        """Make the database if need be, and bring it up to date."""
        try:
            self._engine = _engine(self._url)
            if self._engine.dialect.name == "sqlite" and "uri" not in self._url.query:
                Path(self._url.database or "").parent.mkdir(parents=True, exist_ok=True)
            async with self._engine.begin() as connection:
                await connection.run_sync(_migrate)
        except ModuleNotFoundError:
            raise StoreError(
                "DATABASE_URL names PostgreSQL: install Fifth Card with its postgres extra."
            ) from None
        except Exception as error:  # asyncpg's refusals to connect are not wrapped by SQLAlchemy
            await self.close()
            if isinstance(error, StoreError):
                raise
            raise StoreError(_UNUSABLE.format(cause=_first_line(error))) from None

    async def close(self) -> None:
        if hasattr(self, "_engine"):
            with suppress(TimeoutError):  # a silent server must not keep the process from ending
                await asyncio.wait_for(self._engine.dispose(), DEADLINE / 2)

    async def flush_deleted(self) -> None:
        """SQLite's write-ahead log keeps old copies of deleted rows until it is emptied."""
        if self._url.get_backend_name() == "sqlite":
            await self.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))

    def upsert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that can be told what to do on a conflict."""
        return sqlite.insert(table) if self._url.get_backend_name() == "sqlite" else postgresql.insert(table)

    async def execute(
        self, statement: Executable, values: Values | None = None
    ) -> "CursorResult[*tuple[Any, ...]]":
        """One statement, as a transaction of its own."""
        return await self.transact(lambda sql: sql.execute(statement, values))

    async def transact(self, work: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        # In a task that can be left behind: once cancelled, a driver may wait long on a stuck database.
        task = asyncio.create_task(self._transaction(work))
        self._transactions.add(task)
        task.add_done_callback(self._ended)
        try:
            await asyncio.wait([task], timeout=DEADLINE)
        finally:
            task.cancel()
        if not task.done():
            raise StoreError(f"The database failed: no answer in {DEADLINE:g} s")
        return task.result()

    async def _transaction(self, work: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        try:
            async with self._engine.begin() as connection:
                return await work(connection)
        except Exception as error:
            if not _is_failure(error):
                raise
            raise StoreError(f"The database failed: {_first_line(error)}") from None

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._transactions.discard(task)
        if not task.cancelled():
            task.exception()  # or asyncio would log the failure of one that was left behind
