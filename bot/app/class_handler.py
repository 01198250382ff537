"""/class and /practice with a partner: who may start them, and in which convention."""

from dataclasses import replace
from random import Random

from bot import commands
from bot.app.requests import Caller
from bot.app.responses import Response, scoped
from bot.app.running.runner import GameRunner
from bot.app.running.transaction import state_of
from bot.games import classroom, pairs
from bot.store import Store
from bot.tricks.topics import Topic
from bot.ui.formatting import mention
from bot.ui.screens import Refusal, Screen
from bot.ui.translation import _

_ABANDONED_AFTER = 15 * 60  # seconds without a move, after which a class no longer holds its channel


class ClassHandler:
    def __init__(self, store: Store, runner: GameRunner, rng: Random) -> None:
        self._people, self._games = store.people, store.games
        self._runner, self._rng = runner, rng

    async def run(self, caller: Caller, command: commands.Class | commands.Practice) -> Response:
        if caller.is_alone:
            raise Refusal(
                _("That takes company, so try it in a server. Here, you have me."),
                commands.Learn().button(_("Learn a trick")),
                commands.Practice().button(_("Practice")),
            )
        if isinstance(command, commands.Class):
            return await self._class_under_way(caller) or await self._start_class(caller)
        return await self._invite(caller, command)

    async def _class_under_way(self, caller: Caller) -> Response | None:
        for game in await self._games.open_in(caller.channel, [classroom.Classroom.kind]):
            if caller.now - game.touched < _ABANDONED_AFTER:
                text = _(
                    "{teacher} is already teaching here, and a channel has room for one class.",
                    teacher=mention(game.host),
                )
                controls = [classroom.rescue_buttons()] if caller.user == game.host else []
                return Response(scoped(Screen(text, controls=controls), game.id, state_of(game)))
        return None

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
