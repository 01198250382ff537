"""Shows a response whose move is already saved. One part that fails does not keep back the others."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import discord
from cachetools import TTLCache

from bot.app.limits import expiring
from bot.app.responses import Response
from bot.app.running.events import BoardShown
from bot.app.running.runner import GameRunner
from bot.chat import errors
from bot.chat.delivery.board_updater import TOKEN_LASTS, BoardUpdater, Purpose, Shown, Slot
from bot.chat.delivery.interaction_responder import InteractionResponder
from bot.chat.delivery.responder import Responder
from bot.chat.delivery.retries import BRIEF_PAUSES, REQUEST_TIMEOUT, retrying
from bot.ui.screens import Screen
from bot.ui.translation import _

_EXPLAIN_EVERY = 3600


async def tell(responder: Responder, screen: Screen, about: Exception | None = None) -> None:
    """A private word, if one can be got through."""
    # Each refused request counts towards a ban, so a refused message gets no second try.
    if responder.is_private_possible or not isinstance(about, discord.Forbidden):
        with errors.reported():
            await retrying(BRIEF_PAUSES, responder.send_private, screen)


class Delivery:
    def __init__(self, runner: GameRunner) -> None:
        self._runner = runner
        self._boards = BoardUpdater()
        self._explained: TTLCache[int, bool] = expiring(_EXPLAIN_EVERY)
        self._posting: dict[int, set[asyncio.Future[None]]] = {}  # by channel
        self._resenders: TTLCache[int, InteractionResponder] = expiring(TOKEN_LASTS)  # a channel's last

    async def deliver(self, responder: Responder, response: Response, now: float) -> Exception | None:
        """`now` is Discord's time for whatever caused it. A form is not shown here. Returns what failed."""
        slot = self._boards.note(response.board) if response.board else None
        others = [self._boards.note(board) for board in response.others]
        if any(responder.holds(other.message) for other in others):
            await responder.defer()  # keeps the token for the old board, which is retired last
        if slot and slot.message and response.paced:
            failure = await self._reply_then_count(responder, response, slot, now)
        else:
            failure = await self._reply(responder, response)
            if slot and (unseen := await self._show(slot, responder, Purpose.MOVE, now)):
                # The old board keeps its buttons, as a press on it brings the new one.
                failure, others = (
                    unseen,
                    [other for other in others if other.latest.channel != responder.channel],
                )
        await responder.defer()
        if failure and responder.has_caller:
            text = _("I heard you, and nothing is lost, but Discord would not let me show the result.")
            await tell(responder, Screen(text), about=failure)
        for other in others:
            with errors.reported():
                await self._boards.show(other, responder, Purpose.TIDY)
        if response.afterword and responder.is_private_possible:
            await tell(responder, response.afterword)
        if isinstance(responder, InteractionResponder):
            with errors.reported():
                await self._retire_doubles(responder)
        for each in filter(None, (slot, *others)):
            with errors.reported():
                await self._boards.confirm(each, responder)
        return failure

    async def wait_for_posts(self, channel: int) -> None:
        """People can answer a board before the bot hears that it is up: by seconds, at a rate limit."""
        if posts := self._posting.get(channel):
            await asyncio.wait(posts, timeout=2 * REQUEST_TIMEOUT)

    async def _retire_doubles(self, responder: InteractionResponder) -> None:
        """Where the channel cannot be read, as in a user install, only a press on a double shows it up."""
        if responder.resent:
            self._resenders[responder.channel] = responder
            await retrying(BRIEF_PAUSES, responder.retire_doubles)
        elif responder.pressed and (poster := self._resenders.get(responder.channel)):
            await retrying(BRIEF_PAUSES, poster.retire_doubles, responder.pressed)

    async def _reply(self, responder: Responder, response: Response) -> Exception | None:
        """This and `_show` return what failed, which they have logged."""
        try:
            if isinstance(response.private, Screen):
                await retrying(BRIEF_PAUSES, responder.send_private, response.private, response.replaces)
            if response.public:
                await retrying(BRIEF_PAUSES, responder.post, response.public)
        except Exception as error:
            errors.report(error)
            await responder.defer()  # or a board could be the first response, and show the command's options
            return error
        return None

    async def _reply_then_count(
        self, responder: Responder, response: Response, slot: Slot, now: float
    ) -> Exception | None:
        """The board can wait. One request in each crowd redraws it."""
        if slot.paced_edit_due or not self._boards.editor_for(slot, responder):
            return await self._reply(responder, response)
        slot.paced_edit_due = True
        try:
            if responder.holds(slot.message) and not responder.in_channel:
                await responder.defer()  # keeps the token for the board
            failure = await self._reply(responder, response)
            await responder.defer()
            await self._boards.wait_for_pace(slot)
        finally:
            slot.paced_edit_due = False
        await self._show(slot, responder, Purpose.COUNT, now)
        return failure

    async def _show(self, slot: Slot, responder: Responder, purpose: Purpose, now: float) -> Exception | None:
        with self._noting_a_post(slot):
            try:
                shown = await self._boards.show(slot, responder, purpose)
            except Exception as error:
                errors.report(error)
                return error
            if shown:
                with errors.reported():
                    await self._tell_the_game(shown, now)
        if shown and shown.forced_private:
            await self._explain_privacy(responder, shown)
        return None

    async def _tell_the_game(self, shown: Shown, now: float) -> None:
        """It learns where its board is, and that its question has been asked or its result shown."""
        state = shown.board.state
        if shown.is_new or (state.shown_at is None and (state.due or not state.over)):
            event = BoardShown(state.page, state.step, shown.message, max(now, shown.at))
            await self._runner.submit(shown.board.game, event)

    async def _explain_privacy(self, responder: Responder, shown: Shown) -> None:
        board = shown.board
        if board.state.is_for_anyone and board.game not in self._explained:
            self._explained[board.game] = True
            text = _(
                "Only you can see this game, so nobody can join in: this server keeps my messages private. "
                "An admin can add me to the server, or allow **Use External Apps** here."
            )
            await tell(responder, Screen(text))

    @contextmanager
    def _noting_a_post(self, slot: Slot) -> Iterator[None]:
        if slot.message:
            yield
            return
        channel, posted = slot.latest.channel, asyncio.get_running_loop().create_future()
        self._posting.setdefault(channel, set()).add(posted)
        try:
            yield
        finally:
            posted.set_result(None)
            self._posting[channel].remove(posted)
            if not self._posting[channel]:
                del self._posting[channel]
