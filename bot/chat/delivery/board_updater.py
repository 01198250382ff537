"""Keeps each game's public messages true: edits go in order, the latest wins, and failures are retried."""

import asyncio
import time
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache

from bot.app.limits import expiring
from bot.app.responses import Board
from bot.chat import errors
from bot.chat.delivery.responder import Responder
from bot.chat.delivery.retries import GONE, MISSING_ACCESS, retrying

PACE = 2.0  # seconds between edits that only update a count
_PAUSES = (0.25, 1, 2, 4, 8, 15, 30)  # between tries
_GIVE_WAY_IN = 0.5  # a paced edit has this long left once a move is waiting behind it
_CONFIRM_AFTER = 4.0
TOKEN_LASTS = 14 * 60


class Purpose(Enum):
    MOVE = auto()  # someone is waiting to see it, so it is posted anew if it cannot be edited
    COUNT = auto()  # it gives way to a move, and is posted anew only if it was deleted
    TIDY = auto()  # it is never posted


class Shown(NamedTuple):
    board: Board
    message: int
    at: float  # by Discord's clock; 0 if it did not say
    is_new: bool = False
    forced_private: bool = False


@dataclass
class Slot:
    """One message, for as long as any request is working on it."""

    latest: Board
    message: int | None
    shown: Board | None = None
    notify: tuple[int, ...] = ()
    paced_edit_due: bool = False
    paced_edit: asyncio.Timeout | None = None  # of the one in flight
    in_doubt: bool = False  # an edit was given up on, and may yet land on top of a newer one
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class BoardUpdater:
    def __init__(self) -> None:
        self._slots: WeakValueDictionary[tuple[int, int], Slot] = WeakValueDictionary()
        self._edited_at: TTLCache[tuple[int, int], float] = expiring(PACE)
        # Where the channel is out of reach, a press on a private menu has no other way to the board.
        self._posters: TTLCache[int | None, Responder] = expiring(TOKEN_LASTS)

    def note(self, board: Board) -> Slot:
        """Call before any await, so that boards are noted in the order that they were committed."""
        slot = self._slots.setdefault(board.key, Slot(board, board.message))
        slot.latest, slot.notify = board, board.notify or slot.notify
        slot.message = slot.message or board.message  # people can press before a post's reply is back
        return slot

    def editor_for(self, slot: Slot, responder: Responder) -> Responder | None:
        """This responder if it can reach the message, or else the one that posted it."""
        if responder.can_edit(slot.latest.channel, slot.message):
            return responder
        return self._posters.get(slot.message)

    async def show(self, slot: Slot, responder: Responder, purpose: Purpose) -> Shown | None:
        """None if there was nothing to do, or no way to do it. Others may go first between its tries."""
        try:
            return await retrying(_PAUSES, self._try_to_show, slot, responder, purpose)
        except discord.Forbidden as error:
            # Refusals count towards a ban. Only what no later move would mend gets one more try.
            if not (purpose is Purpose.COUNT or (purpose is Purpose.MOVE and slot.latest.state.over)):
                raise
            errors.report(error)
        await asyncio.sleep(PACE)
        return await self._try_to_show(slot, responder, purpose)

    async def confirm(self, slot: Slot, responder: Responder) -> None:
        """Draw a board that is in doubt once more, when any stray edit should have landed."""
        if slot.in_doubt and self.editor_for(slot, responder):
            slot.in_doubt = False
            await asyncio.sleep(_CONFIRM_AFTER)
            slot.shown = None
            await self.show(slot, responder, Purpose.TIDY)

    async def wait_for_pace(self, slot: Slot) -> None:
        async with slot.lock:  # an edit in flight restarts the wait
            now = time.monotonic()
            wait = self._edited_at.get(slot.latest.key, now - PACE) + PACE - now
        if wait > 0:
            await asyncio.sleep(wait)

    async def _try_to_show(self, slot: Slot, responder: Responder, purpose: Purpose) -> Shown | None:
        if slot.lock.locked():
            if slot.paced_edit and slot.paced_edit.when() is None and purpose is not Purpose.COUNT:
                slot.paced_edit.reschedule(asyncio.get_running_loop().time() + _GIVE_WAY_IN)
            await responder.defer()  # the edit ahead of us may take longer than a press can wait
        async with slot.lock:
            if slot.shown is slot.latest:
                return None
            shown = await self._edit_or_post(slot, responder, purpose)
            if shown:
                slot.shown, slot.message = shown.board, shown.message
            return shown

    async def _edit_or_post(self, slot: Slot, responder: Responder, purpose: Purpose) -> Shown | None:
        may_post = purpose is Purpose.MOVE
        try:
            if shown := await self._edit_if_in_reach(slot, responder, purpose):
                return shown
        except discord.NotFound as error:
            if error.code not in GONE:
                raise
            may_post = purpose is not Purpose.TIDY
        return await self._post(slot, responder) if may_post and not slot.latest.followed_by else None

    async def _edit_if_in_reach(self, slot: Slot, responder: Responder, purpose: Purpose) -> Shown | None:
        try:
            return await self._edit(slot, responder, purpose)
        except discord.Forbidden as error:
            is_shut_out = error.code == MISSING_ACCESS or purpose is Purpose.MOVE
            if not (
                is_shut_out and responder.is_private_possible and slot.latest.channel == responder.channel
            ):
                raise
            errors.report(error)
            responder.in_channel = False  # whatever its permissions said, which leaves tokens
            return await self._edit(slot, responder, purpose)

    async def _edit(self, slot: Slot, responder: Responder, purpose: Purpose) -> Shown | None:
        board, message, editor = slot.latest, slot.message, self.editor_for(slot, responder)
        if message is None or editor is None or (editor is not responder and purpose is Purpose.MOVE):
            return None
        try:
            async with asyncio.timeout(None) as timeout:
                slot.paced_edit = timeout if purpose is Purpose.COUNT else None
                return Shown(board, message, await editor.edit(board.channel, message, board.screen()))
        except TimeoutError:
            slot.in_doubt = True
            raise
        finally:
            slot.paced_edit = None
            self._edited_at[board.key] = time.monotonic()

    async def _post(self, slot: Slot, responder: Responder) -> Shown:
        board = slot.latest
        message, forced_private = await responder.post(board.screen(), slot.notify)
        slot.notify = ()
        if responder.holds(message) and (responder.in_thread or not responder.in_channel):
            self._posters[message] = responder
        at = discord.utils.snowflake_time(message).timestamp()
        return Shown(board, message, at, is_new=True, forced_private=forced_private)
