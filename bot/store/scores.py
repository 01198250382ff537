"""People's scores, and the tallies that let /stats cost the same however many there are.

Whoever changes scores first locks their tally. So no process loses another's update, and a tally's scores
have ids in the order in which it counted them.
"""

from collections.abc import Iterable, Sequence
from functools import partial

from sqlalchemy import ColumnElement, Table, and_, bindparam, delete, exists, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.games.scores import Score, Summary
from bot.store.database import Database
from bot.store.median import approach_median
from bot.store.standings import Standings
from bot.store.tables import scores, tallies
from bot.store.tally import Key, Tally

BATCH = 500  # rows in one transaction of a long job, so that presses get their turn at the database


def _keyed(table: Table) -> ColumnElement[bool]:
    return and_(*(table.c[name] == bindparam(f"of_{name}") for name in Key._fields))


def _bound(key: Key) -> dict[str, object]:
    return {f"of_{name}": value for name, value in key._asdict().items()}


_STORED = [column.name for column in scores.c if not column.primary_key]
_LOAD = select(tallies).where(_keyed(tallies))
_SAVE = update(tallies).where(_keyed(tallies))
# SQLite has no FOR UPDATE, but a write that changes nothing takes the lock on either database.
_UNCHANGED = {"answers": tallies.c.answers}
_LOCK = _SAVE.values(_UNCHANGED).returning(tallies)
_DROP_IF_EMPTY = delete(tallies).where(_keyed(tallies), ~exists().where(_keyed(scores)))


class Scores:
    def __init__(self, database: Database, standings: Standings) -> None:
        self._database = database
        self._standings = standings

    async def summaries(self, person: int) -> dict[tuple[str, str], Summary]:
        """By trick and role."""
        rows = await self._database.execute(select(tallies).where(tallies.c.person == person))
        settled = [await self._settled(Tally(**row._asdict())) for row in rows]
        return {(tally.trick, tally.role): tally.summary() for tally in settled if tally.answers}

    async def streak(self, person: int, trick: str, role: str) -> int:
        key = Key(person, trick, role)
        row = (await self._database.execute(_LOAD, _bound(key))).first()
        tally = Tally(**row._asdict()) if row else Tally(*key)
        return (tally if tally.recounted_to is None else await self._settled(tally)).streak

    async def add(self, sql: AsyncConnection, new: Sequence[Score]) -> None:
        """Oldest first, as part of the caller's transaction."""
        if not new:
            return
        keys = [Key(score.person, score.trick, score.role) for score in new]
        locked = await self._lock(sql, keys)
        await sql.execute(insert(scores), [{name: getattr(score, name) for name in _STORED} for score in new])
        for key, score in zip(keys, new, strict=True):
            if locked[key].recounted_to is None:  # or else the recount will come to it
                locked[key].count(score.correct, score.hinted, score.seconds)
        await _save(sql, locked.values())
        await self._standings.add(sql, new)

    async def delete_person(self, person: int) -> None:
        await self._standings.delete_person(person)
        await self._delete(scores.c.person == person)

    async def delete_guild(self, guild: int) -> None:
        await self._standings.reset_leaderboard(guild)
        await self._delete(scores.c.guild == guild)

    async def _delete(self, which: ColumnElement[bool]) -> None:
        """Streaks cannot be subtracted, so tallies start again: long ones now, and the rest when read."""
        long: list[Key] = []
        while touched := await self._database.transact(partial(self._delete_batch, which)):
            long += [tally.key for tally in touched if tally.answers > BATCH]
        for key in long:
            await self._settled(Tally(*key, recounted_to=0))

    async def _delete_batch(self, which: ColumnElement[bool], sql: AsyncConnection) -> list[Tally]:
        """The tallies that lost scores, as they were."""
        query = select(scores.c.id, *scores.c[Key._fields]).where(which).limit(BATCH)
        doomed = {score: Key(*key) for score, *key in await sql.execute(query)}
        if not doomed:
            return []
        locked = await self._lock(sql, doomed.values())
        # SQLite reuses ids that another process has deleted, so ask again, in a form that no index serves.
        await sql.execute(delete(scores).where(scores.c.id.in_(doomed), which.is_(True)))
        await _save(sql, [Tally(*key, recounted_to=0) for key in locked])
        await sql.execute(_DROP_IF_EMPTY, [_bound(key) for key in locked])
        return list(locked.values())

    async def _lock(self, sql: AsyncConnection, keys: Iterable[Key]) -> dict[Key, Tally]:
        """Making those that are new. Always in one order, so that two processes cannot deadlock."""
        upsert = self._database.upsert(tallies).on_conflict_do_update(
            index_elements=Key._fields, set_=_UNCHANGED
        )
        rows = await sql.execute(upsert.returning(tallies), [key._asdict() for key in sorted(set(keys))])
        return {tally.key: tally for tally in (Tally(**row._asdict()) for row in rows)}

    async def _settled(self, tally: Tally) -> Tally:
        while not tally.settled:
            tally = await self._database.transact(partial(_advance, tally.key))
        return tally


async def _advance(key: Key, sql: AsyncConnection) -> Tally:
    """One short step towards settling a tally."""
    row = (await sql.execute(_LOCK, _bound(key))).first()
    tally = Tally(**row._asdict()) if row else Tally(*key)
    if tally.recounted_to is not None:
        await _recount(sql, tally)
    elif not tally.settled:
        await approach_median(sql, tally)
    await _save(sql, [tally])
    return tally


async def _recount(sql: AsyncConnection, tally: Tally) -> None:
    query = select(*scores.c["id", "correct", "hinted", "seconds"]).order_by(scores.c.id).limit(BATCH)
    query = query.where(_keyed(scores), scores.c.id > tally.recounted_to)
    rows = (await sql.execute(query, _bound(tally.key))).all()
    for _id, *answer in rows:
        tally.count(*answer)
    tally.recounted_to = rows[-1].id if len(rows) == BATCH else None


async def _save(sql: AsyncConnection, changed: Iterable[Tally]) -> None:
    figures = [column.name for column in tallies.c if not column.primary_key]
    rows = [_bound(tally.key) | {name: getattr(tally, name) for name in figures} for tally in changed]
    await sql.execute(_SAVE, rows)
