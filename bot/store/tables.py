"""The schema. It changes only together with a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
)

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("guild", BigInteger, index=True),
    Column("channel", BigInteger, nullable=False),
    Column("host", BigInteger, nullable=False),
    Column("message", BigInteger, index=True),
    Column("open", Boolean, nullable=False),
    Column("guarded_row", Text, index=True),
    Column("touched", Double, nullable=False, index=True),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("due", Double, index=True),
    Index("ix_games_channel_kind", "channel", "kind", "open"),
)

players = Table(
    "players",
    metadata,
    Column("game", BigInteger, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("person", BigInteger, primary_key=True, index=True),
)

scores = Table(
    "scores",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("person", BigInteger, nullable=False),
    Column("guild", BigInteger, index=True),
    Column("trick", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("correct", Boolean, nullable=False),
    Column("hinted", Boolean, nullable=False),
    Column("seconds", Double, nullable=False),
    Index("ix_scores_in_order", "person", "trick", "role", "id"),
    Index("ix_scores_by_time", "person", "trick", "role", "correct", "hinted", "seconds"),
)

# Holds nothing that cannot be counted again from `scores`. `Tally` explains the columns.
tallies = Table(
    "tallies",
    metadata,
    Column("person", BigInteger, primary_key=True),
    Column("trick", Text, primary_key=True),
    Column("role", Text, primary_key=True),
    Column("answers", Integer, nullable=False, server_default="0"),
    Column("right", Integer, nullable=False, server_default="0"),
    Column("streak", Integer, nullable=False, server_default="0"),
    Column("longest_streak", Integer, nullable=False, server_default="0"),
    Column("best", Double),
    Column("stale", Boolean, nullable=False, server_default=false()),
)

# A leaderboard is its own record, so that a server can reset it and leave people's scores alone.
standings = Table(
    "standings",
    metadata,
    Column("guild", BigInteger, primary_key=True),
    Column("week", Integer, primary_key=True),  # 0 for all time
    Column("person", BigInteger, primary_key=True, index=True),
    Column("solved", Integer, nullable=False),
    Column("best", Double, nullable=False),
)
RANKING = standings.c.solved.desc(), standings.c.best, standings.c.person
Index("ix_standings_ranking", standings.c.guild, standings.c.week, *RANKING)

# A row for each setting, so that changing one cannot undo a change to another.
conventions = Table(
    "conventions",
    metadata,
    Column("person", BigInteger, primary_key=True),
    Column("setting", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# For plain messages, with which Discord tells no language. English needs no row.
languages = Table(
    "languages",
    metadata,
    Column("person", BigInteger, primary_key=True, autoincrement=False),
    Column("language", Text, nullable=False),
)

# Games and scores also come from servers that the bot never joined, through a person's own install, so
# only these rows tell that it has left one. Each names its bot: trying another token must delete nothing.
memberships = Table(
    "memberships",
    metadata,
    Column("bot", BigInteger, primary_key=True),
    Column("guild", BigInteger, primary_key=True),
)

servers = Table(
    "servers",
    metadata,
    Column("guild", BigInteger, primary_key=True, autoincrement=False),
    Column("prefix", Text),
    Column("table_channels", Text),  # ids, with spaces between
    Column("language", Text),
    # `Schedule` explains the columns that start with `daily_`.
    Column("daily_channel", BigInteger),
    Column("daily_hour", Integer),
    Column("daily_due", BigInteger, index=True),
    Column("daily_posted", Integer),
    Column("daily_fault", Text),
    Column("reset_due", Boolean, nullable=False, server_default=false(), index=True),
    Column("daily_zone", Text),
)

puzzles = Table(
    "puzzles",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("puzzle", Text, nullable=False),
)

attempts = Table(
    "attempts",
    metadata,
    Column("person", BigInteger, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("guild", BigInteger),  # the first server in which it was opened
    Column("game", BigInteger, ForeignKey("games.id", ondelete="SET NULL"), index=True),
    Column("marks", Text, nullable=False),
    Index("ix_attempts_guild_day", "guild", "day"),
)
