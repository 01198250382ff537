from bot import commands
from bot.app.requests import Caller
from bot.app.responses import Response
from bot.settings import Settings
from bot.store import Store
from bot.ui.custom_ids import Action


class SetupHandler:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store

    async def run(self, caller: Caller, command: commands.Setup) -> Response:
        return Response()

    async def press(self, caller: Caller, action: Action, arg: str, text: str) -> Response | None:
        """None if the action is not one of these."""
        return None
