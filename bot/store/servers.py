"""What each server has chosen in /setup, and what is due for it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import delete, func, or_, select, true, update

from bot.games.schedule import Schedule
from bot.store.database import Database
from bot.store.tables import servers

_PREFERENCES = servers.c["prefix", "table_channels", "language"]
_SCHEDULE = [servers.c[f"daily_{name}"] for name in Schedule._fields]


@dataclass(frozen=True, slots=True)
class Preferences:
    """None is the default."""

    prefix: str | None = None
    table_channels: tuple[int, ...] | None = None
    language: str | None = None


_DEFAULTS = Preferences()


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._preferences: dict[int, Preferences] = {}

    async def load_preferences(self) -> None:
        """Every message needs them, so they are held in memory. Only a server's own process changes them."""
        chosen = or_(*(column.is_not(None) for column in _PREFERENCES))
        rows = await self._database.execute(select(servers.c.guild, *_PREFERENCES).where(chosen))
        self._preferences = {guild: _preferences(*values) for guild, *values in rows}

    def preferences(self, guild: int | None) -> Preferences:
        return self._preferences.get(guild or 0, _DEFAULTS)

    async def change_preferences(self, guild: int, **changes: str | tuple[int, ...] | None) -> None:
        """Only the fields named, so that one manager's change cannot undo another's."""
        values = {
            name: " ".join(map(str, value)) if isinstance(value, tuple) else value
            for name, value in changes.items()
        }
        saved = await self._database.execute(self._upsert(guild, values).returning(*_PREFERENCES))
        self._preferences[guild] = _preferences(*saved.one())

    async def schedule(self, guild: int) -> Schedule:
        return await self._schedule(guild) or Schedule()

    async def change_schedule(self, guild: int, change: Callable[[Schedule], Schedule]) -> None:
        """From the latest, as a manager's change and the day's post may cross. It adds no server."""
        while old := await self._schedule(guild):
            if await self.replace_schedule(guild, old, change(old)):
                return

    async def add(self, guild: int) -> None:
        await self._database.execute(
            self._database.upsert(servers).values(guild=guild).on_conflict_do_nothing()
        )

    async def replace_schedule(self, guild: int, old: Schedule, new: Schedule) -> bool:
        """False if it is no longer `old`."""
        unchanged = (column.is_not_distinct_from(value) for column, value in zip(_SCHEDULE, old, strict=True))
        change = update(servers).where(servers.c.guild == guild, *unchanged)
        values = dict(zip(_SCHEDULE, new, strict=True))
        return bool((await self._database.execute(change.values(values))).rowcount)

    async def posts_due(self, now: float) -> list[int]:
        """The servers, those that have waited longest first."""
        query = select(servers.c.guild).where(servers.c.daily_due <= int(now)).order_by(servers.c.daily_due)
        return list((await self._database.execute(query)).scalars())

    async def next_post(self, after: float) -> int | None:
        query = select(func.min(servers.c.daily_due)).where(servers.c.daily_due > int(after))
        due: int | None = (await self._database.execute(query)).scalar()
        return due

    async def ask_for_reset(self, guild: int) -> None:
        await self._database.execute(self._upsert(guild, {"reset_due": True}))

    async def resets_due(self) -> list[int]:
        query = select(servers.c.guild).where(servers.c.reset_due == true())
        return list((await self._database.execute(query)).scalars())

    async def finish_reset(self, guild: int) -> None:
        await self._database.execute(update(servers).where(servers.c.guild == guild).values(reset_due=False))

    async def delete_guild(self, guild: int) -> None:
        await self._database.execute(delete(servers).where(servers.c.guild == guild))
        self._preferences.pop(guild, None)

    async def _schedule(self, guild: int) -> Schedule | None:
        row = (await self._database.execute(select(*_SCHEDULE).where(servers.c.guild == guild))).first()
        return Schedule(*row) if row else None

    def _upsert(self, guild: int, values: dict[str, Any]) -> Any:
        insert = self._database.upsert(servers).values(guild=guild, **values)
        return insert.on_conflict_do_update(index_elements=["guild"], set_=values)


def _preferences(prefix: str | None, tables: str | None, language: str | None) -> Preferences:
    return Preferences(prefix, None if tables is None else tuple(map(int, tables.split())), language)
