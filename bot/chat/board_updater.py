"""Keeps each game's public messages true: edits go out in order, and the latest wins."""

import asyncio
import time
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import discord

from bot.app.limits import Recent
from bot.app.requests import Board
from bot.app.runner import GameRunner
from bot.chat.responder import Responder

PACE = 2.0  # seconds between edits that only update a count
_UNKNOWN_MESSAGE = 10008


@dataclass
class Slot:
    """One message, for as long as any responder is working on it."""

    latest: Board
    message: int | None
    shown: Board | None = None
    calls: tuple[int, ...] = ()
    paced_edit_due: bool = False
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def key(self) -> tuple[int, int]:
        return self.latest.game, self.latest.page


class BoardUpdater:
    def __init__(self, table: GameRunner) -> None:
        self._table = table
        self._slots: WeakValueDictionary[tuple[int, int], Slot] = WeakValueDictionary()
        self._edited_at = Recent[float](PACE)

    def note(self, board: Board) -> Slot:
        """Call before any await, so that boards are noted in the order that they were committed."""
        slot = self._slots.setdefault((board.game, board.page), Slot(board, board.message))
        slot.latest, slot.calls = board, board.calls or slot.calls
        return slot

    async def show(self, slot: Slot, responder: Responder, may_post: bool = True) -> None:
        """Bring the message up to date, or post it if it is new, deleted or out of this responder's reach."""
        if slot.lock.locked():
            await responder.hold()  # the edit ahead of us may be retrying for longer than a press can wait
        async with slot.lock:
            board = slot.latest
            if slot.shown is board:
                return
            if not await self._edit(slot, responder) and may_post and board.current:
                slot.message, slot.calls = await responder.post(board.render(), slot.calls), ()
                await self._table.posted(board, slot.message)
            slot.shown = board

    async def wait_for_pace(self, slot: Slot) -> None:
        async with slot.lock:  # an edit in flight restarts the wait
            now = time.monotonic()
            wait = self._edited_at.get(slot.key, now, now - PACE) + PACE - now
        if wait > 0:
            await asyncio.sleep(wait)

    async def _edit(self, slot: Slot, responder: Responder) -> bool:
        if slot.message is None or not responder.can_edit(slot.message):
            return False
        try:
            await responder.edit(slot.message, slot.latest.render())
        except discord.NotFound as error:
            if error.code != _UNKNOWN_MESSAGE:
                raise
            return False
        finally:
            now = time.monotonic()
            self._edited_at.set(slot.key, now, now)
        return True
