from bot.store.database import Database


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def delete_guild(self, guild: int) -> None:
        pass
