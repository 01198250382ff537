"""/crack, and /daily, which finds a person's one attempt or begins it."""

from contextlib import suppress

from bot import commands
from bot.app.context import CommandHandlers, Context, PressHandlers
from bot.app.requests import Press
from bot.app.responses import Response, board_screen
from bot.app.running.runner import GameGone
from bot.app.running.transaction import state_of
from bot.games import crack
from bot.games.attempts import day_of
from bot.games.crack import daily
from bot.panels.daily import RESUME, in_place_of_an_old_one, offer_yesterdays
from bot.store.games import Conflict
from bot.ui.screens import Screen


async def start_crack(context: Context, command: commands.Crack) -> Response:
    everyone = command.everyone and not context.caller.is_alone
    return await context.start(crack.start(context.caller.user, everyone, context.rng))


async def start_daily(context: Context, command: commands.Daily) -> Response:
    return await _daily(context, day_of(context.caller.now))


async def play_from_a_post(context: Context, press: Press) -> Response:
    return await _daily(context, int(press.arg))


async def resume_earlier(context: Context, press: Press) -> Response:
    _attempt, game = await context.store.puzzles.attempt(context.caller.user, int(press.arg))
    if game and (screen := await _resume(context, game)):
        return Response(screen, asks=True)
    raise GameGone


async def _daily(context: Context, asked_for: int) -> Response:
    today = day_of(context.caller.now)
    screen = await _todays(context, today)
    earlier, game = await context.store.puzzles.attempt(context.caller.user, today - 1)
    is_waiting = game and earlier.marks and not earlier.finished
    return Response(
        screen if asked_for == today else in_place_of_an_old_one(screen),
        afterword=offer_yesterdays(today - 1) if is_waiting else None,
        asks=True,
    )


async def _todays(context: Context, day: int) -> Screen:
    puzzles, caller = context.store.puzzles, context.caller
    while True:
        attempt, game = await puzzles.attempt(caller.user, day)
        if game and (screen := await _resume(context, game)):
            return screen
        puzzle = await puzzles.puzzle(day, lambda: daily.draw(day, context.rng))
        with suppress(Conflict):  # they began it elsewhere just now, so resume that
            opening = await context.runner.start(daily.start(caller.user, puzzle, attempt), caller, attempt)
            assert isinstance(opening.private, Screen)
            return opening.private


async def _resume(context: Context, game: int) -> Screen | None:
    caller = context.caller
    await context.store.puzzles.bring(game, caller.guild, caller.channel, caller.now)
    record = await context.store.games.load(game)
    return board_screen(game, state_of(record)) if record else None


COMMANDS: CommandHandlers = {commands.Crack: start_crack, commands.Daily: start_daily}
PRESSES: PressHandlers = {daily.PLAY: play_from_a_post, RESUME: resume_earlier}
