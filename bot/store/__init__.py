"""Everything that is kept: tables, queries and migrations."""

from bot.store.database import Database, StoreError
from bot.store.games import Games
from bot.store.memberships import Memberships
from bot.store.people import People
from bot.store.scores import Scores
from bot.store.standings import Standings

__all__ = ["Store", "StoreError"]


class Store(Database):
    def __init__(self, address: str) -> None:
        super().__init__(address)
        self.standings = Standings(self)
        self.scores = Scores(self, self.standings)
        self.games = Games(self, self.scores)
        self.memberships = Memberships(self, self.games)
        self.people = People(self, self.scores)
