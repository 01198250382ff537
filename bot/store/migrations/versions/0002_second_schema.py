"""Tallies and standings from the scores so far, due times, languages, puzzles, and servers' settings."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _index_scores()
    _add_tallies()
    _centre_long_tallies()
    _add_standings()
    _add_due_times()
    _add_languages()
    _add_puzzles()
    _add_servers()


def _index_scores() -> None:
    op.drop_index("ix_scores_person", "scores")
    op.create_index("ix_scores_in_order", "scores", ["person", "trick", "role", "id"])
    op.create_index(
        "ix_scores_by_time", "scores", ["person", "trick", "role", "correct", "hinted", "seconds"]
    )


def _add_tallies() -> None:
    op.create_table(
        "tallies",
        sa.Column("person", sa.BigInteger, primary_key=True),
        sa.Column("trick", sa.Text, primary_key=True),
        sa.Column("role", sa.Text, primary_key=True),
        sa.Column("answers", sa.Integer, nullable=False, server_default="0"),
        sa.Column("right", sa.Integer, nullable=False, server_default="0"),
        sa.Column("streak", sa.Integer, nullable=False, server_default="0"),
        sa.Column("longest_streak", sa.Integer, nullable=False, server_default="0"),
        sa.Column("timed", sa.Integer, nullable=False, server_default="0"),
        sa.Column("best", sa.Double),
        sa.Column("median", sa.Double),
        sa.Column("pivot", sa.Double, nullable=False, server_default="0"),
        sa.Column("faster", sa.Integer, nullable=False, server_default="0"),
        sa.Column("tied", sa.Integer, nullable=False, server_default="0"),
        sa.Column("recounted_to", sa.BigInteger),
    )
    # Answers with the same number of misses after them are one run, and the run with none is the streak.
    op.execute("""
        WITH marked AS (
            SELECT person, trick, role, correct,
                CASE WHEN correct AND NOT hinted THEN seconds END AS taken,
                count(*) FILTER (WHERE NOT correct) OVER (
                    PARTITION BY person, trick, role ORDER BY id DESC ROWS UNBOUNDED PRECEDING
                ) AS misses
            FROM scores
        ), runs AS (
            SELECT person, trick, role, misses, count(*) AS answers, count(*) FILTER (WHERE correct) AS hits,
                count(taken) AS timed, min(taken) AS best,
                count(*) FILTER (WHERE taken < 0) AS faster, count(*) FILTER (WHERE taken = 0) AS tied
            FROM marked GROUP BY person, trick, role, misses
        )
        INSERT INTO tallies
            (person, trick, role, answers, "right", streak, longest_streak, timed, best, pivot, faster, tied)
        SELECT person, trick, role, sum(answers), sum(hits), max(CASE WHEN misses = 0 THEN timed ELSE 0 END),
            max(timed), sum(timed), min(best), 0, sum(faster), sum(tied)
        FROM runs GROUP BY person, trick, role
    """)


def _centre_long_tallies() -> None:
    """Or the first /stats would have to step over half of their times."""
    times = """
        FROM scores WHERE (person, trick, role) = (tallies.person, tallies.trick, tallies.role)
        AND correct = TRUE AND hinted = FALSE
    """
    op.execute(f"""
        UPDATE tallies SET pivot = (
            SELECT seconds FROM (SELECT seconds, row_number() OVER (ORDER BY seconds) AS n {times}) AS t
            WHERE n = timed / 2
        ) WHERE timed > 1000
    """)
    op.execute(f"""
        UPDATE tallies SET
            faster = (SELECT count(*) {times} AND seconds < pivot),
            tied = (SELECT count(*) {times} AND seconds = pivot)
        WHERE timed > 1000
    """)


def _add_standings() -> None:
    op.create_table(
        "standings",
        sa.Column("guild", sa.BigInteger, primary_key=True),
        sa.Column("week", sa.Integer, primary_key=True),
        sa.Column("person", sa.BigInteger, primary_key=True, index=True),
        sa.Column("solved", sa.Integer, nullable=False),
        sa.Column("best", sa.Double, nullable=False),
    )
    # Scores so far have no date, so they stand only in week 0, which is all time.
    op.execute("""
        INSERT INTO standings (guild, week, person, solved, best)
        SELECT guild, 0, person, count(*), min(seconds) FROM scores
        WHERE guild IS NOT NULL AND correct GROUP BY guild, person
    """)
    op.create_index(
        "ix_standings_ranking", "standings", ["guild", "week", sa.desc("solved"), "best", "person"]
    )


def _add_due_times() -> None:
    """A challenge that is open closes a day after its row was laid."""
    op.add_column("games", sa.Column("due", sa.Double))
    op.create_index("ix_games_due", "games", ["due"])
    database = op.get_bind()
    for game, stored in database.execute(
        sa.text("SELECT id, state FROM games WHERE open AND kind = 'act'")
    ).all():
        if (state := json.loads(stored)).get("billing") == "challenge":
            values = {"id": game, "due": state["laid_at"] + 24 * 3600}
            database.execute(sa.text("UPDATE games SET due = :due WHERE id = :id"), values)


def _add_languages() -> None:
    op.create_table(
        "languages",
        sa.Column("person", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("language", sa.Text, nullable=False),
    )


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


def _add_servers() -> None:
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
