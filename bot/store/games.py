"""Games as rows. A game's state is opaque JSON here."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.games.attempts import Attempt
from bot.games.scores import Result, Score
from bot.store.database import Database
from bot.store.puzzles import Puzzles
from bot.store.scores import Scores
from bot.store.tables import games, players

SWEEP_BATCH = 200
_MOST_FOUND = 50

_LOAD = select(games).where(games.c.id == bindparam("game"))
_SAVE = update(games).where(games.c.id == bindparam("game"), games.c.version == bindparam("loaded"))
_CHANGING = ("message", "open", "guarded_row", "touched", "version", "state", "due")


class Record(NamedTuple):
    id: int
    kind: str
    guild: int | None
    channel: int
    host: int
    message: int | None  # the newest board, once it is posted
    open: bool
    guarded_row: str | None
    touched: float
    version: int  # 1 when first stored
    state: str
    due: float | None = None  # when the clock ends it; it stays until the result has been shown


class Change(NamedTuple):
    record: Record
    joined: Collection[int] = ()
    left: Collection[int] = ()
    scores: Sequence[Result] = ()


class Conflict(Exception):
    """Another process changed or deleted the game after it was loaded, or began the same attempt."""


class Games:
    def __init__(self, database: Database, scores: Scores, puzzles: Puzzles) -> None:
        self._database = database
        self._scores = scores
        self._puzzles = puzzles

    async def load(self, game: int) -> Record | None:
        row = (await self._database.execute(_LOAD, {"game": game})).first()
        return Record(*row) if row else None

    async def commit(self, changes: Sequence[Change]) -> None:
        """States and their scores, together or not at all."""

        async def write(sql: AsyncConnection) -> None:
            for change in changes:
                await _write(sql, change)
                for attempt in (each for each in change.scores if isinstance(each, Attempt)):
                    await self._write_attempt(sql, change.record, attempt)
            results = (each for change in changes for each in change.scores)
            await self._scores.add(sql, [each for each in results if isinstance(each, Score)])

        await self._database.transact(write)

    async def _write_attempt(self, sql: AsyncConnection, game: Record, attempt: Attempt) -> None:
        if game.version > 1:
            await self._puzzles.mark(sql, game.id, attempt.marks)
        elif not await self._puzzles.claim(sql, game.id, game.host, game.guild, attempt.day):
            raise Conflict

    async def on_message(self, message: int) -> Record | None:
        return next(iter(await self._find(games.c.message == message)), None)

    async def open_in(self, channel: int, kinds: Collection[str]) -> list[Record]:
        return await self._find(games.c.channel == channel, games.c.kind.in_(kinds), games.c.open)

    async def holding(self, channel: int, values: Iterable[str], since: float) -> list[Record]:
        """Those whose states have all of these strings somewhere."""
        found = (games.c.state.contains(f'"{value}"', autoescape=True) for value in values)
        return await self._find(games.c.channel == channel, games.c.touched > since, *found)

    async def played_in(self, channel: int, person: int) -> list[Record]:
        return await self._find(games.c.channel == channel, _played_by(person))

    async def guarded_rows(
        self, guild: int | None, channel: int, person: int, row: str
    ) -> list[tuple[int, str]]:
        """Of every game that has any, in this place, with this player or with this row."""
        place = games.c.guild == guild if guild else games.c.channel == channel
        guarding = select(games.c.id, games.c.guarded_row).where(games.c.guarded_row.is_not(None))
        with_the_row = [guarding.where(games.c.guarded_row == row)] if row else []
        query = guarding.where(place).union(guarding.where(_played_by(person)), *with_the_row)
        return [(game, rows) for game, rows in await self._database.execute(query)]

    async def open_hosted_by(self, person: int) -> list[int]:
        return [
            game.id for game in await self._find(_played_by(person), games.c.host == person, games.c.open)
        ]

    async def played_by(self, person: int) -> list[int]:
        query = select(players.c.game).where(players.c.person == person)
        return list((await self._database.execute(query)).scalars())

    async def delete_hosted_by(self, person: int) -> None:
        await self._delete(_played_by(person), games.c.host == person)

    async def delete_guild(self, guild: int) -> None:
        await self._delete(games.c.guild == guild)
        await self._scores.delete_guild(guild)

    async def sweep(self, untouched_since: float) -> None:
        await self._delete(games.c.touched < untouched_since, games.c.due.is_(None))

    async def due(
        self, now: float, shards: Collection[int], shard_count: int
    ) -> list[tuple[int, int | None]]:
        """Each game and its server, on these shards, the longest overdue first. DMs are shard 0's."""
        shard = func.coalesce(games.c.guild, 0) // (1 << 22) % shard_count
        query = select(games.c.id, games.c.guild).where(games.c.due <= now, shard.in_(shards))
        return [(game, guild) for game, guild in await self._database.execute(query.order_by(games.c.due))]

    async def next_due(self, after: float) -> float | None:
        query = select(func.min(games.c.due)).where(games.c.due > after)
        due: float | None = (await self._database.execute(query)).scalar()
        return due

    async def _find(self, *conditions: ColumnElement[bool]) -> list[Record]:
        """The last touched first."""
        query = select(games).where(*conditions).order_by(games.c.touched.desc()).limit(_MOST_FOUND)
        return [Record(*row) for row in await self._database.execute(query)]

    async def _delete(self, *conditions: ColumnElement[bool]) -> None:
        """In small batches, so that presses get their turn at the database."""
        batch = delete(games).where(games.c.id.in_(select(games.c.id).where(*conditions).limit(SWEEP_BATCH)))
        deleted = SWEEP_BATCH
        while deleted == SWEEP_BATCH:
            deleted = (await self._database.execute(batch)).rowcount


def _played_by(person: int) -> ColumnElement[bool]:
    return games.c.id.in_(select(players.c.game).where(players.c.person == person))


async def _write(sql: AsyncConnection, change: Change) -> None:
    record = change.record
    if record.version == 1:
        await sql.execute(insert(games), record._asdict())
    else:
        values = {column: getattr(record, column) for column in _CHANGING}
        saved = await sql.execute(_SAVE, {"game": record.id, "loaded": record.version - 1, **values})
        if not saved.rowcount:
            raise Conflict
    if change.joined:
        await sql.execute(
            insert(players), [{"game": record.id, "person": person} for person in change.joined]
        )
    if change.left:
        await sql.execute(
            delete(players).where(players.c.game == record.id, players.c.person.in_(change.left))
        )
