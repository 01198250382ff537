"""The connection to SQLite or PostgreSQL: opened, migrated, and quick to give up."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import TYPE_CHECKING, Any, TypeVar

from sqlalchemy import Connection, CursorResult, Executable, Table, delete, false, text
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.settings.database_url import file_of, is_sqlite, parse
from bot.store import schema, tables
from bot.store.engines import StoreError, create_engine, explained, first_line

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql

__all__ = ["Database", "StoreError"]

T = TypeVar("T")
Values = Mapping[str, Any] | Sequence[Mapping[str, Any]]

# Short enough to leave time for an apology within Discord's three seconds.
DEADLINE = 2.0
_SLICES = 8  # of the deadline
_MOST_LATE_SLICES = 40
# secure_delete overwrites what a person asks us to forget.
_PRAGMAS = ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON")


@dataclass
class _Timing:
    asked: float
    connected: float = math.inf


def _migrate(connection: Connection) -> bool:
    """Whether the database was new."""
    schema.lock(connection)
    was_new = schema.bring_up_to_date(connection)
    connection.execute(delete(tables.games).where(false()))  # fails now if it is read-only
    return was_new


def _is_failure(error: Exception) -> bool:
    """SQLAlchemy lets some of asyncpg's errors through, and asyncpg may not be there to import."""
    return isinstance(error, SQLAlchemyError | OSError) or type(error).__module__.startswith("asyncpg.")


async def _wait_for_deadline(task: asyncio.Task[Any]) -> None:
    """Wait in slices. One that ends late does not count: the process could not have read an answer."""
    length, on_time, late = DEADLINE / _SLICES, 0, 0
    while not task.done() and on_time < _SLICES:
        if late == _MOST_LATE_SLICES:
            raise StoreError("The bot is starved of CPU, and gave up a database request.")
        began = monotonic()
        await asyncio.wait([task], timeout=length)
        if monotonic() - began < 1.5 * length:
            on_time += 1
        else:
            late += 1


class Database:
    def __init__(self, address: str) -> None:
        self._url = parse(address)
        self._transactions: set[asyncio.Task[Any]] = set()
        self._last_answer = self._last_failure = -math.inf
        self.was_new = False

    async def open(self) -> None:
        """Make the database if need be, and bring it up to date."""
        try:
            with explained():
                self._engine = create_engine(self._url, _PRAGMAS)
                if (file := file_of(self._url)) and "uri" not in self._url.query:
                    file.parent.mkdir(parents=True, exist_ok=True)
                async with self._engine.begin() as connection:
                    self.was_new = await connection.run_sync(_migrate)
        except StoreError:
            await self.close()
            raise

    async def close(self) -> None:
        if hasattr(self, "_engine"):
            with suppress(TimeoutError):  # a silent server must not keep the process from ending
                await asyncio.wait_for(self._engine.dispose(), DEADLINE / 2)

    async def flush_deleted(self) -> None:
        """SQLite's write-ahead log keeps old copies of deleted rows until it is emptied."""
        if is_sqlite(self._url):
            await self.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))

    def upsert(self, table: Table) -> "sqlite.Insert | postgresql.Insert":
        """An insert that can be told what to do on a conflict."""
        if is_sqlite(self._url):
            return sqlite.insert(table)
        from sqlalchemy.dialects import postgresql  # only now, to spare its memory

        return postgresql.insert(table)

    async def execute(
        self, statement: Executable, values: Values | None = None
    ) -> "CursorResult[*tuple[Any, ...]]":
        """One statement, as a transaction of its own."""
        return await self.transact(lambda sql: sql.execute(statement, values))

    async def transact(self, work: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        # In a task that can be left behind: once cancelled, a driver may wait long on a stuck database.
        timing = _Timing(monotonic())
        task = asyncio.create_task(self._transaction(work, timing))
        self._transactions.add(task)
        task.add_done_callback(self._ended)
        try:
            await _wait_for_deadline(task)
        finally:
            task.cancel()
        if task.done():
            return task.result()
        if self._only_queued(timing):
            raise StoreError(
                f"The bot is overloaded: a request queued {DEADLINE:g} s for a healthy database."
            )
        raise self._failure(f"no answer in {DEADLINE:g} s")

    async def _transaction(self, work: Callable[[AsyncConnection], Awaitable[T]], timing: _Timing) -> T:
        try:
            async with self._engine.begin() as connection:
                timing.connected = monotonic()
                result = await work(connection)
        except Exception as error:
            if not _is_failure(error):
                raise
            raise self._failure(first_line(error)) from None
        self._last_answer = monotonic()
        return result

    def _only_queued(self, timing: _Timing) -> bool:
        """Whether the time went on waiting behind other requests, which the database was answering."""
        lately = (timing.asked + monotonic()) / 2
        return min(timing.connected, self._last_answer) > lately and self._last_failure < timing.asked

    def _failure(self, cause: str) -> StoreError:
        self._last_failure = monotonic()
        return StoreError(f"The database failed: {cause}")

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._transactions.discard(task)
        if not task.cancelled():
            task.exception()  # or asyncio would log the failure of one that was left behind
