"""Tallies without a running median, a time zone for the daily post, and hidden-card games in today's form."""

import json
import time

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _trim_tallies()
    op.add_column("servers", sa.Column("daily_zone", sa.Text))
    _rewrite_hidden_card_games()


def _trim_tallies() -> None:
    op.add_column("tallies", sa.Column("stale", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute("UPDATE tallies SET stale = TRUE WHERE recounted_to IS NOT NULL")
    with op.batch_alter_table("tallies") as tallies:
        for column in ("timed", "median", "pivot", "faster", "tied", "recounted_to"):
            tallies.drop_column(column)


def _rewrite_hidden_card_games() -> None:
    """`billing` becomes `mode`, and every game has its `minutes`.

    A challenge without them never promised a result. If its day is over it is taken off the clock, or an
    upgrade would post a week of old results at once. A press on its board still reveals and scores it.
    """
    database, rows = op.get_bind(), []
    for game, stored, due in database.execute(sa.text("SELECT id, state, due FROM games WHERE kind = 'act'")):
        state = json.loads(stored)
        is_long_dead = not state.get("minutes") and due is not None and due < time.time()
        state["mode"] = state.pop("billing")
        state["minutes"] = state.get("minutes") or 24 * 60
        rows.append({"id": game, "state": json.dumps(state), "due": None if is_long_dead else due})
    if rows:
        database.execute(sa.text("UPDATE games SET state = :state, due = :due WHERE id = :id"), rows)
