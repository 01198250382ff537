"""Keeps the bot as magician from giving away a secret that people are still guessing at."""

from collections.abc import Iterator
from contextlib import suppress

from bot import commands
from bot.app.events import Play
from bot.app.requests import Caller
from bot.app.responses import Response
from bot.app.runner import GameRunner
from bot.app.transaction import state_of
from bot.games.hidden_card import reading
from bot.games.hidden_card.state import HiddenCard
from bot.store import Store
from bot.store.games import Record
from bot.tricks.typed import as_row
from bot.ui.pieces import BACK, Pieces, spelled_row
from bot.ui.screens import Refusal
from bot.ui.translation import _
from engine import Card, TrickError

# An /assistant row has no prize, so it is minded only in its channel, and only for this long after a move.
RECENT = 24 * 3600


def _hidden_card_games(records: list[Record]) -> Iterator[tuple[Record, HiddenCard]]:
    return ((record, game) for record in records if isinstance(game := state_of(record), HiddenCard))


def _ranks(row: Pieces) -> list[object]:
    return [piece.rank if isinstance(piece, Card) else piece for piece in row]


def _reads_as(magician: HiddenCard, row: Pieces, game: HiddenCard) -> bool:
    with suppress(TrickError):
        return magician.trick.identify(row)[0] == game.secret[0]
    return False


def _would_spoil(magician: HiddenCard, row: Pieces, game: HiddenCard) -> bool:
    """A row much like the game's gives away its suit or its rank, if not both."""
    shared = len((set(row) & set(game.row)) - {BACK})
    return shared >= 3 or _ranks(row) == _ranks(game.row) or (shared > 0 and _reads_as(magician, row, game))


class Spoilers:
    def __init__(self, store: Store, runner: GameRunner) -> None:
        self._games = store.games
        self._runner = runner

    async def laid_here(self, caller: Caller, text: str) -> HiddenCard | None:
        """The game that lately showed this row in the caller's channel."""
        recent = await self._games.recent_in(caller.channel, HiddenCard.kind, caller.now - RECENT)
        games = [
            game for _record, game in _hidden_card_games(recent) if game.row and not game.mode.row_is_told
        ]
        rows = {trick: as_row(trick, text) for trick in {game.trick for game in games}}
        return next((game for game in games if rows[game.trick] == game.row), None)

    async def divert(self, caller: Caller, magician: HiddenCard, row: Pieces, typed: bool) -> Response | None:
        """Refuses a row that would spoil a group's game. One that would spoil less is read in private."""
        guarding = await self._guarding(caller, row)
        at_risk = [(record, game) for record, game in guarding if _would_spoil(magician, row, game)]
        if any(game.mode.for_a_group for _record, game in at_risk):
            raise Refusal(reading.GUARDED())
        watched = [
            (record, game)
            for record, game in at_risk
            if record.channel == caller.channel and caller.now - record.touched < RECENT
        ]
        if not watched or caller.is_alone:
            return None
        if typed:
            ask = commands.Magician(spelled_row(row), type(magician.trick), magician.partner)
            raise Refusal(
                _("People are still guessing at that row, so my lips are sealed."),
                ask.button(_("Tell me privately")),
            )
        aside = reading.private_reading(reading.read(magician, row))
        for record, game in watched:
            if _reads_as(magician, row, game):  # which ends their own guessing
                await self._runner.submit(record.id, Play(caller, reading.CONSULT))
        return Response(aside)

    async def play(self, game: int, play: Play) -> Response:
        """Make a move, unless it would have the bot read out a spoiler."""
        record = await self._games.load(game) if play.move.reads_row else None
        for _record, magician in _hidden_card_games([record] if record else []):
            row = reading.row_given(magician, play.arg, play.text)  # if it is none, the game says why
            if row and (aside := await self.divert(play.caller, magician, row, play.typed)):
                return aside
        return await self._runner.submit(game, play)

    async def check_hand(self, caller: Caller, row: Pieces) -> None:
        """Laying a guarded row from a hand would confirm a guess at it, and Reveal would announce it."""
        guarding = await self._guarding(caller, row)
        if any(game.mode.for_a_group and game.row == row for _record, game in guarding):
            raise Refusal(reading.GUARDED())

    async def _guarding(self, caller: Caller, row: Pieces) -> list[tuple[Record, HiddenCard]]:
        guarding = await self._games.guarding(spelled_row(row), caller.guild, caller.channel)
        return list(_hidden_card_games([game for game in guarding if not game.due or caller.now < game.due]))
