"""/stats and /leaderboard: fetches the figures that their panels show."""

from bot.app.requests import Caller
from bot.app.responses import Response
from bot.games.scores import ALL_TIME, week_of
from bot.panels import records
from bot.store import Store
from bot.ui.custom_ids import Action
from bot.ui.screens import Refusal, Screen
from bot.ui.translation import _


class RecordsHandler:
    def __init__(self, store: Store) -> None:
        self._scores = store.scores
        self._standings = store.standings

    async def stats(self, caller: Caller) -> Response:
        return Response(records.stats(await self._scores.summaries(caller.user)))

    async def leaderboard(self, caller: Caller) -> Response:
        """This week's, unless that is empty."""
        weekly = bool(await self._standings.leaders(_guild_of(caller), 1, week_of(caller.now)))
        return Response(public=await self._leaderboard(caller, weekly))

    async def press(self, caller: Caller, action: Action, arg: str) -> Response | None:
        """None if the action is not one of these panels'."""
        if action in (records.SHOW_WEEK, records.SHOW_ALL_TIME):
            return Response(await self._leaderboard(caller, action == records.SHOW_WEEK), replaces=True)
        return None

    async def _leaderboard(self, caller: Caller, weekly: bool) -> Screen:
        guild, week = _guild_of(caller), week_of(caller.now) if weekly else ALL_TIME
        leaders = await self._standings.leaders(guild, records.LEADERS, week)
        return records.leaderboard(leaders, await self._standings.place(guild, caller.user, week), weekly)


def _guild_of(caller: Caller) -> int:
    if caller.guild is None:
        raise Refusal(_("A leaderboard belongs to a server. Here, try `/stats`."))
    return caller.guild
