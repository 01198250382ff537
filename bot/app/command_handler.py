"""What each command does, however it arrived."""

from dataclasses import replace
from random import Random
from typing import assert_never

from bot import commands
from bot.app.cards_handler import CardsHandler
from bot.app.class_handler import ClassHandler
from bot.app.drill_handler import DrillHandler
from bot.app.puzzle_handler import PuzzleHandler
from bot.app.records_handler import RecordsHandler
from bot.app.requests import Caller
from bot.app.responses import Response, scoped
from bot.app.running.runner import GameRunner
from bot.app.running.transaction import state_of
from bot.app.setup_handler import SetupHandler
from bot.games.common import BRING_BACK
from bot.games.hidden_card import flow, modes
from bot.games.piles import crowd, solo
from bot.games.state import State
from bot.panels import convention, learn, privacy
from bot.panels.help import help_screen
from bot.settings import Settings
from bot.store import Store
from bot.ui.screens import Button, Refusal, Screen
from bot.ui.translation import _

# How recent a host's unfinished game must be for a new one to offer it back.
_OFFERED_BACK_FOR = 3600


class CommandHandler:
    def __init__(
        self, store: Store, runner: GameRunner, cards: CardsHandler, rng: Random, settings: Settings
    ) -> None:
        self._store = store
        self._runner = runner
        self._cards = cards
        self._records = RecordsHandler(store)
        self._rng = rng
        self.classes = ClassHandler(store, runner, rng)
        self.drills = DrillHandler(store, runner, rng)
        self.puzzles = PuzzleHandler(store, runner, rng)
        self.setup = SetupHandler(store, settings)

    async def run(self, caller: Caller, command: commands.AnyCommand, typed: bool = False) -> Response:
        """If it was `typed`, everyone in the channel has seen its options."""
        user, people = caller.user, self._store.people
        match command:
            case commands.Assistant():
                return await self._cards.assistant(caller, command, typed)
            case commands.Magician():
                return await self._cards.magician(caller, command, typed)
            case commands.Sandwich() | commands.Liar():
                return await self._piles(caller, command)
            case commands.Show():
                return await self._start_for_group(
                    await self._cards.new_game(user, modes.SHOW, command.trick), caller
                )
            case commands.Challenge():
                game = await self._cards.new_game(user, modes.CHALLENGE, command.trick)
                return await self._start_for_group(
                    flow.to_volunteer(replace(game, minutes=command.minutes), caller.now, self._rng), caller
                )
            case commands.Practice():
                return await (self.classes if command.partner else self.drills).run(caller, command)
            case commands.Class():
                return await self.classes.run(caller, command)
            case commands.Crack() | commands.Daily():
                return await self.puzzles.run(caller, command)
            case commands.Setup():
                return await self.setup.run(caller, command)
            case commands.Learn(topic):
                return Response(learn.page(topic, await people.convention(user)) if topic else learn.topics())
            case commands.EditConvention():
                return Response(convention.panel(await people.convention(user)))
            case commands.Stats():
                return await self._records.stats(caller)
            case commands.Leaderboard():
                return await self._records.leaderboard(caller)
            case commands.Forget():
                return Response(privacy.confirm_forget())
            case commands.Help():
                return Response(help_screen(caller.typing))
            case _:
                assert_never(command)

    async def _piles(self, caller: Caller, command: commands.Sandwich | commands.Liar) -> Response:
        if not command.everyone:
            return await self._runner.start(solo.start(caller.user, command, self._rng), caller)
        if isinstance(command, commands.Sandwich) and command.position is not None:
            raise Refusal(
                _("A position is for a lone player, as a crowd has many cards. Leave one option out.")
            )
        return await self._start_for_group(crowd.start(caller.user, command, self._rng), caller)

    async def _start_for_group(self, state: State, caller: Caller) -> Response:
        """A host whose board was deleted will run the command again, so offer the old game back too."""
        games = await self._store.games.open_in(caller.channel, [state.kind])
        own = (
            game
            for game in games
            if game.host == caller.user and caller.now - game.touched < _OFFERED_BACK_FOR
        )
        earlier = next((game for game in own if state_of(game).paged), None)
        response = await self._runner.start(state, caller)
        if earlier is None:
            return response
        text = _("You have an unfinished game here too. If its board was lost, I can post it again.")
        offer = Screen(text, controls=[[Button(_("Bring it back"), BRING_BACK)]])
        return replace(response, afterword=scoped(offer, earlier.id, state_of(earlier)))
