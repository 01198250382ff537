"""Each server's leaderboard, kept in order so that reading it costs the same however much was played."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import ColumnElement, bindparam, case, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.games.scores import Score, Standing
from bot.store.database import Database
from bot.store.tables import standings

BATCH = 500

_KEY = list(standings.primary_key)
_DELETE = delete(standings).where(*(column == bindparam(column.name) for column in _KEY))
_RANKING = standings.c.solved.desc(), standings.c.best, standings.c.person


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def leaders(self, guild: int, count: int) -> list[Standing]:
        """Most challenges solved first, then the best time."""
        query = select(*standings.c[Standing._fields]).where(standings.c.guild == guild)
        return [
            Standing(*row) for row in await self._database.execute(query.order_by(*_RANKING).limit(count))
        ]

    async def add(self, sql: AsyncConnection, scores: Sequence[Score]) -> None:
        """As part of the caller's transaction. Rows are locked in key order, so that none can deadlock."""
        solves = sorted(
            (score.guild, score.person, score.seconds) for score in scores if score.guild and score.correct
        )
        rows = [
            {"guild": guild, "person": person, "solved": 1, "best": best} for guild, person, best in solves
        ]
        if rows:
            insert = self._database.upsert(standings)
            old, new = standings.c, insert.excluded
            merged = {"solved": old.solved + 1, "best": case((new.best < old.best, new.best), else_=old.best)}
            await sql.execute(insert.on_conflict_do_update(index_elements=_KEY, set_=merged), rows)

    async def reset_leaderboard(self, guild: int) -> None:
        """People's own scores stay."""
        await self._delete(standings.c.guild == guild)

    async def delete_person(self, person: int) -> None:
        await self._delete(standings.c.person == person)

    async def _delete(self, which: ColumnElement[bool]) -> None:
        """In small batches, so that presses get their turn at the database."""
        while await self._database.transact(partial(_delete_batch, which)) == BATCH:
            pass


async def _delete_batch(which: ColumnElement[bool], sql: AsyncConnection) -> int:
    keys = (await sql.execute(select(*_KEY).where(which).order_by(*_KEY).limit(BATCH))).mappings().all()
    if keys:
        await sql.execute(_DELETE, [dict(key) for key in keys])
    return len(keys)
