"""Sees every request through: lets it in, checks its limits, routes it, and has the response delivered."""

import asyncio
import math
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from typing import Any

from cachetools import TTLCache

from bot.app import limits
from bot.app.context import Context, Services
from bot.app.conversation import in_view
from bot.app.requests import Caller, ChatMessage, Press, Request, SlashCommand, Tone
from bot.app.responses import Response
from bot.app.router import Route, route_for
from bot.chat import errors
from bot.chat.admission import Admission
from bot.chat.delivery import Delivery, tell
from bot.chat.delivery.interaction_responder import InteractionResponder
from bot.chat.delivery.responder import MessageResponder
from bot.chat.errors import log
from bot.ui.custom_ids import CustomId
from bot.ui.screens import Form, Screen
from bot.ui.translation import _

_DRAFTS_KEPT_FOR = 15 * 60
_WARN_EVERY = 60
_LULL = 0.25

CallersResponder = InteractionResponder | MessageResponder


def _draft_key(user: int, form: CustomId) -> tuple[int, int, str, str]:
    return user, form.scope.game, form.action, form.arg


def _is_surely_for_the_bot(request: Request) -> bool:
    """What was only overheard may have been nothing to do with it, and is owed no apology."""
    return not isinstance(request, ChatMessage) or request.tone is not Tone.OVERHEARD or request.said.is_row


class Dispatcher:
    def __init__(self, services: Services, delivery: Delivery) -> None:
        self._services = services
        self._admission = Admission()
        self._delivery = delivery
        self._requests = limits.Allowance(limits.REQUESTS_AT_ONCE, limits.SECONDS_PER_REQUEST)
        self._posts = limits.Allowance(limits.POSTS_AT_ONCE, limits.SECONDS_PER_POST)
        self._warned: TTLCache[tuple[int, int], bool] = limits.expiring(_WARN_EVERY)
        self._drafts: TTLCache[tuple[int, int, str, str], str] = limits.expiring(_DRAFTS_KEPT_FOR)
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
                await self._answer(responder, request, route_for(request))
        finally:
            self._in_hand.discard(task)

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
            route = route_for(request)
            responder.first.start(ticket, may_defer=not route.opens_form)
            try:
                await self._answer(responder, request, route)
            finally:
                responder.first.close()

    async def _answer(self, responder: CallersResponder, request: Request, route: Route) -> None:
        caller = responder.caller
        if wait := self._wait_for(caller, route.posts):
            await self._slow_down(responder, request, wait)
            return
        context = self._context(caller, request)
        try:
            response = await self._respond(context, request, route)
        except Exception as error:
            screen = errors.screen_for(error)
            if _is_surely_for_the_bot(request):
                await tell(responder, screen)
            return
        if isinstance(form := response.private, Form) and isinstance(responder, InteractionResponder):
            key = _draft_key(caller.user, CustomId.of(form.action, form.scope, form.arg))
            await responder.open_form(form, self._drafts.get(key) or form.draft)
        await self._delivery.deliver(responder, response, caller.now)
        with errors.reported():
            await in_view.record(context, response, responder.told_at)

    def _context(self, caller: Caller, request: Request) -> Context:
        if isinstance(request, SlashCommand | ChatMessage):
            caller = replace(caller, bots_named=request.bots_named)
        return Context(**vars(self._services), caller=caller, typed=isinstance(request, ChatMessage))

    async def _respond(self, context: Context, request: Request, route: Route) -> Response:
        """It has no time limit, which could cut off a move that is being saved. The store times itself."""
        caller, response = context.caller, await route.handle(context)
        in_view.remember(context, response)
        if isinstance(request, Press) and request.custom_id and request.text:
            # A form's refused text is offered back when it is opened again. It is never stored.
            draft = request.text if response.rejected else ""
            self._drafts[_draft_key(caller.user, request.custom_id)] = draft
        return response

    def _wait_for(self, caller: Caller, posts: bool) -> float:
        wait = self._requests.spend(caller.user, caller.now)
        if wait or not (posts and caller.guild):
            return wait
        return self._posts.spend((caller.user, caller.channel), caller.now)

    async def _slow_down(self, responder: CallersResponder, request: Request, wait: float) -> None:
        key = (responder.caller.user, responder.caller.channel)
        if isinstance(request, ChatMessage):
            if request.tone is Tone.OVERHEARD or key in self._warned:
                return
            self._warned[key] = True
        text = _("My hands need a rest! Try again in {seconds} s.", seconds=math.ceil(wait))
        await tell(responder, Screen(text))
