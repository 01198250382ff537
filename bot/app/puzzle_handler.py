"""/crack, and /daily, which finds a person's one attempt or begins it."""

from contextlib import suppress
from random import Random

from bot import commands
from bot.app.requests import Caller
from bot.app.responses import Response, board_screen
from bot.app.running.runner import GameGone, GameRunner
from bot.app.running.transaction import state_of
from bot.games import crack
from bot.games.attempts import day_of
from bot.games.crack import daily
from bot.panels.daily import RESUME, in_place_of_an_old_one, offer_yesterdays
from bot.store import Store
from bot.store.games import Conflict
from bot.ui.custom_ids import Action
from bot.ui.screens import Screen


class PuzzleHandler:
    def __init__(self, store: Store, runner: GameRunner, rng: Random) -> None:
        self._games = store.games
        self._puzzles = store.puzzles
        self._runner = runner
        self._rng = rng

    async def run(self, caller: Caller, command: commands.Crack | commands.Daily) -> Response:
        if isinstance(command, commands.Daily):
            return await self._daily(caller, day_of(caller.now))
        everyone = command.everyone and not caller.is_alone
        return await self._runner.start(crack.start(caller.user, everyone, self._rng), caller)

    async def press(self, caller: Caller, action: Action, arg: str, text: str) -> Response | None:
        """None if the action is not one of these."""
        if action == daily.PLAY:
            return await self._daily(caller, int(arg))
        if action != RESUME:
            return None
        _attempt, game = await self._puzzles.attempt(caller.user, int(arg))
        if game and (screen := await self._resume(caller, game)):
            return Response(screen)
        raise GameGone

    async def _daily(self, caller: Caller, asked_for: int) -> Response:
        today = day_of(caller.now)
        screen = await self._todays(caller, today)
        earlier, game = await self._puzzles.attempt(caller.user, today - 1)
        is_waiting = game and earlier.marks and not earlier.finished
        return Response(
            screen if asked_for == today else in_place_of_an_old_one(screen),
            afterword=offer_yesterdays(today - 1) if is_waiting else None,
        )

    async def _todays(self, caller: Caller, day: int) -> Screen:
        while True:
            attempt, game = await self._puzzles.attempt(caller.user, day)
            if game and (screen := await self._resume(caller, game)):
                return screen
            puzzle = await self._puzzles.puzzle(day, lambda: daily.draw(day, self._rng))
            with suppress(Conflict):  # they began it elsewhere just now, so resume that
                opening = await self._runner.start(daily.start(caller.user, puzzle, attempt), caller)
                assert isinstance(opening.private, Screen)
                return opening.private

    async def _resume(self, caller: Caller, game: int) -> Screen | None:
        await self._puzzles.bring(game, caller.guild, caller.channel, caller.now)
        record = await self._games.load(game)
        return board_screen(game, state_of(record)) if record else None
