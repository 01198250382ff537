"""Sees every responder through: checks its limits, asks the router, and delivers whatever comes back."""

import asyncio
import math
from collections.abc import Awaitable, Callable

import discord

from bot.app import limits
from bot.app.requests import Response
from bot.chat import errors
from bot.chat.board_updater import BoardUpdater, Slot
from bot.chat.responder import InteractionResponder, Responder
from bot.store import StoreError
from bot.ui.screens import Form, Scope, Screen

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


class Dispatcher:
    def __init__(self, boards: BoardUpdater) -> None:
        self._boards = boards
        self._requests = limits.Allowance(limits.REQUESTS_AT_ONCE, limits.SECONDS_PER_REQUEST)
        self._posts = limits.Allowance(limits.POSTS_AT_ONCE, limits.SECONDS_PER_POST)
        self._warned = limits.Recent[bool](_WARN_EVERY)
        self._drafts = limits.Recent[str](_DRAFTS_KEPT_FOR)
        self._arrived = self._left = 0

    async def serve(self, responder: Responder, work: Work, posts: bool, warn: bool = True) -> None:
        """`posts` is whether this responder may make the bot post in public."""
        self._arrived += 1
        try:
            if wait := self._wait_for(responder, posts):
                await self._slow_down(responder, wait, warn)
            elif response := await _in_time(work):
                await self._deliver(responder, response)
            await responder.hold()
        except Exception as error:
            screen = errors.screen_for(error)
            # Each refused request counts towards a ban, so a refused message gets no second try.
            if responder.is_private_possible or not isinstance(error, discord.Forbidden):
                with errors.reported():
                    await responder.whisper(screen)
        finally:
            self._left += 1

    def keep_draft(self, responder: Responder, owner: Scope, text: str) -> None:
        """A form's refused text, for when the form is opened again. It is never stored."""
        self._drafts.set((responder.caller.user, owner.kind, owner.game), responder.caller.now, text)

    async def finish(self) -> None:
        """Return once no responder is in hand, and none has come for a moment."""
        finished = -1
        while finished != self._arrived:
            finished = self._left
            await asyncio.sleep(_LULL)

    def _wait_for(self, responder: Responder, posts: bool) -> float:
        caller = responder.caller
        wait = self._requests.spend(caller.user, caller.now)
        if wait or not (posts and caller.guild):
            return wait
        return self._posts.spend((caller.user, caller.channel), caller.now)

    async def _slow_down(self, responder: Responder, wait: float, warn: bool) -> None:
        key, now = (responder.caller.user, responder.caller.channel), responder.caller.now
        if not responder.is_private_possible:
            if not warn or self._warned.get(key, now, False):
                return
            self._warned.set(key, now, True)
        await responder.whisper(Screen(f"My hands need a rest! Try again in {math.ceil(wait)} s."))

    async def _deliver(self, responder: Responder, response: Response) -> None:
        slot = response.board and self._boards.note(response.board)
        earlier = response.earlier and self._boards.note(response.earlier)
        if slot and slot.message and response.private:
            await self._reply_then_refresh(responder, response, slot)
            return
        if earlier and responder.pressed(earlier.message):
            await (
                responder.hold()
            )  # keeps the token on the old board, whose buttons go once the new one is up
        await self._reply(responder, response)
        if slot:
            await self._boards.show(slot, responder)
        with errors.reported():
            if earlier:
                await self._boards.show(earlier, responder, may_post=False)
            if response.afterword and responder.is_private_possible:
                await responder.whisper(response.afterword)

    async def _reply_then_refresh(self, responder: Responder, response: Response, slot: Slot) -> None:
        """The person has a private answer, so the board can wait. One responder in each crowd redraws it."""
        if slot.paced_edit_due or not responder.can_edit(slot.message):
            await self._reply(responder, response)
            return
        slot.paced_edit_due = True
        try:
            if not responder.in_channel:
                await responder.hold()  # this press's token is the only way to reach the board
            await self._reply(responder, response)
            await self._boards.wait_for_pace(slot)
        finally:
            slot.paced_edit_due = False
        with errors.reported():
            await self._boards.show(slot, responder)

    async def _reply(self, responder: Responder, response: Response) -> None:
        private = response.private
        if isinstance(private, Form) and isinstance(responder, InteractionResponder):
            key = (responder.caller.user, private.owner.kind, private.owner.game)
            await responder.ask(private, self._drafts.get(key, responder.caller.now, ""))
        elif isinstance(private, Screen):
            await responder.whisper(private, response.replaces)
        if response.public:
            await responder.post(response.public)
