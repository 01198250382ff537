"""Keeps each game's public messages true: edits go out in order, and the latest wins."""

import asyncio
import time
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import discord

from bot.app.limits import Recent
from bot.app.responses import Board
from bot.chat.responder import Responder

PACE = 2.0  # seconds between edits that only update a count
_GONE = (10003, 10008)  # unknown channel, unknown message


@dataclass
class Slot:
    """One message, for as long as any request is working on it."""

    latest: Board
    message: int | None
    shown: Board | None = None
    notify: tuple[int, ...] = ()
    paced_edit_due: bool = False
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class BoardUpdater:
    def __init__(self) -> None:
        self._slots: WeakValueDictionary[tuple[int, int], Slot] = WeakValueDictionary()
        self._edited_at = Recent[float](PACE)

    def note(self, board: Board) -> Slot:
        """Call before any await, so that boards are noted in the order that they were committed."""
        slot = self._slots.setdefault(board.key, Slot(board, board.message))
        slot.latest, slot.notify = board, board.notify or slot.notify
        return slot

    async def show(self, slot: Slot, responder: Responder, may_post: bool = True) -> Board | None:
        """Edit the message, or post it if it is new, deleted or out of reach. Returns what it showed."""
        if slot.lock.locked():
            await responder.defer()  # the edit ahead of us may be retrying for longer than a press can wait
        async with slot.lock:
            board = slot.latest
            if slot.shown is board:
                return None
            if not await self._edit(slot, responder) and may_post and not board.followed_by:
                slot.message, slot.notify = await responder.post(board.screen(), slot.notify), ()
            slot.shown = board
            return board

    async def wait_for_pace(self, slot: Slot) -> None:
        async with slot.lock:  # an edit in flight restarts the wait
            now = time.monotonic()
            wait = self._edited_at.get(slot.latest.key, now, now - PACE) + PACE - now
        if wait > 0:
            await asyncio.sleep(wait)

    async def _edit(self, slot: Slot, responder: Responder) -> bool:
        if slot.message is None or not responder.can_edit(slot.latest.channel, slot.message):
            return False
        try:
            await responder.edit(slot.latest.channel, slot.message, slot.latest.screen())
        except discord.NotFound as error:
            if error.code not in _GONE:
                raise
            return False
        finally:
            now = time.monotonic()
            self._edited_at.set(slot.latest.key, now, now)
        return True
