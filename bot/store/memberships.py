"""Which servers the bot has joined, so that it notices a removal that came while it was offline."""

from collections.abc import Collection

from sqlalchemy import delete, select

from bot.store.database import Database
from bot.store.games import Games
from bot.store.puzzles import Puzzles
from bot.store.servers import Servers
from bot.store.tables import memberships


class Memberships:
    def __init__(self, database: Database, games: Games, puzzles: Puzzles, servers: Servers) -> None:
        self._database = database
        self._holders = (games, puzzles, servers)

    async def on_shard(self, bot: int, shard: int, count: int) -> set[int]:
        query = select(memberships.c.guild).where(
            memberships.c.bot == bot, memberships.c.guild // (1 << 22) % count == shard
        )
        return set((await self._database.execute(query)).scalars())

    async def begin(self, bot: int, guilds: Collection[int]) -> None:
        if rows := [{"bot": bot, "guild": guild} for guild in guilds]:
            await self._database.execute(self._database.upsert(memberships).on_conflict_do_nothing(), rows)

    async def join(self, bot: int, guild: int) -> bool:
        """Whether this is news. Of several processes, only one is told so."""
        insert = self._database.upsert(memberships).values(bot=bot, guild=guild).on_conflict_do_nothing()
        return (await self._database.execute(insert.returning(memberships.c.guild))).first() is not None

    async def end(self, bot: int, guild: int) -> None:
        """Delete a server's rows. Its membership goes last, so that the next start finishes a failed try."""
        for holder in self._holders:
            await holder.delete_guild(guild)
        await self._database.execute(
            delete(memberships).where(memberships.c.bot == bot, memberships.c.guild == guild)
        )
