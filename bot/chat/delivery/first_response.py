"""An interaction's one first response: getting it to Discord in time, and what its token can do after."""

import asyncio
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from functools import partial
from typing import Any

import discord

from bot.chat import errors
from bot.chat.admission import Ticket
from bot.chat.delivery.retries import (
    ALREADY_ACKNOWLEDGED,
    FAILURES,
    REQUEST_TIMEOUT,
    UNKNOWN_INTERACTION,
    code_of,
    may_be_the_picture,
)

# These two are an interaction's age in seconds, of the three that Discord allows.
UPLOAD_BY = 1.0  # a picture that is ready later goes after a defer
LAST_CALL = 2.5  # for sending a first response
# How long the work may take before a defer, and a response before its second try. Each is a request more,
# so a shorter wait would deepen an overload.
PATIENCE = 1.5

Callback = discord.InteractionCallbackResponse[Any]
Respond = Callable[[], Awaitable[Callback | None]]


class Token(Enum):
    UNUSED = auto()
    ON_SOURCE = auto()  # it can edit the message that was pressed, and follow up
    THINKING = auto()  # a private placeholder stands, and the next message sent would take its place
    ANSWERED = auto()  # it can only follow up
    LOST = auto()


class FirstResponse:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.token = Token.UNUSED
        self.callback: Callback | None = None  # None too if Discord's reply was lost
        # Not `interaction.response`, a cycle that would keep the whole message until a full collection.
        self._response = discord.InteractionResponse(interaction)
        self._deferred = Token.ON_SOURCE if interaction.message else Token.THINKING
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._deferring: asyncio.Task[None] | None = None

    def start(self, ticket: Ticket, may_defer: bool) -> None:
        self._ticket = ticket
        if may_defer:
            delay = min(PATIENCE, LAST_CALL - ticket.age)
            self._timer = asyncio.get_running_loop().call_later(delay, self._defer_in_background)

    def close(self) -> None:
        self._ticket.release()
        for pending in (self._timer, self._deferring):
            if pending:
                pending.cancel()

    async def defer(self) -> None:
        """Afterwards the token is never unused. A command's defer is private, as its answer may be."""
        await self._respond(partial(self._response.defer, ephemeral=True), self._deferred)

    async def send(self, parts: dict[str, Any]) -> bool:
        """This and `edit` return False if it is left to a later request to show `parts`."""
        send = partial(self._response.send_message, **parts)
        return await self._respond(send, Token.ANSWERED, has_picture=bool(parts.get("files")))

    async def edit(self, parts: dict[str, Any]) -> bool:
        edit = partial(self._response.edit_message, **parts)
        return await self._respond(edit, Token.ON_SOURCE, has_picture=bool(parts["attachments"]))

    async def open_form(self, modal: discord.ui.Modal) -> None:
        """A form cannot follow a defer, so its second try is the form again."""
        async with self._lock:
            await self._first_try(partial(self._response.send_modal, modal), Token.ANSWERED)
            if self.token is Token.UNUSED:
                await self._second_try(self._response.send_modal(modal), Token.ANSWERED, Token.ANSWERED)

    def _defer_in_background(self) -> None:
        if not self._lock.locked():  # or else a response is on its way
            self._deferring = asyncio.create_task(self.defer())

    async def _respond(self, respond: Respond, leaves: Token, has_picture: bool = False) -> bool:
        if has_picture and self._ticket.age > UPLOAD_BY:
            await self.defer()
        async with self._lock:
            if self.token is Token.UNUSED and await self._first_try(respond, leaves, has_picture):
                return True
            return self.token is Token.UNUSED and await self._second_try(
                self._response.defer(ephemeral=True), self._deferred, leaves
            )

    async def _first_try(self, respond: Respond, leaves: Token, has_picture: bool = False) -> bool:
        has_time_for_two = self._ticket.age + PATIENCE < LAST_CALL
        try:
            async with asyncio.timeout(PATIENCE if has_time_for_two else REQUEST_TIMEOUT):
                self.callback = await respond()
        except FAILURES as error:
            if has_picture and may_be_the_picture(error):
                raise
            if code_of(error) != ALREADY_ACKNOWLEDGED:  # which the library's own retry can meet
                errors.report(error)
                if code_of(error) == UNKNOWN_INTERACTION:
                    self._settle(Token.LOST)
                return False
        self._settle(leaves)
        return True

    async def _second_try(self, response: Awaitable[object], leaves: Token, first_leaves: Token) -> bool:
        """Returns whether the first try had arrived after all. Discord takes only one of the two."""
        try:
            async with asyncio.timeout(REQUEST_TIMEOUT):
                await response
        except FAILURES as error:
            if code_of(error) == ALREADY_ACKNOWLEDGED:
                self._settle(first_leaves)
                return True
            errors.report(error)
            leaves = Token.LOST
        self._settle(leaves)
        return False

    def _settle(self, token: Token) -> None:
        self.token = token
        self._ticket.release()
        if self._timer:
            self._timer.cancel()
