"""Games, their players, scores, conventions and memberships."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("guild", sa.BigInteger, index=True),
        sa.Column("channel", sa.BigInteger, nullable=False),
        sa.Column("host", sa.BigInteger, nullable=False),
        sa.Column("message", sa.BigInteger, index=True),
        sa.Column("open", sa.Boolean, nullable=False),
        sa.Column("guarded_row", sa.Text, index=True),
        sa.Column("touched", sa.Double, nullable=False, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.create_index("ix_games_channel_kind", "games", ["channel", "kind", "open"])
    op.create_table(
        "players",
        sa.Column("game", sa.BigInteger, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("person", sa.BigInteger, primary_key=True, index=True),
    )
    op.create_table(
        "scores",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("person", sa.BigInteger, nullable=False, index=True),
        sa.Column("guild", sa.BigInteger, index=True),
        sa.Column("trick", sa.Text, nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("correct", sa.Boolean, nullable=False),
        sa.Column("hinted", sa.Boolean, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
    )
    op.create_table(
        "conventions",
        sa.Column("person", sa.BigInteger, primary_key=True),
        sa.Column("setting", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "memberships",
        sa.Column("bot", sa.BigInteger, primary_key=True),
        sa.Column("guild", sa.BigInteger, primary_key=True),
    )
