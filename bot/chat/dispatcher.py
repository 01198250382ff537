"""Sees every request through: checks its limits, routes it, and delivers whatever comes back."""

import asyncio
import math

import discord

from bot.app import limits
from bot.app.events import BoardShown
from bot.app.requests import ChatMessage, Press, Request, Tone
from bot.app.responses import Response
from bot.app.router import Router, posts_in_public
from bot.app.runner import GameRunner
from bot.chat import errors
from bot.chat.board_updater import BoardUpdater, Slot
from bot.chat.responder import InteractionResponder, Responder
from bot.store import StoreError
from bot.ui.custom_ids import CustomId
from bot.ui.screens import Form, Screen
from bot.ui.translation import _

_DRAFTS_KEPT_FOR = 15 * 60
_WARN_EVERY = 60
_LULL = 0.25
# The store times each transaction, but several slow ones could still use up Discord's three seconds.
_PATIENCE = 2.5


def _draft_key(user: int, form: CustomId) -> tuple[int, int, str]:
    return user, form.scope.game, form.action


class Dispatcher:
    def __init__(self, router: Router, runner: GameRunner) -> None:
        self._router = router
        self._runner = runner
        self._boards = BoardUpdater()
        self._requests = limits.Allowance(limits.REQUESTS_AT_ONCE, limits.SECONDS_PER_REQUEST)
        self._posts = limits.Allowance(limits.POSTS_AT_ONCE, limits.SECONDS_PER_POST)
        self._warned = limits.Recent[bool](_WARN_EVERY)
        self._drafts = limits.Recent[str](_DRAFTS_KEPT_FOR)
        self._arrived = self._left = 0

    async def handle(self, responder: Responder, request: Request) -> None:
        self._arrived += 1
        try:
            if wait := self._wait_for(responder, posts_in_public(request)):
                await self._slow_down(responder, request, wait)
            else:
                await self._deliver(responder, await self._route(responder, request))
            await responder.defer()
        except Exception as error:
            screen = errors.screen_for(error)
            # Each refused request counts towards a ban, so a refused message gets no second try.
            if responder.is_private_possible or not isinstance(error, discord.Forbidden):
                with errors.reported():
                    await responder.send_private(screen)
        finally:
            self._left += 1

    async def finish(self) -> None:
        """Return once no request is in hand, and none has come for a moment."""
        finished = -1
        while finished != self._arrived:
            finished = self._left
            await asyncio.sleep(_LULL)

    async def _route(self, responder: Responder, request: Request) -> Response:
        caller = responder.caller
        try:
            async with asyncio.timeout(_PATIENCE):
                response = await self._router.route(caller, request)
        except TimeoutError:
            raise StoreError(f"The database failed: a request took over {_PATIENCE:g} s") from None
        if isinstance(request, Press) and request.custom_id and request.text:
            # A form's refused text is offered back when it is opened again. It is never stored.
            draft = request.text if response.rejected else ""
            self._drafts.set(_draft_key(caller.user, request.custom_id), caller.now, draft)
        return response

    def _wait_for(self, responder: Responder, posts: bool) -> float:
        caller = responder.caller
        wait = self._requests.spend(caller.user, caller.now)
        if wait or not (posts and caller.guild):
            return wait
        return self._posts.spend((caller.user, caller.channel), caller.now)

    async def _slow_down(self, responder: Responder, request: Request, wait: float) -> None:
        key, now = (responder.caller.user, responder.caller.channel), responder.caller.now
        if not responder.is_private_possible:
            # What was only overheard may have been nothing to do with the bot.
            if (isinstance(request, ChatMessage) and request.tone is Tone.OVERHEARD) or self._warned.get(
                key, now, False
            ):
                return
            self._warned.set(key, now, True)
        await responder.send_private(
            Screen(_("My hands need a rest! Try again in {seconds} s.", seconds=math.ceil(wait)))
        )

    async def _deliver(self, responder: Responder, response: Response) -> None:
        slot = response.board and self._boards.note(response.board)
        others = [self._boards.note(board) for board in response.others]
        if slot and slot.message and response.paced:
            await self._reply_then_refresh(responder, response, slot)
            return
        if any(responder.pressed(other.message) for other in others):
            await responder.defer()  # keeps the token for the old board, which is retired last
        await self._reply(responder, response)
        if slot:
            await self._show(slot, responder)
        for other in others:
            with errors.reported():
                await self._boards.show(other, responder, may_post=False)
        with errors.reported():
            if response.afterword and responder.is_private_possible:
                await responder.send_private(response.afterword)

    async def _reply_then_refresh(self, responder: Responder, response: Response, slot: Slot) -> None:
        """The board can wait. One request in each crowd redraws it."""
        if slot.paced_edit_due or not responder.can_edit(slot.latest.channel, slot.message):
            await self._reply(responder, response)
            return
        slot.paced_edit_due = True
        try:
            if not responder.in_channel:
                await responder.defer()  # this press's token is the only way to reach the board
            await self._reply(responder, response)
            await self._boards.wait_for_pace(slot)
        finally:
            slot.paced_edit_due = False
        with errors.reported():
            await self._show(slot, responder)

    async def _show(self, slot: Slot, responder: Responder) -> None:
        """The game learns where its board is, and that its question has been asked."""
        message = slot.message
        board = await self._boards.show(slot, responder)
        if not (board and slot.message):
            return
        state, is_new = board.state, slot.message != message
        if is_new or (state.shown_at is None and not state.over):
            now = discord.utils.snowflake_time(slot.message).timestamp() if is_new else responder.caller.now
            await self._runner.submit(board.game, BoardShown(state.page, state.step, slot.message, now))

    async def _reply(self, responder: Responder, response: Response) -> None:
        private = response.private
        if isinstance(private, Form) and isinstance(responder, InteractionResponder):
            key = _draft_key(responder.caller.user, CustomId.of(private.action, private.scope))
            await responder.open_form(private, self._drafts.get(key, responder.caller.now, ""))
        elif isinstance(private, Screen):
            await responder.send_private(private, response.replaces)
        if response.public:
            await responder.post(response.public)
