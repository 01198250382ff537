"""Each day's puzzle, which is opaque JSON here, and each person's one attempt at it."""

from collections.abc import Callable

from sqlalchemy import delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.games.attempts import Attempt, ServerResults
from bot.store.database import Database
from bot.store.tables import attempts, games, puzzles


class Puzzles:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def puzzle(self, day: int, draw: Callable[[], str]) -> str:
        """Of processes that draw one at once, all get the first to be stored."""
        query = select(puzzles.c.puzzle).where(puzzles.c.day == day)
        while (stored := (await self._database.execute(query)).scalar()) is None:
            insert = self._database.upsert(puzzles).values(day=day, puzzle=draw())
            await self._database.execute(insert.on_conflict_do_nothing())
        return str(stored)

    async def attempt(self, person: int, day: int) -> tuple[Attempt, int | None]:
        """With its game, unless it is not begun or that has been deleted."""
        query = select(attempts.c.marks, attempts.c.game).where(
            attempts.c.person == person, attempts.c.day == day
        )
        marks, game = (await self._database.execute(query)).first() or ("", None)
        return Attempt(day, marks), game

    async def open_states(self, person: int) -> list[str]:
        """The stored games of their unfinished attempts."""
        query = (
            select(games.c.state).join_from(attempts, games).where(attempts.c.person == person, games.c.open)
        )
        return list((await self._database.execute(query)).scalars())

    async def attempts_by(self, person: int) -> dict[int, Attempt]:
        query = select(attempts.c.day, attempts.c.marks).where(attempts.c.person == person)
        return {day: Attempt(day, marks) for day, marks in await self._database.execute(query)}

    async def claim(self, sql: AsyncConnection, game: int, person: int, guild: int | None, day: int) -> bool:
        """Make a new game the person's attempt. False if another game is that already."""
        insert = self._database.upsert(attempts).values(
            person=person, day=day, guild=guild, game=game, marks=""
        )
        claim = insert.on_conflict_do_update(
            index_elements=["person", "day"], set_={"game": game}, where=attempts.c.game.is_(None)
        )
        return (await sql.execute(claim.returning(attempts.c.game))).first() is not None

    async def mark(self, sql: AsyncConnection, game: int, marks: str) -> None:
        await sql.execute(update(attempts).where(attempts.c.game == game).values(marks=marks))

    async def bring(self, game: int, guild: int | None, channel: int, now: float) -> None:
        """Move an attempt's game to where its player now is, so that it hears what they type there."""

        async def write(sql: AsyncConnection) -> None:
            await sql.execute(
                update(games).where(games.c.id == game).values(guild=guild, channel=channel, touched=now)
            )
            homeless = update(attempts).where(attempts.c.game == game, attempts.c.guild.is_(None))
            await sql.execute(homeless.values(guild=guild))

        await self._database.transact(write)

    async def server_results(self, guild: int, day: int) -> ServerResults:
        query = (
            select(attempts.c.marks, func.count())
            .where(attempts.c.guild == guild, attempts.c.day == day, attempts.c.marks != "")
            .group_by(attempts.c.marks)
        )
        people = {row[0]: row[1] for row in await self._database.execute(query)}
        cracked = [marks for marks in people if Attempt(day, marks).cracked]
        return ServerResults(
            sum(people.values()),
            sum(people[marks] for marks in cracked),
            sum(people[marks] * len(marks) for marks in cracked),
        )

    async def delete_guild(self, guild: int) -> None:
        """A streak is its person's, so only the server's id goes."""
        await self._database.execute(update(attempts).where(attempts.c.guild == guild).values(guild=None))

    async def delete_person(self, person: int) -> None:
        await self._database.execute(delete(attempts).where(attempts.c.person == person))
