"""Each server's leaderboards, kept in order so that reading one costs the same however much was played."""

from collections.abc import Sequence
from functools import partial
from operator import itemgetter

from sqlalchemy import ColumnElement, bindparam, case, delete, func, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.games.scores import ALL_TIME, Place, Score, Standing, week_of
from bot.store.database import Database
from bot.store.tables import RANKING, standings

BATCH = 500
PLACES_COUNTED = 5000  # finding a place means stepping over everyone above it

_KEY = list(standings.primary_key)
_DELETE = delete(standings).where(*(column == bindparam(column.name) for column in _KEY))
_STANDING = select(*standings.c[Standing._fields])


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def leaders(self, guild: int, count: int, week: int = ALL_TIME) -> list[Standing]:
        """Most challenges solved first, then the best time."""
        query = _STANDING.where(_on_board(guild, week)).order_by(*RANKING).limit(count)
        return [Standing(*row) for row in await self._database.execute(query)]

    async def place(self, guild: int, person: int, week: int = ALL_TIME) -> Place | None:
        """None if they have solved none."""
        board = _STANDING.where(_on_board(guild, week))
        row = (await self._database.execute(board.where(standings.c.person == person))).first()
        if row is None:
            return None
        top = (
            board.where(standings.c.solved >= row.solved).order_by(*RANKING).limit(PLACES_COUNTED).subquery()
        )
        above = tuple_(-top.c.solved, top.c.best, top.c.person) < (-row.solved, row.best, person)
        ahead = (
            await self._database.execute(select(func.count()).select_from(top).where(above))
        ).scalar_one()
        return Place(ahead + 1 if ahead < PLACES_COUNTED else None, Standing(*row))

    async def add(self, sql: AsyncConnection, scores: Sequence[Score]) -> None:
        """As part of the caller's transaction. Rows are locked in key order, so that none can deadlock."""
        rows = [
            {"guild": score.guild, "week": week, "person": score.person, "solved": 1, "best": score.seconds}
            for score in scores
            if score.guild and score.ranked and score.correct
            for week in {ALL_TIME, week_of(score.at)}
        ]
        rows.sort(key=itemgetter("guild", "week", "person"))
        if rows:
            insert = self._database.upsert(standings)
            old, new = standings.c, insert.excluded
            merged = {"solved": old.solved + 1, "best": case((new.best < old.best, new.best), else_=old.best)}
            await sql.execute(insert.on_conflict_do_update(index_elements=_KEY, set_=merged), rows)

    async def reset_leaderboard(self, guild: int) -> None:
        """Every week's, and all time's. People's own scores stay."""
        await self._delete(standings.c.guild == guild)

    async def delete_person(self, person: int) -> None:
        await self._delete(standings.c.person == person)

    async def _delete(self, which: ColumnElement[bool]) -> None:
        """In small batches, so that presses get their turn at the database."""
        while await self._database.transact(partial(_delete_batch, which)) == BATCH:
            pass


def _on_board(guild: int, week: int) -> ColumnElement[bool]:
    return (standings.c.guild == guild) & (standings.c.week == week)


async def _delete_batch(which: ColumnElement[bool], sql: AsyncConnection) -> int:
    keys = (await sql.execute(select(*_KEY).where(which).order_by(*_KEY).limit(BATCH))).mappings().all()
    if keys:
        await sql.execute(_DELETE, [dict(key) for key in keys])
    return len(keys)
