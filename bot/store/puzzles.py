from bot.store.database import Database


class Puzzles:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def delete_guild(self, guild: int) -> None:
        pass

    async def delete_person(self, person: int) -> None:
        pass
