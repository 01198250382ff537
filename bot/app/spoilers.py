"""Keeps the bot as magician from giving away a row that people are still guessing at."""

from dataclasses import replace

from bot import commands
from bot.app.requests import Caller
from bot.app.responses import Response
from bot.app.runner import GameRunner
from bot.app.transaction import Play, state_of
from bot.games.hidden_card import reading
from bot.games.hidden_card.state import HiddenCard
from bot.store import Store
from bot.ui.pieces import Pieces, spelled_row
from bot.ui.screens import Refusal
from bot.ui.translation import _
from engine import TrickError

# An /assistant row has no prize, so it is minded only in its channel and while it is fresh.
# Refusing a typed row is a greater nuisance than answering in private, so that stops sooner.
_REFUSED_FOR, _PRIVATE_FOR = 15 * 60, 24 * 3600


class Spoilers:
    def __init__(self, store: Store, runner: GameRunner) -> None:
        self._store = store
        self._runner = runner

    async def divert(
        self, caller: Caller, magician: HiddenCard, row: Pieces, typed: commands.Magician | None = None
    ) -> Response | None:
        """Refuses a show's or challenge's row, answers an /assistant's privately, and passes any other."""
        games = await self._store.games.guarding(spelled_row(row), caller.guild, caller.channel)
        if any(state_of(game).paged for game in games):
            raise Refusal(reading.GUARDED())
        for game in games:
            own_reveal = game.host == caller.user and (typed or not caller.guild)
            fresh = caller.now - game.touched < (_REFUSED_FOR if typed else _PRIVATE_FOR)
            if own_reveal or not (fresh and game.channel == caller.channel):
                continue
            if typed:
                ask = replace(typed, cards=spelled_row(row)).button(_("Tell me privately"))
                raise Refusal(_("People are still guessing at that row, so my lips are sealed."), ask)
            await self._runner.submit(game.id, Play(caller, reading.CONSULT))  # which ends their own guessing
            return Response(reading.private_reading(reading.read(magician, row)))
        return None

    async def divert_form(self, caller: Caller, game: int, text: str) -> Response | None:
        record = await self._store.games.load(game)
        if not (record and isinstance(magician := state_of(record), HiddenCard)):
            return None
        try:
            row = magician.trick.parse_row(text)
        except TrickError:
            return None  # the game refuses it, and offers another try
        return await self.divert(caller, magician, row)
