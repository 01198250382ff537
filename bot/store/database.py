"""The connection to SQLite or PostgreSQL: opened, migrated, and quick to give up."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from time import monotonic
from typing import Any, TypeVar

from sqlalchemy import Connection, CursorResult, Executable, Table, delete, false
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.settings.database_url import file_of, is_sqlite, parse
from bot.store import schema, tables
from bot.store.engines import StoreError, create_engine, explained, first_line
from bot.store.erasing import Eraser

__all__ = ["Database", "StoreError"]

T = TypeVar("T")
Values = Mapping[str, Any] | Sequence[Mapping[str, Any]]

# Short enough to leave time for an apology within Discord's three seconds.
DEADLINE = 2.0
_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",  # a commit is on the disk before its result is shown
    "fullfsync=ON",  # on macOS, a plain sync stops at the drive's cache
    "foreign_keys=ON",
    "secure_delete=ON",
)
# It changes nothing, but fails as a write would: on a database that is read-only, or locked.
_EMPTY_WRITE = delete(tables.games).where(false())


def _migrate(connection: Connection) -> bool:
    """Whether the database was new."""
    schema.lock(connection)
    was_new = schema.bring_up_to_date(connection)
    connection.execute(_EMPTY_WRITE)
    return was_new


async def _wait_for_deadline(task: asyncio.Task[Any]) -> None:
    due = monotonic() + DEADLINE
    await asyncio.wait([task], timeout=DEADLINE)
    if not task.done():
        # Waking late means that the process was stalled, and could not read an answer. Give that time back.
        await asyncio.wait([task], timeout=min(monotonic() - due, DEADLINE))


class Database:
    def __init__(self, address: str) -> None:
        self._url = parse(address)
        self._transactions: set[asyncio.Task[Any]] = set()
        self._eraser: Eraser | None = None
        self.was_new = False

    async def open(self) -> None:
        """Make the database if need be, and bring it up to date."""
        file = file_of(self._url)
        try:
            with explained():
                self._engine = create_engine(self._url, _PRAGMAS)
                if file and "uri" not in self._url.query:
                    file.parent.mkdir(parents=True, exist_ok=True)
                async with self._engine.begin() as connection:
                    self.was_new = await connection.run_sync(_migrate)
        except StoreError:
            await self.close()
            raise
        if file:
            self._eraser = Eraser(file, _PRAGMAS, is_busy=lambda: bool(self._transactions))
        if not self.was_new:
            await self.flush_deleted()  # the last process may have ended before it could

    async def close(self) -> None:
        if self._eraser:
            await self._eraser.stop()
        if hasattr(self, "_engine"):
            with suppress(TimeoutError):  # a silent server must not keep the process from ending
                await asyncio.wait_for(self._engine.dispose(), DEADLINE / 2)

    async def flush_deleted(self) -> None:
        """Take deleted rows out of SQLite's files: now, or as soon as no reader or request is in the way."""
        if self._eraser:
            await self._eraser.erase()

    async def ping(self) -> None:
        await self.execute(_EMPTY_WRITE)

    def upsert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that can be told what to do on a conflict."""
        return sqlite.insert(table) if is_sqlite(self._url) else postgresql.insert(table)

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
            await _wait_for_deadline(task)
        finally:
            task.cancel()
        if task.done():
            return task.result()
        raise StoreError(
            f"The database failed: no answer in {DEADLINE:g} s. It is stuck, or the bot is too busy."
        )

    async def _transaction(self, work: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        try:
            async with self._engine.begin() as connection:
                return await work(connection)
        except (SQLAlchemyError, OSError) as error:
            raise StoreError(f"The database failed: {first_line(error)}") from None

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._transactions.discard(task)
        if not task.cancelled():
            task.exception()  # or asyncio would log the failure of one that was left behind
