"""Keeps the bot as magician from giving away a row that people are still guessing at."""

from bot.app.requests import Caller, Response
from bot.app.runner import GameRunner
from bot.app.transaction import state_of
from bot.commands import Command
from bot.games.hidden_card import flow, private
from bot.games.hidden_card.state import Act
from bot.store import Store
from bot.ui.pieces import Pieces
from bot.ui.screens import Refusal, start_button
from engine import TrickError

# An /assistant row has no prize, so it is minded only in its channel and while it is fresh.
# Refusing a typed row is a greater nuisance than answering in private, so that stops sooner.
_REFUSED_FOR, _PRIVATE_FOR = 15 * 60, 24 * 3600


class Spoilers:
    def __init__(self, store: Store, table: GameRunner) -> None:
        self._store = store
        self._table = table

    async def divert(
        self, caller: Caller, act: Act, row: Pieces, typed: Command | None = None
    ) -> Response | None:
        """Refuses a show's or challenge's row, answers an /assistant's privately, and passes any other."""
        games = await self._store.games.guarding(" ".join(row), caller.guild, caller.channel)
        if any(state_of(game).paged for game in games):
            raise Refusal(flow.GUARDED)
        for game in games:
            own_reveal = game.host == caller.user and (typed or not caller.guild)
            fresh = caller.now - game.touched < (_REFUSED_FOR if typed else _PRIVATE_FOR)
            if own_reveal or not (fresh and game.channel == caller.channel):
                continue
            if typed:
                ask = start_button("Tell me privately", "magician", f"{typed.options} {' '.join(row)}")
                raise Refusal("People are still guessing at that row, so my lips are sealed.", ask)
            await self._table.play(caller, game.id, "consult")  # which ends their own guessing
            return Response(private.aside(flow.told(act, row)))
        return None

    async def divert_form(self, caller: Caller, game: int, text: str) -> Response | None:
        record = await self._store.games.load(game)
        if not (record and isinstance(act := state_of(record), Act)):
            return None
        try:
            row = act.trick.parse_row(text)
        except TrickError:
            return None  # the game refuses it, and offers another try
        return await self.divert(caller, act, row)
