"""What follows a lesson: drills, a handout's exercises, and taking up the convention that was taught."""

from dataclasses import asdict
from random import Random

from bot import commands
from bot.app.requests import Caller
from bot.app.responses import Response
from bot.app.running.runner import GameRunner
from bot.games.drills import card_drill, pile_drill
from bot.panels import following, handout, learn
from bot.panels.convention import unpacked
from bot.panels.following import Following
from bot.store import Store
from bot.tricks import convention_buttons
from bot.tricks.topics import TOPICS, Topic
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
            card_drill.start(caller.user, command, convention, caller.now, self._rng), caller
        )

    async def press(self, caller: Caller, action: Action, arg: str, text: str) -> Response | None:
        """None if the action is not one of these."""
        match action:
            case convention_buttons.HANDOUT:
                convention = unpacked(arg) if arg else await self._store.people.convention(caller.user)
                return Response(handout.screen(convention, self._rng))
            case convention_buttons.FOLLOW:
                return await self._follow(caller, arg)
            case following.SWITCH:
                return await self._switch(caller.user, Following.of(arg))
        return None

    async def _follow(self, caller: Caller, arg: str) -> Response:
        wanted, own = Following.of(arg), await self._store.people.convention(caller.user)
        if not wanted.suits(own):
            return Response(following.offer(wanted, arg))
        if isinstance(wanted.command, commands.Practice):
            return await self.run(caller, wanted.command)
        return Response(learn.page(TOPICS[wanted.goal], own))

    async def _switch(self, user: int, wanted: Following) -> Response:
        own = await self._store.people.convention(user)
        await self._store.people.change_convention(user, asdict(wanted.convention))
        # A second press must not take away the Undo of the first.
        return Response(following.switched(wanted, own), replaces=own != wanted.convention)
