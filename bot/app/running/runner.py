"""Loads a game, applies every event that waits for it, and commits them with one save."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import NamedTuple

from cachetools import TTLCache

from bot import commands
from bot.app.limits import expiring
from bot.app.requests import Caller
from bot.app.responses import Board, Response
from bot.app.running.events import Event, ForgetPlayer, Play
from bot.app.running.streaks import with_streak
from bot.app.running.transaction import Transaction, state_of
from bot.games.scores import Result
from bot.games.state import State
from bot.store import Store
from bot.store.games import Change, Conflict, Record
from bot.ui.screens import Refusal
from bot.ui.translation import _

KEPT_FOR = 7 * 24 * 3600
_REMEMBERED_FOR = 30


class GameGone(Refusal):
    def __init__(self) -> None:
        super().__init__(
            _("That game has been packed away. Shall we start afresh?"), commands.Help().button(_("Help"))
        )


class _Queued(NamedTuple):
    event: Event
    response: asyncio.Future[Response]


class GameRunner:
    def __init__(self, store: Store, rng: Random, on_due: Callable[[float], None] | None = None) -> None:
        """`on_due` is told when a game that was just saved is due."""
        self._store = store
        self._on_due = on_due
        self._rng = rng
        self._queues: dict[int, list[_Queued]] = {}
        # A game as last saved here spares the next move a load. Its save fails if that was out of date.
        self._saved: TTLCache[int, Record] = expiring(_REMEMBERED_FOR)
        self._workers: set[asyncio.Task[None]] = set()

    async def start(self, state: State, caller: Caller, *scores: Result) -> Response:
        transaction = Transaction.new(state, caller, self._rng, *scores)
        await self._commit(transaction.changes())
        return transaction.opening()

    def submit(self, game: int, event: Event) -> asyncio.Future[Response]:
        """The response is ready once the event is committed."""
        if game not in self._queues:
            self._queues[game] = []
            worker = asyncio.create_task(self._work_through(game))
            self._workers.add(worker)
            worker.add_done_callback(self._workers.discard)
        queued = _Queued(event, asyncio.get_running_loop().create_future())
        self._queues[game].append(queued)
        return queued.response

    async def forget(self, user: int) -> tuple[Board, ...]:
        """The boards that this changes. Games go first, as one that named them could still write a score."""
        boards: list[Board] = []

        async def leave(games: list[int]) -> None:
            for game in games:
                with suppress(GameGone):
                    boards.extend((await self.submit(game, ForgetPlayer(user))).others)

        await leave(await self._store.games.open_hosted_by(user))
        await self._store.games.delete_hosted_by(user)
        await leave(await self._store.games.played_by(user))
        await self._store.people.forget(user)
        return tuple(boards)

    async def sweep(self, now: float) -> None:
        await self._store.games.sweep(now - KEPT_FOR)

    async def _work_through(self, game: int) -> None:
        """The one task that touches this game, for as long as events keep arriving."""
        queue = self._queues[game]
        try:
            while queue:
                with suppress(Conflict):  # then the same events are applied again on a fresh load
                    results = await self._run_batch(game, queue)
                    for queued, result in zip(queue, results, strict=False):
                        _settle(queued.response, result)
                    del queue[: len(results)]
        except Exception as error:
            # Later events fail too: waiting out a second failure would only keep them waiting.
            for queued in queue:
                _settle(queued.response, error)
        finally:
            del self._queues[game]

    async def _run_batch(self, game: int, queue: list[_Queued]) -> list[Response | Exception]:
        remembered = self._saved.pop(game, None)
        record = remembered or await self._store.games.load(game)
        if record is None:
            raise GameGone
        transaction, batch = Transaction(record, state_of(record), self._rng), list(queue)
        plays = [event for event, _response in batch if isinstance(event, Play)]
        if any(play.move.needs_conventions for play in plays):
            # Someone may take a seat in this very batch.
            people = transaction.state.players | {play.caller.user for play in plays}
            transaction.conventions = await self._store.people.conventions(people)
        results = [(_attempt(queued, transaction), transaction.state) for queued in batch]
        changes = transaction.changes()
        if remembered and not any(change.record.id == game for change in changes):
            raise Conflict  # no save will check its version, so it cannot be trusted
        await self._commit(changes)
        return [await with_streak(self._store.scores, game, state, result) for result, state in results]

    async def _commit(self, changes: list[Change]) -> None:
        if changes:
            await self._store.games.commit(changes)
        for change in changes:
            self._saved[change.record.id] = change.record
            if change.record.due and self._on_due:
                self._on_due(change.record.due)


def _attempt(queued: _Queued, transaction: Transaction) -> Response | Exception:
    if queued.response.cancelled():  # the bot is stopping, and could not show it
        return Response()
    try:
        return transaction.apply(queued.event)
    except Exception as error:  # one broken move must not fail the others in its batch
        return error


def _settle(response: asyncio.Future[Response], result: Response | Exception) -> None:
    if response.cancelled():
        return
    if isinstance(result, Exception):
        response.set_exception(result)
    else:
        response.set_result(result)
