"""A board pings when it first arrives, and only then."""

from dataclasses import replace
from types import SimpleNamespace

import discord
import pytest

from bot.app.responses import Board
from bot.chat.delivery.board_updater import BoardUpdater, Purpose
from tests.bot.games.cases import CASES
from tests.bot.games.playing import ASSISTANT

BOARD = Board(1, 1, CASES["show"].states()["laying"], None, notify=(ASSISTANT,))


class Channel:
    """Stands in for Discord, where someone deletes each message as soon as it is up."""

    channel, in_channel, in_thread = 1, True, False

    def __init__(self, failures=0):
        self.pings, self._failures = [], failures

    def can_edit(self, channel, message):
        return message is not None

    def holds(self, message):
        return False

    async def edit(self, channel, message, screen):
        raise discord.NotFound(SimpleNamespace(status=404, reason=""), {"code": 10008})

    async def post(self, screen, notify):
        if self._failures:
            self._failures -= 1
            raise TimeoutError
        self.pings.append(notify)
        return len(self.pings), False


@pytest.mark.parametrize("failures", [0, 1])
@pytest.mark.parametrize("purpose", [Purpose.MOVE, Purpose.COUNT])
async def test_a_deleted_board_is_posted_again_without_its_ping(purpose, failures, monkeypatch):
    monkeypatch.setattr("bot.chat.delivery.board_updater._PAUSES", (0,))
    boards, channel = BoardUpdater(), Channel(failures)
    slot = boards.note(BOARD)
    await boards.show(slot, channel, Purpose.MOVE)
    await boards.show(boards.note(replace(BOARD, notify=())), channel, purpose)
    assert channel.pings == [(ASSISTANT,), ()]


async def test_a_board_that_is_overtaken_before_it_is_posted_hands_on_its_ping():
    boards, channel = BoardUpdater(), Channel()
    for slot in [boards.note(BOARD), boards.note(replace(BOARD, notify=()))]:
        await boards.show(slot, channel, Purpose.MOVE)
    assert channel.pings == [(ASSISTANT,)]
