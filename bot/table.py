"""Loads a game, plays every move that waits for it, and commits them with one save."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from bot.exchange import Board, Press, Response, Visitor
from bot.games import GAMES
from bot.games.protocol import State
from bot.limits import Recent
from bot.screens import Refusal, start_button
from bot.sitting import Sitting, state_of
from bot.store import Store
from bot.store.games import Change, Conflict, Record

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
    take: Callable[[Sitting], Any]
    result: asyncio.Future[Any]
    user: int
    needs_conventions: bool


class Table:
    def __init__(self, store: Store, rng: Random) -> None:
        self._store = store
        self._rng = rng
        self._waiting: dict[int, list[_Turn]] = {}
        # A game as last saved here spares the next move a load. Its save fails if that was out of date.
        self._saved = Recent[Record](_REMEMBERED_FOR)
        self._dealers: set[asyncio.Task[None]] = set()

    async def start(self, state: State, visitor: Visitor) -> Response:
        sitting = Sitting.new(state, visitor, self._rng)
        await self._commit(sitting.changes())
        return sitting.opening()

    async def press(self, visitor: Visitor, press: Press) -> Response:
        owner, action, _ = press.address
        needs_conventions = action in GAMES[owner.kind].needs_conventions
        return await self._turn(
            owner.game, lambda sitting: sitting.press(visitor, press), visitor.user, needs_conventions
        )

    async def play(self, visitor: Visitor, game: int, action: str, arg: str = "") -> Response:
        """A move that came from no button, and so belongs to no step."""
        return await self._turn(game, lambda sitting: sitting.play(visitor, action, arg))

    async def posted(self, board: Board, message: int) -> None:
        await self._turn(board.game, lambda sitting: sitting.posted(board.page, message))

    async def forget(self, user: int) -> None:
        """Games first, as a game that still named them could go on to write a score."""
        await self._store.games.delete_hosted_by(user)
        for game in await self._store.games.played_by(user):
            with suppress(GameGone):
                await self._turn(game, lambda sitting: sitting.forget(user))
        await self._store.people.forget(user)

    async def sweep(self, now: float) -> None:
        await self._store.games.sweep(now - KEPT_FOR)

    def _turn(
        self, game: int, take: Callable[[Sitting], T], user: int = 0, needs_conventions: bool = False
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
        sitting, turns = Sitting(record, state_of(record), self._rng), list(waiting)
        if any(turn.needs_conventions for turn in turns):
            # Someone may take a seat in this very batch.
            people = sitting.state.players | {turn.user for turn in turns}
            sitting.conventions = await self._store.people.conventions(people)
        outcomes = [_attempt(turn, sitting) for turn in turns]
        changes = sitting.changes()
        if remembered and not any(change.record.id == game for change in changes):
            raise Conflict  # no save will check its version, so it cannot be trusted
        await self._commit(changes)
        return outcomes

    async def _commit(self, changes: list[Change]) -> None:
        if changes:
            await self._store.games.commit(changes)
        for change in changes:
            self._saved.set(change.record.id, time.monotonic(), change.record)


def _attempt(turn: _Turn, sitting: Sitting) -> object:
    if turn.result.cancelled():  # they have had an apology, and will press again
        return None
    try:
        return turn.take(sitting)
    except Exception as error:  # one broken move must not fail the others in its batch
        return error


def _settle(result: asyncio.Future[Any], outcome: object) -> None:
    if result.cancelled():
        return
    if isinstance(outcome, Exception):
        result.set_exception(outcome)
    else:
        result.set_result(outcome)
