"""The daily puzzles, and people's attempts at them."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _add_puzzles()


def _add_puzzles() -> None:
    op.create_table(
        "puzzles",
        sa.Column("day", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("puzzle", sa.Text, nullable=False),
    )
    op.create_table(
        "attempts",
        sa.Column("person", sa.BigInteger, primary_key=True),
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("guild", sa.BigInteger),
        sa.Column("game", sa.BigInteger, sa.ForeignKey("games.id", ondelete="SET NULL"), index=True),
        sa.Column("marks", sa.Text, nullable=False),
    )
    op.create_index("ix_attempts_guild_day", "attempts", ["guild", "day"])
