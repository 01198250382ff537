"""Starts drills, and deals the exercises of a handout."""

from random import Random

from bot import commands
from bot.app.requests import Caller
from bot.app.responses import Response
from bot.app.runner import GameRunner
from bot.games import pile_drill, practice
from bot.panels import handout
from bot.store import Store
from bot.tricks.lessons import Topic
from bot.ui.custom_ids import Action


class DrillHandler:
    def __init__(self, store: Store, runner: GameRunner, rng: Random) -> None:
        self._store, self._runner, self._rng = store, runner, rng

    async def run(self, caller: Caller, command: commands.Practice) -> Response:
        if isinstance(command.trick, Topic):
            drill = pile_drill.start(caller.user, command.trick, caller.now, self._rng)
            return await self._runner.start(drill, caller)
        convention = await self._store.people.convention(caller.user)
        return await self._runner.start(
            practice.start(caller.user, command, convention, caller.now, self._rng), caller
        )

    async def press(self, caller: Caller, action: Action, arg: str, text: str) -> Response | None:
        """None if the action is not one of these."""
        if action != handout.HANDOUT:
            return None
        return Response(handout.screen(await self._store.people.convention(caller.user), self._rng))
