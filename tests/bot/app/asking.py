"""The real application on a real database, with no Discord in front of it."""

from itertools import count
from random import Random

from bot import Settings
from bot.app.context import Context, Services
from bot.app.photo_queue import PhotoQueue
from bot.app.reader_languages import ReaderLanguages
from bot.app.requests import Caller, ChatMessage, Press, SlashCommand, Tone
from bot.app.router import route_for
from bot.app.running.events import BoardShown
from bot.app.running.runner import GameRunner
from bot.commands.speech import Said
from bot.ui.custom_ids import CustomId
from bot.ui.translation import speaking
from tests.bot.games.playing import HOST

GUILD = 99


def shown(response):
    return response.private or response.public or response.board.screen()


class App:
    def __init__(self, store):
        self.store, rng = store, Random(7)
        self.runner = GameRunner(store, rng)
        settings, photos = Settings(_env_file=None), PhotoQueue(download=None)
        self._services = Services(store, self.runner, rng, settings, ReaderLanguages(store), photos)
        self._messages = count(1000)
        self.channel, self.now, self.language = 1, 10.0, "en"

    def caller(self, user=HOST):
        self.now += 1
        return Caller(user, self.channel, GUILD, self.now, language=self.language)

    async def begin(self, state):
        """Stores a game as it stands, and returns its id."""
        response = await self._post(await self.runner.start(state, self.caller(state.host)))
        return shown(response).scope.game

    async def ask(self, request, user=HOST):
        is_typed = isinstance(request, ChatMessage)
        context = Context(**vars(self._services), caller=self.caller(user), typed=is_typed)
        with speaking(self.language):
            return await self._post(await route_for(request).handle(context))

    async def run(self, command, user=HOST):
        return await self.ask(SlashCommand(command), user)

    async def say(self, words, user=HOST):
        said = Said(words, addressed=True, language=None)
        return await self.ask(ChatMessage(next(self._messages), said, Tone.DIRECT), user)

    async def press(self, response, label, user=HOST):
        screen, is_private = shown(response), response.private is not None
        [button] = [button for button in screen.buttons if button.label == label]
        posted = str(CustomId.of(button.action, screen.scope, button.arg))
        message = None if is_private else response.board.message
        return await self.ask(Press(CustomId.parse(posted), "", message, is_private), user)

    async def _post(self, response):
        if board := response.board:
            board.message = board.message or next(self._messages)
            event = BoardShown(board.state.page, board.state.step, board.message, self.now)
            await self.runner.submit(board.game, event)
        return response
