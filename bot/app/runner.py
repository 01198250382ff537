"""Loads a game, plays every move that waits for it, and commits them with one save."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from bot.app.limits import Recent
from bot.app.requests import Board, Caller, Press, Response
from bot.app.transaction import Transaction, state_of
from bot.games import GAMES
from bot.games.protocol import State
from bot.store import Store
from bot.store.games import Change, Conflict, Record
from bot.ui.screens import Refusal, start_button

T = TypeVar("T")

KEPT_FOR = 7 * 24 * 3600
_REMEMBERED_FOR = 30


class GameGone(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "That game has been packed away. Shall we start afresh?", start_button("Help", "help")
        )


@dataclass(frozen=True)
class _Turn:
    take: Callable[[Transaction], Any]
    result: asyncio.Future[Any]
    user: int
    needs_conventions: bool


class GameRunner:
    def __init__(self, store: Store, rng: Random) -> None:
        self._store = store
        self._rng = rng
        self._waiting: dict[int, list[_Turn]] = {}
        # A game as last saved here spares the next move a load. Its save fails if that was out of date.
        self._saved = Recent[Record](_REMEMBERED_FOR)
        self._dealers: set[asyncio.Task[None]] = set()

    async def start(self, state: State, caller: Caller) -> Response:
        transaction = Transaction.new(state, caller, self._rng)
        await self._commit(transaction.changes())
        return transaction.opening()

    async def press(self, caller: Caller, press: Press) -> Response:
        owner, action, _ = press.address
        needs_conventions = action in GAMES[owner.kind].needs_conventions
        return await self._turn(
            owner.game, lambda transaction: transaction.press(caller, press), caller.user, needs_conventions
        )

    async def play(self, caller: Caller, game: int, action: str, arg: str = "") -> Response:
        """A move that came from no button, and so belongs to no step."""
        return await self._turn(game, lambda transaction: transaction.play(caller, action, arg))

    async def posted(self, board: Board, message: int) -> None:
        await self._turn(board.game, lambda transaction: transaction.posted(board.page, message))

    async def forget(self, user: int) -> None:
        """Games first, as a game that still named them could go on to write a score."""
        await self._store.games.delete_hosted_by(user)
        for game in await self._store.games.played_by(user):
            with suppress(GameGone):
                await self._turn(game, lambda transaction: transaction.forget(user))
        await self._store.people.forget(user)

    async def sweep(self, now: float) -> None:
        await self._store.games.sweep(now - KEPT_FOR)

    def _turn(
        self, game: int, take: Callable[[Transaction], T], user: int = 0, needs_conventions: bool = False
    ) -> asyncio.Future[T]:
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        if game not in self._waiting:
            self._waiting[game] = []
            dealer = asyncio.create_task(self._deal_with(game))
            self._dealers.add(dealer)
            dealer.add_done_callback(self._dealers.discard)
        self._waiting[game].append(_Turn(take, result, user, needs_conventions))
        return result

    async def _deal_with(self, game: int) -> None:
        """The one task that touches this game, for as long as turns keep arriving."""
        waiting = self._waiting[game]
        try:
            while waiting:
                with suppress(Conflict):  # then the same turns are played again on a fresh load
                    outcomes = await self._sit(game, waiting)
                    for turn, outcome in zip(waiting, outcomes, strict=False):
                        _settle(turn.result, outcome)
                    del waiting[: len(outcomes)]
        except Exception as error:
            # Later turns fail too: waiting out a second failure would miss Discord's deadline.
            for turn in waiting:
                _settle(turn.result, error)
        finally:
            del self._waiting[game]

    async def _sit(self, game: int, waiting: list[_Turn]) -> list[object]:
        remembered = self._saved.pop(game, time.monotonic())
        record = remembered or await self._store.games.load(game)
        if record is None:
            raise GameGone
        transaction, turns = Transaction(record, state_of(record), self._rng), list(waiting)
        if any(turn.needs_conventions for turn in turns):
            # Someone may take a seat in this very batch.
            people = transaction.state.players | {turn.user for turn in turns}
            transaction.conventions = await self._store.people.conventions(people)
        outcomes = [_attempt(turn, transaction) for turn in turns]
        changes = transaction.changes()
        if remembered and not any(change.record.id == game for change in changes):
            raise Conflict  # no save will check its version, so it cannot be trusted
        await self._commit(changes)
        return outcomes

    async def _commit(self, changes: list[Change]) -> None:
        if changes:
            await self._store.games.commit(changes)
        for change in changes:
            self._saved.set(change.record.id, time.monotonic(), change.record)


def _attempt(turn: _Turn, transaction: Transaction) -> object:
    if turn.result.cancelled():  # they have had an apology, and will press again
        return None
    try:
        return turn.take(transaction)
    except Exception as error:  # one broken move must not fail the others in its batch
        return error


def _settle(result: asyncio.Future[Any], outcome: object) -> None:
    if result.cancelled():
        return
    if isinstance(outcome, Exception):
        result.set_exception(outcome)
    else:
        result.set_result(outcome)
