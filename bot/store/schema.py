"""Which migration a database has reached, and taking it further."""

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from bot.store.engines import StoreError

_MIGRATION_LOCK = 0x5CA2D


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "bot.store:migrations")
    return config


def revisions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def revision_of(connection: Connection) -> str | None:
    """None if the bot has never used this database. One that a newer release wrote is refused."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision not in {None, *revisions()}:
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


def upgrade(connection: Connection, revision: str = "head") -> None:
    command.upgrade(_config(connection), revision)
