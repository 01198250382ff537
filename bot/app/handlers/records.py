"""/stats and /leaderboard: fetches the figures that their panels show."""

from functools import partial

from bot import commands
from bot.app.context import CommandHandlers, Context, PressHandlers
from bot.app.requests import Caller, Press
from bot.app.responses import Response
from bot.games.attempts import day_of, streak_of
from bot.games.scores import ALL_TIME, week_of
from bot.panels import records
from bot.ui.screens import Refusal, Screen
from bot.ui.translation import _, speaking


async def stats(context: Context, command: commands.Stats) -> Response:
    store, caller = context.store, context.caller
    streak = streak_of(await store.puzzles.attempts_by(caller.user), day_of(caller.now))
    return Response(records.stats(await store.scores.summaries(caller.user), streak))


async def leaderboard(context: Context, command: commands.Leaderboard) -> Response:
    """This week's, unless that is empty."""
    caller = context.caller
    weekly = bool(await context.store.standings.leaders(_guild_of(caller), 1, week_of(caller.now)))
    with speaking(caller.public_language):
        return Response(public=await _leaderboard(context, weekly))


async def switch_view(context: Context, press: Press, weekly: bool) -> Response:
    return Response(await _leaderboard(context, weekly), replaces=True)


async def _leaderboard(context: Context, weekly: bool) -> Screen:
    standings, caller = context.store.standings, context.caller
    guild, week = _guild_of(caller), week_of(caller.now) if weekly else ALL_TIME
    leaders = await standings.leaders(guild, records.LEADERS, week)
    return records.leaderboard(leaders, await standings.place(guild, caller.user, week), weekly)


def _guild_of(caller: Caller) -> int:
    if caller.guild is None:
        raise Refusal(_("A leaderboard belongs to a server. Here, try `/stats`."))
    return caller.guild


COMMANDS: CommandHandlers = {commands.Stats: stats, commands.Leaderboard: leaderboard}
PRESSES: PressHandlers = {
    records.SHOW_WEEK: partial(switch_view, weekly=True),
    records.SHOW_ALL_TIME: partial(switch_view, weekly=False),
}
