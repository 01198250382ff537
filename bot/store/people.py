"""A person's convention, and forgetting all that is kept about them between games."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import delete, select

from bot.store.database import Database
from bot.store.scores import Scores
from bot.store.tables import conventions
from engine import Convention


class People:
    def __init__(self, database: Database, scores: Scores) -> None:
        self._database = database
        self._scores = scores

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

    async def forget(self, person: int) -> None:
        await self.reset_convention(person)
        await self._scores.delete_person(person)
        await self._database.flush_deleted()
