"""What is kept about a person between games: their convention and their scores."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.games.scores import Score, Standing
from bot.store.database import Database
from bot.store.tables import conventions, scores
from engine import Convention


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def convention(self, person: int) -> Convention:
        return (await self.conventions([person]))[person]

    async def conventions(self, people: Collection[int]) -> dict[int, Convention]:
        settings: dict[int, dict[str, Any]] = defaultdict(dict)
        query = select(conventions).where(conventions.c.person.in_(people))
        for person, setting, value in await self._database.execute(query):
            settings[person][setting] = json.loads(value)
        return {person: Convention(**settings[person]) for person in people}

    async def change_convention(self, person: int, settings: Mapping[str, Any]) -> None:
        rows = [
            {"person": person, "setting": name, "value": json.dumps(value)}
            for name, value in settings.items()
        ]
        insert = self._database.upsert(conventions)
        upsert = insert.on_conflict_do_update(
            index_elements=["person", "setting"], set_={"value": insert.excluded.value}
        )
        await self._database.execute(upsert, rows)

    async def reset_convention(self, person: int) -> None:
        await self._database.execute(delete(conventions).where(conventions.c.person == person))

    async def scores(self, person: int) -> list[Score]:
        """Oldest first."""
        query = select(*scores.c[Score._fields]).where(scores.c.person == person).order_by(scores.c.id)
        return [Score(*row) for row in await self._database.execute(query)]

    async def leaders(self, guild: int, count: int) -> list[Standing]:
        """Most challenges solved first, then the best time."""
        solved, best = func.count(), func.min(scores.c.seconds)
        query = (
            select(scores.c.person, solved, best)
            .where(scores.c.guild == guild, scores.c.correct)
            .group_by(scores.c.person)
            .order_by(solved.desc(), best, scores.c.person)
            .limit(count)
        )
        return [Standing(*row) for row in await self._database.execute(query)]

    async def forget(self, person: int) -> None:
        async def erase(sql: AsyncConnection) -> None:
            for table in (conventions, scores):
                await sql.execute(delete(table).where(table.c.person == person))

        await self._database.transact(erase)
        await self._database.flush_deleted()
