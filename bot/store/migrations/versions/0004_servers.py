"""What each server chooses in /setup."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "servers",
        sa.Column("guild", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("prefix", sa.Text),
        sa.Column("table_channels", sa.Text),
        sa.Column("language", sa.Text),
        sa.Column("daily_channel", sa.BigInteger),
        sa.Column("daily_hour", sa.Integer),
        sa.Column("daily_due", sa.BigInteger, index=True),
        sa.Column("daily_posted", sa.Integer),
        sa.Column("daily_fault", sa.Text),
        sa.Column("reset_due", sa.Boolean, nullable=False, server_default=sa.false(), index=True),
    )
