"""People's scores, and the tallies that spare /stats and each drill from reading them all for a streak.

Whoever changes scores first locks their tally. So no process loses another's update, and a tally's scores
have ids in the order in which it counted them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Table,
    and_,
    bindparam,
    delete,
    exists,
    false,
    func,
    insert,
    select,
    true,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.games.scores import Score, Summary
from bot.store.database import Database
from bot.store.standings import Standings
from bot.store.tables import scores, tallies

BATCH = 500  # rows in one transaction of a long job, so that presses get their turn at the database


class Key(NamedTuple):
    person: int
    trick: str
    role: str


@dataclass
class Tally:
    """A running total of the scores that have one key."""

    answers: int = 0
    right: int = 0
    streak: int = 0
    longest_streak: int = 0
    best: float | None = None
    stale: bool = False  # a streak cannot be subtracted from, so a deletion leaves it to be counted again

    def count(self, correct: bool, hinted: bool, seconds: float) -> None:
        """Oldest first. A hinted answer counts for accuracy, but adds to no streak and sets no time."""
        self.answers += 1
        self.right += correct
        if not correct:
            self.streak = 0
        elif not hinted:
            self.streak += 1
            self.longest_streak = max(self.longest_streak, self.streak)
            self.best = seconds if self.best is None else min(self.best, seconds)

    def summary(self, median: float | None) -> Summary:
        return Summary(self.answers, self.right, self.streak, self.longest_streak, self.best, median)


def _keyed(table: Table) -> ColumnElement[bool]:
    return and_(*(table.c[name] == bindparam(f"of_{name}") for name in Key._fields))


def _bound(key: Key) -> dict[str, object]:
    return {f"of_{name}": value for name, value in key._asdict().items()}


_STORED = [column.name for column in scores.c if not column.primary_key]
_ANSWERS = select(*scores.c["correct", "hinted", "seconds"]).where(_keyed(scores)).order_by(scores.c.id)
_DROP_IF_EMPTY = delete(tallies).where(_keyed(tallies), ~exists().where(_keyed(scores)))

_TIMED = _keyed(scores), scores.c.correct == true(), scores.c.hinted == false()
_COUNT = select(select(func.count()).select_from(scores).where(*_TIMED).cte()).scalar_subquery()
_TIMES = select(scores.c.seconds).where(*_TIMED).order_by(scores.c.seconds)
_MEDIAN = select(func.avg(_TIMES.offset((_COUNT - 1) // 2).limit(2 - _COUNT % 2).subquery().c.seconds))


class Scores:
    def __init__(self, database: Database, standings: Standings) -> None:
        self._database = database
        self._standings = standings

    async def summaries(self, person: int) -> dict[tuple[str, str], Summary]:
        """By trick and role."""

        async def read(sql: AsyncConnection) -> dict[tuple[str, str], Summary]:
            found = await self._read(sql, tallies.c.person == person)
            return {
                (key.trick, key.role): tally.summary(await sql.scalar(_MEDIAN, _bound(key)))
                for key, tally in found.items()
            }

        return await self._database.transact(read)

    async def streak(self, person: int, trick: str, role: str) -> int:
        which = and_(tallies.c.person == person, tallies.c.trick == trick, tallies.c.role == role)
        found = await self._database.transact(partial(self._read, which=which))
        return found.get(Key(person, trick, role), Tally()).streak

    async def add(self, sql: AsyncConnection, new: Sequence[Score]) -> None:
        """Oldest first, as part of the caller's transaction."""
        if not new:
            return
        keys = [Key(score.person, score.trick, score.role) for score in new]
        locked = await self._lock(sql, keys)
        await sql.execute(insert(scores), [{name: getattr(score, name) for name in _STORED} for score in new])
        for key, score in zip(keys, new, strict=True):
            locked[key].count(score.correct, score.hinted, score.seconds)
        await _save(sql, locked)
        await self._standings.add(sql, new)

    async def delete_person(self, person: int) -> None:
        await self._standings.delete_person(person)
        await self._delete(scores.c.person == person)

    async def delete_guild(self, guild: int) -> None:
        await self._standings.reset_leaderboard(guild)
        await self._delete(scores.c.guild == guild)

    async def _read(self, sql: AsyncConnection, which: ColumnElement[bool]) -> dict[Key, Tally]:
        found = _by_key(await sql.execute(select(tallies).where(which)))
        if stale := [key for key, tally in found.items() if tally.stale]:
            await self._lock(sql, stale)
            recounted = {key: await _recount(sql, key) for key in stale}
            await _save_or_drop(sql, recounted)
            found |= recounted
        return {key: tally for key, tally in found.items() if tally.answers}

    async def _delete(self, which: ColumnElement[bool]) -> None:
        while await self._database.transact(partial(self._delete_batch, which)):
            pass

    async def _delete_batch(self, which: ColumnElement[bool], sql: AsyncConnection) -> bool:
        """Whether there was anything to delete."""
        query = select(scores.c.id, *scores.c[Key._fields]).where(which).limit(BATCH)
        doomed = {score: Key(*key) for score, *key in await sql.execute(query)}
        if not doomed:
            return False
        locked = await self._lock(sql, doomed.values())
        # SQLite reuses ids that another process has deleted, so ask again, in a form that no index serves.
        await sql.execute(delete(scores).where(scores.c.id.in_(doomed), which.is_(True)))
        await _save_or_drop(sql, {key: Tally(stale=True) for key in locked})
        return True

    async def _lock(self, sql: AsyncConnection, keys: Iterable[Key]) -> dict[Key, Tally]:
        """Making those that are new. Always in one order, so that two processes cannot deadlock."""
        # SQLite has no FOR UPDATE, but a write that changes nothing takes the lock on either database.
        upsert = self._database.upsert(tallies).on_conflict_do_update(
            index_elements=Key._fields, set_={"answers": tallies.c.answers}
        )
        rows = [key._asdict() for key in sorted(set(keys))]
        return _by_key(await sql.execute(upsert.returning(tallies), rows))


def _by_key(rows: Iterable[Sequence[Any]]) -> dict[Key, Tally]:
    return {Key(person, trick, role): Tally(*figures) for person, trick, role, *figures in rows}


async def _recount(sql: AsyncConnection, key: Key) -> Tally:
    tally = Tally()
    for answer in await sql.execute(_ANSWERS, _bound(key)):
        tally.count(*answer)
    return tally


async def _save(sql: AsyncConnection, changed: dict[Key, Tally]) -> None:
    rows = [_bound(key) | vars(tally) for key, tally in changed.items()]
    await sql.execute(update(tallies).where(_keyed(tallies)), rows)


async def _save_or_drop(sql: AsyncConnection, changed: dict[Key, Tally]) -> None:
    """A tally with no scores left would still name its person."""
    await _save(sql, changed)
    await sql.execute(_DROP_IF_EMPTY, [_bound(key) for key in changed])
