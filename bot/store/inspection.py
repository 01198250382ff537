"""Whether the bot could start on a database. It changes nothing, as an older release may be running there."""

import asyncio
import os
from pathlib import Path

from sqlalchemy import URL, Connection, text

from bot.settings.database_url import describe, file_of, is_sqlite
from bot.store import schema
from bot.store.engines import connected, explained, read_only

_PATIENCE = 15


async def examine(url: URL) -> str:
    """The database's name and state, in words. Raises StoreError if it cannot be used."""
    with explained():
        file = file_of(url)
        if file:
            _require_writable_file(url, file)
        revision = None if file and not file.exists() else await _revision(url)
    if revision is None:
        return f"{describe(url)}, which holds nothing yet. The first start sets it up."
    if not schema.is_newest(revision):
        return f"{describe(url)}, from an older release. The next start migrates it, so back it up first."
    return f"{describe(url)}, up to date."


async def _revision(url: URL) -> str | None:
    async with asyncio.timeout(_PATIENCE), connected(read_only(url)) as connection:
        revision = await connection.run_sync(schema.revision_of)
        if not is_sqlite(url):
            await connection.run_sync(_require_writable_postgres, revision)
        return revision


def _require_writable_file(url: URL, file: Path) -> None:
    if "uri" in url.query and url.query.get("mode") == "ro":
        raise PermissionError("mode=ro makes it read-only")
    folder = next(parent for parent in file.parents if parent.exists())  # SQLite keeps its log there
    if not folder.is_dir():
        raise NotADirectoryError(f"{folder} is not a folder")
    for path in (folder, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError(f"{path} is read-only")


def _require_writable_postgres(connection: Connection, revision: str | None) -> None:
    if connection.scalar(text("SHOW transaction_read_only")) == "on":
        raise PermissionError("it is read-only")
    if revision and not connection.scalar(text("SELECT has_table_privilege('games', 'DELETE')")):
        raise PermissionError("this user may not change its tables")
    may_create = connection.scalar(text("SELECT has_schema_privilege(current_schema(), 'CREATE')"))
    if not schema.is_newest(revision) and not may_create:
        raise PermissionError("this user may not create tables")
