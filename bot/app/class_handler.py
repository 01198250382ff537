"""/class and /practice with a partner: who may start them, and in which convention."""

from dataclasses import replace
from random import Random

from bot import commands
from bot.app.requests import Caller
from bot.app.responses import Response, scoped
from bot.app.runner import GameRunner
from bot.games import classroom, pairs
from bot.store import Store
from bot.tricks.lessons import Topic
from bot.ui.screens import Refusal
from bot.ui.translation import _


class ClassHandler:
    def __init__(self, store: Store, runner: GameRunner, rng: Random) -> None:
        self._people, self._runner, self._rng = store.people, runner, rng

    async def run(self, caller: Caller, command: commands.Class | commands.Practice) -> Response:
        if caller.is_alone:
            raise Refusal(
                _("That takes company, so try it in a server. Here, you have me."),
                commands.Learn().button(_("Learn a trick")),
                commands.Practice().button(_("Practice")),
            )
        if isinstance(command, commands.Class):
            return await self._start_class(caller)
        return await self._invite(caller, command)

    async def _start_class(self, caller: Caller) -> Response:
        state = classroom.start(caller.user, await self._people.convention(caller.user), self._rng)
        response = await self._runner.start(state, caller)
        assert response.board
        return replace(response, afterword=scoped(classroom.teachers_view(state), response.board.game, state))

    async def _invite(self, caller: Caller, command: commands.Practice) -> Response:
        partner, alone = command.partner, replace(command, partner=None).button(_("Practice"), "primary")
        if not partner or partner == caller.user or partner in caller.bots_named:
            raise Refusal(_("Your partner must be another person. Or practise with me."), alone)
        if isinstance(command.trick, Topic):
            raise Refusal(_("That drill is for one, as nobody lays a row in it."), alone)
        convention = await self._people.convention(caller.user)
        state = pairs.start(caller.user, partner, command.role, command.trick.key, convention)
        response = await self._runner.start(state, caller)
        assert response.board
        return replace(response, board=replace(response.board, notify=(partner,)))
