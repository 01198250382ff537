"""One database, as it stood at one instant, into an empty one: a backup, a restore or a move.

The target is migrated only as far as the source, and the tables are read from the databases themselves.
So an older release's database is copied whole too, and that release can open the copy.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import copymode
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, MetaData, Table, func, insert, inspect, literal, select, table

from bot.settings.database_url import file_of, path_fault
from bot.store import schema, tables
from bot.store.engines import StoreError, connected, explained, read_only

BATCH = 5000
_VERSION_TABLE = "alembic_version"
_UNREADABLE = "The database cannot be read ({cause}). Check DATABASE_URL."
_FAILED = "Nothing was copied ({cause}). Check TARGET, that this user may write to it, and the source."
_OCCUPIED = "TARGET already holds data, so nothing was copied. Name a new file or an empty database."


async def copy(source: URL, target: URL) -> dict[str, int]:
    """The rows copied, by table. Raises StoreError, and then the target is as it was."""
    if fault := path_fault(target):
        raise StoreError(f"TARGET: {fault}.")
    if (file := file_of(source)) and not file.exists():
        raise StoreError(f"There is no database at {file}. Check DATABASE_URL.")
    with explained(_UNREADABLE):
        async with connected(read_only(source)) as reader:
            revision = await reader.run_sync(_begin_snapshot)
            with explained(_FAILED), _named_when_whole(target, like=file) as draft:
                async with connected(draft, ["foreign_keys=ON", "fullfsync=ON"]) as writer, writer.begin():
                    return await writer.run_sync(_fill, reader.sync_connection, revision)


def _begin_snapshot(source: Connection) -> str:
    if source.dialect.name == "sqlite":
        source.exec_driver_sql("BEGIN")
    else:
        source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
    if revision := schema.revision_of(source):
        return revision
    raise StoreError("The database holds nothing of Fifth Card's to copy. Check DATABASE_URL.")


@contextmanager
def _named_when_whole(target: URL, like: Path | None) -> Iterator[URL]:
    """A new file is written elsewhere and then moved, so that not even a kill leaves a false backup."""
    file = file_of(target)
    if file is None or file.exists():
        yield target
        return
    for leftover in (Path(f"{file}-wal"), Path(f"{file}-journal")):
        if leftover.exists() and leftover.stat().st_size:  # SQLite would apply it to the copy
            raise StoreError(f"{leftover} is part of an earlier database. Move it away, or name a new file.")
    file.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=file.parent, prefix=".fifthcard-copy-") as folder:
        draft = Path(folder, "unfinished")
        yield URL.create("sqlite", database=str(draft))
        if file.exists():
            raise StoreError(_OCCUPIED)
        if like:  # a backup is as private as its original
            copymode(like, draft)
        draft.rename(file)


def _fill(target: Connection, source: Connection | None, revision: str) -> dict[str, int]:
    assert source is not None
    return {each.name: _copy_rows(source, target, each) for each in _create_tables(target, revision)}


def _create_tables(target: Connection, revision: str) -> list[Table]:
    """Each comes after those that it refers to."""
    schema.lock(target)
    existing = set(inspect(target).get_table_names()) - {_VERSION_TABLE}
    if any(target.scalar(select(literal(1)).select_from(table(name)).limit(1)) for name in existing):
        raise StoreError(_OCCUPIED)
    if schema.revision_of(target) not in (None, revision):
        raise StoreError("Another release of Fifth Card set up TARGET. Name a new file or a new database.")
    schema.upgrade(target, revision)
    others = {_VERSION_TABLE, *(existing - tables.metadata.tables.keys())}
    created = MetaData()
    created.reflect(target, only=lambda name, _: name not in others)
    return created.sorted_tables


def _copy_rows(source: Connection, target: Connection, destination: Table) -> int:
    origin = Table(destination.name, MetaData(), autoload_with=source)
    copied = 0
    with source.execute(select(origin), execution_options={"yield_per": BATCH}) as rows:
        for batch in rows.mappings().partitions(BATCH):
            target.execute(insert(destination), [dict(row) for row in batch])
            copied += len(batch)
    if target.dialect.name != "sqlite":
        _advance_sequence(target, destination)
    return copied


def _advance_sequence(target: Connection, filled: Table) -> None:
    """Rows that bring their own ids leave PostgreSQL's counter at 1. It does nothing if either is null."""
    if (column := filled.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(filled.name, column.name)
        target.execute(select(func.setval(sequence, func.max(column))))
