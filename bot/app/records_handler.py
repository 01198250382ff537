"""/stats and /leaderboard: fetches the figures that their panels show."""

from bot.app.requests import Caller
from bot.app.responses import Response
from bot.panels import records
from bot.store import Store
from bot.ui.custom_ids import Action
from bot.ui.screens import Refusal
from bot.ui.translation import _


class RecordsHandler:
    def __init__(self, store: Store) -> None:
        self._scores = store.scores
        self._standings = store.standings

    async def stats(self, caller: Caller) -> Response:
        return Response(records.stats(await self._scores.summaries(caller.user)))

    async def leaderboard(self, caller: Caller) -> Response:
        if caller.guild is None:
            raise Refusal(_("A leaderboard belongs to a server. Here, try `/stats`."))
        return Response(
            public=records.leaderboard(await self._standings.leaders(caller.guild, records.LEADERS))
        )

    async def press(self, caller: Caller, action: Action, arg: str) -> Response | None:
        """None if the action is not one of these panels'."""
        return None
