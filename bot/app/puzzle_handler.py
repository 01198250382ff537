from random import Random

from bot import commands
from bot.app.requests import Caller
from bot.app.responses import Response
from bot.app.runner import GameRunner
from bot.store import Store
from bot.ui.custom_ids import Action


class PuzzleHandler:
    def __init__(self, store: Store, runner: GameRunner, rng: Random) -> None:
        self._store = store

    async def run(self, caller: Caller, command: commands.Crack | commands.Daily) -> Response:
        return Response()

    async def press(self, caller: Caller, action: Action, arg: str, text: str) -> Response | None:
        """None if the action is not one of these."""
        return None
