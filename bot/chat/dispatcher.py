"""Sees every request through: lets it in, checks its limits, routes it, and has the response delivered."""

import asyncio
import math
from contextlib import suppress
from time import monotonic
from typing import Any

from bot.app import limits
from bot.app.requests import Caller, ChatMessage, Press, Request, Tone
from bot.app.responses import Response
from bot.app.router import Router, move_for, posts_in_public
from bot.app.running.runner import GameRunner
from bot.chat import errors
from bot.chat.admission import Admission
from bot.chat.delivery import Delivery, tell
from bot.chat.delivery.interaction_responder import InteractionResponder
from bot.chat.delivery.responder import MessageResponder, Responder
from bot.chat.errors import log
from bot.games import GAMES
from bot.panels.convention import OPEN_STEPS_FORM
from bot.panels.setup import OPEN_PREFIX_FORM
from bot.ui.custom_ids import Action, CustomId
from bot.ui.screens import Form, Screen
from bot.ui.translation import _

_DRAFTS_KEPT_FOR = 15 * 60
_WARN_EVERY = 60
_LULL = 0.25
_FORM_OPENERS = {
    OPEN_STEPS_FORM,
    OPEN_PREFIX_FORM,
    *(move.form for game in GAMES.values() for move in game.moves if move.form),
}

CallersResponder = InteractionResponder | MessageResponder


def _opens_a_form(request: Request) -> bool:
    if not (isinstance(request, Press) and (pressed := request.custom_id)):
        return False
    return (move_for(pressed) or Action(pressed.action, pressed.scope)) in _FORM_OPENERS


def _draft_key(user: int, form: CustomId) -> tuple[int, int, str]:
    return user, form.scope.game, form.action


class Dispatcher:
    def __init__(self, router: Router, runner: GameRunner) -> None:
        self._router = router
        self._admission = Admission()
        self._delivery = Delivery(runner)
        self._requests = limits.Allowance(limits.REQUESTS_AT_ONCE, limits.SECONDS_PER_REQUEST)
        self._posts = limits.Allowance(limits.POSTS_AT_ONCE, limits.SECONDS_PER_POST)
        self._warned = limits.Recent[bool](_WARN_EVERY)
        self._drafts = limits.Recent[str](_DRAFTS_KEPT_FOR)
        self._in_hand: set[asyncio.Task[Any]] = set()
        self._closes_at = math.inf

    async def handle(self, responder: CallersResponder, request: Request) -> None:
        is_interaction = isinstance(responder, InteractionResponder)
        sent_at = self._admission.sent_at(responder.caller.now) if is_interaction else monotonic()
        task = asyncio.current_task()
        if task is None or sent_at > self._closes_at:
            return
        self._in_hand.add(task)
        try:
            if isinstance(responder, InteractionResponder):
                await self._answer_in_time(responder, request, sent_at)
            else:
                await self._delivery.wait_for_posts(responder.channel)
                await self._answer(responder, request)
        finally:
            self._in_hand.discard(task)

    def deliver_unasked(self, responder: Responder, response: Response, now: float) -> None:
        """In the background, as a board may be tried for a minute. Stopping waits for it too."""
        task = asyncio.create_task(self._delivery.deliver(responder, response, now))
        self._in_hand.add(task)
        task.add_done_callback(self._in_hand.discard)

    async def stop(self, grace: float) -> None:
        """Take nothing that is sent from now on, and give what was sent before `grace` seconds to finish."""
        self._closes_at = monotonic() + _LULL
        with suppress(TimeoutError):
            async with asyncio.timeout(grace):
                await asyncio.sleep(_LULL)  # some may still be in the socket
                while self._in_hand:
                    await asyncio.wait(self._in_hand)
        self._closes_at = -math.inf
        if self._in_hand:
            log.warning("Gave up on %d of the requests in hand.", len(self._in_hand))
            for task in self._in_hand:
                task.cancel()
            await asyncio.wait(self._in_hand)

    async def _answer_in_time(
        self, responder: InteractionResponder, request: Request, sent_at: float
    ) -> None:
        if ticket := await self._admission.admit(sent_at):
            responder.first.start(ticket, may_defer=not _opens_a_form(request))
            try:
                await self._answer(responder, request)
            finally:
                responder.first.close()

    async def _answer(self, responder: CallersResponder, request: Request) -> None:
        caller = responder.caller
        if wait := self._wait_for(caller, posts_in_public(request)):
            await self._slow_down(responder, request, wait)
            return
        try:
            response = await self._route(caller, request)
        except Exception as error:
            await tell(responder, errors.screen_for(error))
            return
        if isinstance(form := response.private, Form) and isinstance(responder, InteractionResponder):
            key = _draft_key(caller.user, CustomId.of(form.action, form.scope))
            await responder.open_form(form, self._drafts.get(key, caller.now, ""))
        await self._delivery.deliver(responder, response, caller.now)

    async def _route(self, caller: Caller, request: Request) -> Response:
        """It has no time limit, which could cut off a move that is being saved. The store times itself."""
        response = await self._router.route(caller, request)
        if isinstance(request, Press) and request.custom_id and request.text:
            # A form's refused text is offered back when it is opened again. It is never stored.
            draft = request.text if response.rejected else ""
            self._drafts.set(_draft_key(caller.user, request.custom_id), caller.now, draft)
        return response

    def _wait_for(self, caller: Caller, posts: bool) -> float:
        wait = self._requests.spend(caller.user, caller.now)
        if wait or not (posts and caller.guild):
            return wait
        return self._posts.spend((caller.user, caller.channel), caller.now)

    async def _slow_down(self, responder: CallersResponder, request: Request, wait: float) -> None:
        key, now = (responder.caller.user, responder.caller.channel), responder.caller.now
        if isinstance(request, ChatMessage):
            # What was only overheard may have been nothing to do with the bot.
            if request.tone is Tone.OVERHEARD or self._warned.get(key, now, False):
                return
            self._warned.set(key, now, True)
        text = _("My hands need a rest! Try again in {seconds} s.", seconds=math.ceil(wait))
        await tell(responder, Screen(text))
