"""Which migration a database has reached, and taking it further."""

from pathlib import Path

from sqlalchemy import (
    Column,
    Connection,
    MetaData,
    PrimaryKeyConstraint,
    String,
    Table,
    func,
    insert,
    inspect,
    select,
)

from bot.store import tables
from bot.store.engines import StoreError

_MIGRATION_LOCK = 0x5CA2D
_MIGRATIONS = Path(__file__).with_name("migrations") / "versions"

# As Alembic makes it.
VERSION_TABLE = Table(
    "alembic_version",
    MetaData(),
    Column("version_num", String(32), nullable=False),
    PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


def revisions() -> list[str]:
    """Newest first. A migration's file name starts with its revision."""
    return sorted((file.name.partition("_")[0] for file in _MIGRATIONS.glob("[0-9]*.py")), reverse=True)


def revision_of(connection: Connection) -> str | None:
    """None if the bot has never used this database. One that a newer release wrote is refused."""
    if not inspect(connection).has_table(VERSION_TABLE.name):
        return None
    revision: str | None = connection.scalar(select(VERSION_TABLE))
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


def bring_up_to_date(connection: Connection) -> bool:
    """Whether the database was new. Only an old one needs Alembic."""
    revision, newest = revision_of(connection), revisions()[0]
    if revision is None:
        tables.metadata.create_all(connection, checkfirst=False)  # another program's `games` is an error
        VERSION_TABLE.create(connection, checkfirst=True)
        connection.execute(insert(VERSION_TABLE).values(version_num=newest))
    elif revision != newest:
        upgrade(connection, newest)
    return revision is None


def upgrade(connection: Connection, revision: str) -> None:
    # Only now, as Alembic takes 12 MB for the life of the process.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "bot.store:migrations")
    command.upgrade(config, revision)
