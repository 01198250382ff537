"""Which migration a database has reached, and taking it further."""

from functools import cache

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from bot.store import tables
from bot.store.engines import StoreError

_MIGRATION_LOCK = 0x5CA2D


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "bot.store:migrations")
    return config


@cache
def _migrations() -> ScriptDirectory:
    return ScriptDirectory.from_config(_config())


def is_newest(revision: str | None) -> bool:
    return revision == _migrations().get_current_head()


def revision_of(connection: Connection) -> str | None:
    """None if the bot has never used this database. One that a newer release wrote is refused."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision and revision not in {known.revision for known in _migrations().walk_revisions()}:
        raise StoreError(
            "The database was written by a newer release of Fifth Card. Upgrade, or restore an older backup."
        )
    return revision


def lock(connection: Connection) -> None:
    """Of processes that start together, one migrates while the others wait.

    On SQLite this also makes the migration one transaction, which its driver would not.
    """
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


def bring_up_to_date(connection: Connection) -> bool:
    """Whether the database was new."""
    revision = revision_of(connection)
    if revision is None:
        tables.metadata.create_all(connection, checkfirst=False)  # another program's `games` is an error
        MigrationContext.configure(connection).stamp(_migrations(), "head")
    elif not is_newest(revision):
        upgrade(connection, "head")
    return revision is None


def upgrade(connection: Connection, revision: str) -> None:
    command.upgrade(_config(connection), revision)
