"""Sees every visit through: checks its limits, asks the desk, and delivers whatever comes back."""

import asyncio
import math
from collections.abc import Awaitable, Callable

import discord

from bot import limits
from bot.chat import errors
from bot.chat.boards import Boards, Slot
from bot.chat.visits import InteractionVisit, Visit
from bot.exchange import Response
from bot.screens import Form, Owner, Screen
from bot.store import StoreError

Work = Callable[[], Awaitable[Response | None]]

_DRAFTS_KEPT_FOR = 15 * 60
_WARN_EVERY = 60
_LULL = 0.25
# The store times each transaction, but several slow ones could still use up Discord's three seconds.
_PATIENCE = 2.5


async def _in_time(work: Work) -> Response | None:
    try:
        async with asyncio.timeout(_PATIENCE):
            return await work()
    except TimeoutError:
        raise StoreError(f"The database failed: a request took over {_PATIENCE:g} s") from None


class Usher:
    def __init__(self, boards: Boards) -> None:
        self._boards = boards
        self._requests = limits.Allowance(limits.REQUESTS_AT_ONCE, limits.SECONDS_PER_REQUEST)
        self._posts = limits.Allowance(limits.POSTS_AT_ONCE, limits.SECONDS_PER_POST)
        self._warned = limits.Recent[bool](_WARN_EVERY)
        self._drafts = limits.Recent[str](_DRAFTS_KEPT_FOR)
        self._arrived = self._left = 0

    async def serve(self, visit: Visit, work: Work, posts: bool, warn: bool = True) -> None:
        """`posts` is whether this visit may make the bot post in public."""
        self._arrived += 1
        try:
            if wait := self._wait_for(visit, posts):
                await self._slow_down(visit, wait, warn)
            elif response := await _in_time(work):
                await self._deliver(visit, response)
            await visit.hold()
        except Exception as error:
            screen = errors.screen_for(error)
            # Each refused request counts towards a ban, so a refused message gets no second try.
            if visit.is_private_possible or not isinstance(error, discord.Forbidden):
                with errors.reported():
                    await visit.whisper(screen)
        finally:
            self._left += 1

    def keep_draft(self, visit: Visit, owner: Owner, text: str) -> None:
        """A form's refused text, for when the form is opened again. It is never stored."""
        self._drafts.set((visit.visitor.user, owner.kind, owner.game), visit.visitor.now, text)

    async def finish(self) -> None:
        """Return once no visit is in hand, and none has come for a moment."""
        finished = -1
        while finished != self._arrived:
            finished = self._left
            await asyncio.sleep(_LULL)

    def _wait_for(self, visit: Visit, posts: bool) -> float:
        visitor = visit.visitor
        wait = self._requests.spend(visitor.user, visitor.now)
        if wait or not (posts and visitor.guild):
            return wait
        return self._posts.spend((visitor.user, visitor.channel), visitor.now)

    async def _slow_down(self, visit: Visit, wait: float, warn: bool) -> None:
        key, now = (visit.visitor.user, visit.visitor.channel), visit.visitor.now
        if not visit.is_private_possible:
            if not warn or self._warned.get(key, now, False):
                return
            self._warned.set(key, now, True)
        await visit.whisper(Screen(f"My hands need a rest! Try again in {math.ceil(wait)} s."))

    async def _deliver(self, visit: Visit, response: Response) -> None:
        slot = response.board and self._boards.note(response.board)
        earlier = response.earlier and self._boards.note(response.earlier)
        if slot and slot.message and response.private:
            await self._reply_then_refresh(visit, response, slot)
            return
        if earlier and visit.pressed(earlier.message):
            await visit.hold()  # keeps the token on the old board, whose buttons go once the new one is up
        await self._reply(visit, response)
        if slot:
            await self._boards.show(slot, visit)
        with errors.reported():
            if earlier:
                await self._boards.show(earlier, visit, may_post=False)
            if response.afterword and visit.is_private_possible:
                await visit.whisper(response.afterword)

    async def _reply_then_refresh(self, visit: Visit, response: Response, slot: Slot) -> None:
        """The person has a private answer, so the board can wait. One visit in each crowd redraws it."""
        if slot.paced_edit_due or not visit.can_edit(slot.message):
            await self._reply(visit, response)
            return
        slot.paced_edit_due = True
        try:
            if not visit.in_channel:
                await visit.hold()  # this press's token is the only way to reach the board
            await self._reply(visit, response)
            await self._boards.wait_for_pace(slot)
        finally:
            slot.paced_edit_due = False
        with errors.reported():
            await self._boards.show(slot, visit)

    async def _reply(self, visit: Visit, response: Response) -> None:
        private = response.private
        if isinstance(private, Form) and isinstance(visit, InteractionVisit):
            key = (visit.visitor.user, private.owner.kind, private.owner.game)
            await visit.ask(private, self._drafts.get(key, visit.visitor.now, ""))
        elif isinstance(private, Screen):
            await visit.whisper(private, response.replaces)
        if response.public:
            await visit.post(response.public)
